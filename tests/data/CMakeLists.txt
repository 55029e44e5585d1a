# The first Python on the path may not be the one that the system's packages are for.
foreach(python python3 /usr/bin/python3 python)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
        add_test(NAME schema_test COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/check_schema.py")
        return()
    endif()
endforeach()
message(FATAL_ERROR "The tests need Python 3 with jsonschema, to check the level files against the schema.")
