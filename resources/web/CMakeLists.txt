file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.js *.css *.html)
blockwright_resources(blockwright_render web FILES ${files})

if(EXISTS "${BLOCKWRIGHT_WASM}")
    set_source_files_properties("${BLOCKWRIGHT_WASM}" PROPERTIES QT_RESOURCE_ALIAS blockwright.wasm)
    blockwright_resources(blockwright_render engine_module FILES "${BLOCKWRIGHT_WASM}")
else()
    message(NOTICE "The engine was not built as WebAssembly, so pages will be exported without hints. "
        "See docs/in-your-game.md.")
endif()
