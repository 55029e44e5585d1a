# The gallery shows the packs in the order of their names.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.json)
blockwright_resources(blockwright_editor levels FILES ${files})
