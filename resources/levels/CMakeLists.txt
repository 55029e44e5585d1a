# The gallery shows the packs in the order of their names.
file(GLOB packs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.json)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(blockwright_levels STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(blockwright_levels PRIVATE Qt6::Core)
qt_add_resources(blockwright_levels levels PREFIX /levels FILES ${packs})
target_link_libraries(blockwright_editor PUBLIC blockwright_levels)
