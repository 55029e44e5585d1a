add_subdirectory(engine)
add_subdirectory(library)
if(BLOCKWRIGHT_ENGINE_ONLY)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

blockwright_glob(support_sources support)
add_library(blockwright_test_support STATIC ${support_sources})
target_link_libraries(blockwright_test_support PUBLIC blockwright_core blockwright_reference Qt6::Test rapidcheck)
target_compile_definitions(blockwright_test_support PUBLIC
    BLOCKWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BLOCKWRIGHT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

set(test_environment QT_QPA_PLATFORM=offscreen RC_PARAMS=seed=3322)
if(WIN32)
    # There the offscreen platform knows no fonts unless it is told where they are.
    list(APPEND test_environment QT_QPA_FONTDIR=C:/Windows/Fonts QT_FORCE_STDERR_LOGGING=1)
    if(CMAKE_CROSSCOMPILING)
        # Wine passes on a variable for Qt only under this prefix.
        list(TRANSFORM test_environment PREPEND WINE REGEX "^QT_")
    endif()
endif()

# Each FOLDER/NAME_test.cpp is one Qt Test program, FOLDER_NAME_test. The folder's other sources are
# helpers that its tests share, along with one precompiled header.
function(blockwright_test_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;PRECOMPILE")
    blockwright_glob(helpers ${folder})
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT tests)
        return()
    endif()
    list(REMOVE_ITEM helpers ${tests})

    set(shared ${folder}_test_helpers)
    file(CONFIGURE OUTPUT ${shared}.cpp CONTENT "")
    add_library(${shared} OBJECT ${helpers} "${CMAKE_CURRENT_BINARY_DIR}/${shared}.cpp")
    target_link_libraries(${shared} PUBLIC blockwright_test_support ${arg_LINKS})
    target_precompile_headers(${shared} PRIVATE <QTest> <QSignalSpy> <QTemporaryDir> ${arg_PRECOMPILE})
    # Optimising a test takes far longer than running it.
    target_compile_options(${shared} PUBLIC $<IF:$<BOOL:${MSVC}>,/Od,-O0>)

    foreach(source IN LISTS tests)
        get_filename_component(stem "${source}" NAME_WE)
        set(name ${folder}_${stem})
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE ${shared})
        target_precompile_headers(${name} REUSE_FROM ${shared})
        set_target_properties(${name} PROPERTIES AUTOMOC ON
            RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

blockwright_test_folder(core PRECOMPILE <rapidcheck.h>)
blockwright_test_folder(cli PRECOMPILE <QProcess>)
blockwright_test_folder(render LINKS blockwright_render PRECOMPILE <QPainter>)
blockwright_test_folder(editor LINKS blockwright_editor PRECOMPILE <QtWidgets>)
blockwright_test_folder(studio LINKS blockwright_studio PRECOMPILE <QtWidgets>)

add_subdirectory(cli)
add_subdirectory(data)
add_subdirectory(fuzz)
add_subdirectory(bench)
add_subdirectory(fitting)
