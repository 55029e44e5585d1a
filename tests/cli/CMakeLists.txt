find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_FOUND AND UNIX)
    add_test(NAME doc_examples_test
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/run_doc_examples.py" $<TARGET_FILE:blockwright-cli>)
    set_tests_properties(doc_examples_test PROPERTIES TIMEOUT 900)
endif()
add_dependencies(cli_test_helpers blockwright-cli)
