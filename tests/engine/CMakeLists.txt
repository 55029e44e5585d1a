# Plain searches and random levels, against which the real ones are tested and measured.
blockwright_glob(reference_sources ../reference)
add_library(blockwright_reference STATIC ${reference_sources})
target_link_libraries(blockwright_reference PUBLIC blockwright_engine)
if(NOT MSVC)
    target_compile_options(blockwright_reference PRIVATE $<$<CONFIG:Debug>:-O1>)
endif()

# These tests use doctest, which is one header, so that they also run where Qt is not built.
if(CMAKE_CROSSCOMPILING)
    blockwright_host_headers(doctest::doctest doctest/doctest.h)
else()
    find_package(doctest REQUIRED)
endif()

blockwright_glob(engine_tests .)
add_executable(engine_test ${engine_tests})
target_link_libraries(engine_test PRIVATE blockwright_reference doctest::doctest)
target_compile_options(engine_test PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
set_target_properties(engine_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME engine_test COMMAND engine_test)
