# Installs both programs and their data, and packs them. Headers and libraries are not public.
include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
set(application_id org.blockwright.Blockwright)

set_target_properties(blockwright PROPERTIES
    WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME Blockwright
    MACOSX_BUNDLE_GUI_IDENTIFIER ${application_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})

if(APPLE)
    # Inside the bundle, both programs share its copy of Qt.
    set(contents blockwright.app/Contents)
    set_target_properties(blockwright-cli PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
    install(TARGETS blockwright blockwright-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
    set(data_folder ${contents}/Resources)
    set(doc_folder ${contents}/Resources/doc)
    set(CPACK_GENERATOR DragNDrop)
else()
    install(TARGETS blockwright blockwright-cli)
    set(data_folder ${CMAKE_INSTALL_DATADIR}/blockwright)
    set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/blockwright)
    set(CPACK_GENERATOR ZIP)
endif()
install(DIRECTORY resources/schema DESTINATION ${data_folder} FILES_MATCHING PATTERN *.json)
install(DIRECTORY docs/ DESTINATION ${doc_folder})
install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)

if(WIN32 OR APPLE)
    if(Qt6_VERSION VERSION_LESS 6.5)
        set(script_keyword FILENAME_VARIABLE)
    else()
        set(script_keyword OUTPUT_SCRIPT)
    endif()
    qt_generate_deploy_app_script(TARGET blockwright ${script_keyword} deploy_script)
    install(SCRIPT "${deploy_script}")
    # Deployment takes only the window system's plugin, and `render` needs the one without a display.
    if(APPLE)
        set(plugin_folder ${contents}/PlugIns/platforms)
    else()
        set(plugin_folder plugins/platforms)
    endif()
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${plugin_folder})
else()
    install(FILES "${packaging}/${application_id}.desktop" DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES "${packaging}/${application_id}.metainfo.xml" DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/icons/blockwright.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES "${packaging}/blockwright-cli.bash" RENAME blockwright-cli
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    foreach(page blockwright.1 blockwright-cli.1)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${packaging}/${page}")
        file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/${page}.gz" PATHS "${packaging}/${page}"
            FORMAT raw COMPRESSION GZip)
        install(FILES "${PROJECT_BINARY_DIR}/${page}.gz" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME blockwright)
set(CPACK_PACKAGE_CONTACT "The Blockwright contributors")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_DESCRIPTION "Draw a level, and Blockwright finds its shortest solution as you go,
replays it, and shows what each next edit would do. It handles Bloxorz,
Klotski (Huarong Dao), Rush Hour and tile puzzles, and has a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# shlibdeps sees no plugin and no font. Up to Qt 6.4, the SVG plugin is in the library's own package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
