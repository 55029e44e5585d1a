# Installs both programs and their data, and packs them. The library installs itself.
set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
set(application_id org.blockwright.Blockwright)
get_target_property(qt_linkage Qt6::Core TYPE)
# A bundle brings Qt's own words, such as those on dialog buttons. A cross-built Qt has them in its host.
find_file(qt_chinese qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH PATHS
    "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")

if(WIN32)
    include(cmake/PackagingWindows.cmake)
elseif(APPLE)
    include(cmake/PackagingMac.cmake)
else()
    include(cmake/PackagingLinux.cmake)
endif()
install(DIRECTORY resources/schema DESTINATION ${data_folder} FILES_MATCHING PATTERN *.json)
install(DIRECTORY docs/ DESTINATION ${doc_folder})
install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)
if(APPLE)
    # Deploying Qt spoils the linker's signatures, and macOS then calls the bundle damaged. A signature
    # covers every file, so this is the last step.
    install(CODE [[
        execute_process(COMMAND_ERROR_IS_FATAL ANY
            COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/blockwright.app")
    ]])
endif()

set(CPACK_PACKAGE_NAME blockwright)
set(CPACK_PACKAGE_CONTACT "The Blockwright contributors")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_DESCRIPTION "Draw a level, and Blockwright finds its shortest solution as you go,
replays it, and shows what each next edit would do. It handles Bloxorz,
Klotski (Huarong Dao), Rush Hour and tile puzzles, and has a command line.")
set(CPACK_STRIP_FILES ON)
include(CPack)
