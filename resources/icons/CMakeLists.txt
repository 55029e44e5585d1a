file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.svg)
blockwright_resources(blockwright_editor icons FILES ${files})
