set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
# Depending on the order of includes, Qt 6.4's moc fails on this header of libstdc++, which it does not need.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_KEYWORDS)

if(MSVC)
    add_compile_options(/utf-8 /permissive- /Zc:preprocessor)
    set(strict_warnings /W4 $<$<BOOL:${BLOCKWRIGHT_WERROR}>:/WX>)
else()
    # Structs here give every member a default, so leaving one out of a braced list is no mistake.
    set(strict_warnings -Wall -Wextra -Wconversion -Wpedantic -Wno-missing-field-initializers
        $<$<BOOL:${BLOCKWRIGHT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Without this, position-independent code forbids inlining a file's own functions.
    add_compile_options(-fno-semantic-interposition)
    # GCC bug 80635: false alarms from inside std::optional and std::variant, once they are inlined.
    list(APPEND strict_warnings -Wno-maybe-uninitialized)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC bug 105329: false alarms from inside std::string.
        list(APPEND strict_warnings -Wno-restrict)
    endif()
elseif(NOT MSVC)
    # Clang's -Wconversion includes this one and GCC's does not.
    list(APPEND strict_warnings -Wno-sign-conversion)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_NOHASHDIR=1 "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime"
        "${CCACHE_PROGRAM}")
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    endif()
endif()

# Lends a cross build a library that is only headers, without the rest of the host's include folder.
function(blockwright_host_headers target header)
    get_filename_component(name "${header}" DIRECTORY)
    find_path(${name}_parent "${header}" PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/host")
    file(CREATE_LINK "${${name}_parent}/${name}" "${PROJECT_BINARY_DIR}/host/${name}" SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${PROJECT_BINARY_DIR}/host")
endfunction()

# Lists every source and header under the folders, which may hold wildcards.
function(blockwright_glob result)
    set(files)
    foreach(pattern IN LISTS ARGN)
        file(GLOB found CONFIGURE_DEPENDS "${pattern}/*.cpp" "${pattern}/*.h")
        list(APPEND files ${found})
    endforeach()
    list(REMOVE_DUPLICATES files)
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Compiles each folder of a target as one unit, which makes a full build several times faster.
function(blockwright_join_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BLOCKWRIGHT_JOIN_FOLDERS} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(source "${source}" ABSOLUTE)
        get_filename_component(folder "${source}" DIRECTORY)
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# blockwright_library(name SOURCES ... LINKS ... PRECOMPILE <header>...): a static library, strictly checked.
function(blockwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;PRECOMPILE")
    add_library(${name} STATIC ${arg_SOURCES})
    blockwright_join_folders(${name})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_compile_options(${name} PRIVATE ${strict_warnings})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>
        ${arg_PRECOMPILE})
endfunction()

# blockwright_resources(library prefix [BASE folder] FILES ...): builds files into whatever links the library.
function(blockwright_resources library prefix)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(blockwright_${prefix} STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    target_link_libraries(blockwright_${prefix} PRIVATE Qt6::Core)
    qt_add_resources(blockwright_${prefix} ${prefix} PREFIX /${prefix} ${ARGN})
    target_link_libraries(${library} PUBLIC blockwright_${prefix})
endfunction()
