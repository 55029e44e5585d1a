file(GLOB icons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.svg)
add_library(blockwright_icons STATIC)
target_link_libraries(blockwright_icons PRIVATE Qt6::Core)
qt_add_resources(blockwright_icons icons PREFIX /icons FILES ${icons})
# A static library needs one source of its own.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(blockwright_icons PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(blockwright_editor PUBLIC blockwright_icons)
