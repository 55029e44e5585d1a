file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.js *.css *.html)
blockwright_resources(blockwright_render web FILES ${files})
