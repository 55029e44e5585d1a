find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    return()
endif()

blockwright_glob(bench_sources .)
add_executable(blockwright-bench ${bench_sources})
target_link_libraries(blockwright-bench PRIVATE blockwright_editor blockwright_test_support benchmark::benchmark)
set_target_properties(blockwright-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
