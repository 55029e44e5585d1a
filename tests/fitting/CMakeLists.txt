add_executable(fit-tiles fit_tiles.cpp)
target_link_libraries(fit-tiles PRIVATE blockwright_engine)
set_target_properties(fit-tiles PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
