cmake_minimum_required(VERSION 3.22)
project(Blockwright VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "A studio for rolling-block and sliding-block puzzles")

option(BLOCKWRIGHT_ENGINE_ONLY "Build only the search code and its tests, which need no Qt" OFF)
option(BLOCKWRIGHT_TESTS "Build the tests" ON)
option(BLOCKWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/BuildSettings.cmake)

find_package(Threads REQUIRED)
if(NOT BLOCKWRIGHT_ENGINE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets Concurrent LinguistTools)
    find_package(nlohmann_json 3.10 REQUIRED)
    find_package(GIF 5 REQUIRED)
endif()

enable_testing()
add_subdirectory(core)
if(NOT BLOCKWRIGHT_ENGINE_ONLY)
    add_subdirectory(editor)
    add_subdirectory(resources)
    add_subdirectory(translations)
    add_subdirectory(app)
    include(cmake/Packaging.cmake)
endif()
if(BLOCKWRIGHT_TESTS)
    add_subdirectory(tests)
endif()
