# A Debian package, with the desktop's files.
include(GNUInstallDirs)
install(TARGETS blockwright blockwright-cli)
set(data_folder ${CMAKE_INSTALL_DATADIR}/blockwright)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/blockwright)
install(FILES "${packaging}/${application_id}.xml" DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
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
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# shlibdeps sees no plugin and no font. Up to Qt 6.4, the SVG plugin is in the library's own package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
