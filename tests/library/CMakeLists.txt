if(NOT CMAKE_CROSSCOMPILING)
    find_package(doctest REQUIRED)
endif()

# Only the header and the shared library, as a game has them.
add_executable(library_test library_test.cpp)
target_link_libraries(library_test PRIVATE blockwright_library doctest::doctest Threads::Threads)
target_compile_definitions(library_test PRIVATE DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN)
target_compile_options(library_test PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
add_test(NAME library_test COMMAND library_test)

find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING
        AND NOT BLOCKWRIGHT_ENGINE_ONLY AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_test(NAME library_examples_test COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/run_examples.py"
        "${CMAKE_BINARY_DIR}")
    set_tests_properties(library_examples_test PROPERTIES TIMEOUT 900)
endif()
