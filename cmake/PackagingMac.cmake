# A disk image with one bundle, in which both programs share a copy of Qt.
set(contents blockwright.app/Contents)
set_target_properties(blockwright PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${packaging}/Info.plist.in"
    MACOSX_BUNDLE_GUI_IDENTIFIER ${application_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
set_target_properties(blockwright-cli PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
install(TARGETS blockwright blockwright-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
set(data_folder ${contents}/Resources)
set(doc_folder ${contents}/Resources/doc)
install(FILES "${packaging}/blockwright.icns" DESTINATION ${data_folder})
install(FILES "${qt_chinese}" DESTINATION ${contents}/translations)

# A static Qt is already inside the programs.
if(qt_linkage STREQUAL "SHARED_LIBRARY")
    if(Qt6_VERSION VERSION_LESS 6.5)
        set(script_keyword FILENAME_VARIABLE)
    else()
        set(script_keyword OUTPUT_SCRIPT)
    endif()
    qt_generate_deploy_app_script(TARGET blockwright ${script_keyword} deploy_script)
    install(SCRIPT "${deploy_script}")
    # Deployment takes only the window system's plugin, and `render` needs the one without a display.
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${contents}/PlugIns/platforms)
else()
    qt_import_plugins(blockwright-cli INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()
set(CPACK_GENERATOR DragNDrop)
