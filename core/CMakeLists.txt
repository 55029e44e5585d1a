# The engine is the model and the searches. It needs no Qt.
blockwright_glob(engine_sources * */solver */solver/*)
list(FILTER engine_sources EXCLUDE REGEX "/core/(io|analysis|design|file|api)/[^/]*$")
blockwright_library(blockwright_engine SOURCES ${engine_sources} LINKS Threads::Threads)
if(APPLE)
    target_link_libraries(blockwright_engine PRIVATE iconv)
endif()
if(NOT EMSCRIPTEN)
    # Joined files would change what the compiler inlines in the hot loops.
    set_target_properties(blockwright_engine PROPERTIES UNITY_BUILD OFF)
endif()
string(REGEX MATCH "fsanitize" is_sanitized "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_DEBUG}")
if(EMSCRIPTEN)
    # Seeing the whole program, the linker drops the virtual functions that only the studio calls.
    target_compile_options(blockwright_engine PUBLIC -flto -fvirtual-function-elimination -fvisibility=hidden)
    # A page must stay small, so only the loops in which searches spend their time are made fast.
    set(hot_sources ${engine_sources})
    list(FILTER hot_sources INCLUDE REGEX "/(bit_expander|key_set|layered_search|move_finder|condition_space|wavefront|tile_deepening)\\.cpp$")
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
elseif(NOT MSVC)
    # The searches rely on vectorised loops, and unoptimised they would make every test slow.
    # Under a sanitizer, more than -O1 takes far longer to compile than it saves.
    target_compile_options(blockwright_engine PRIVATE $<IF:$<BOOL:${is_sanitized}>,-O1,-O3>)
endif()

# All else that the library and the programs share. It needs no Qt either.
blockwright_glob(portable_sources analysis design file api */design */file)
blockwright_library(blockwright_portable SOURCES ${portable_sources} LINKS blockwright_engine)
target_link_libraries(blockwright_portable PRIVATE nlohmann_json::nlohmann_json Boost::headers)
# Before 1.81, Boost uses std::unary_function, which libc++ no longer has.
target_compile_definitions(blockwright_portable PRIVATE BOOST_NO_CXX98_FUNCTION_BASE=)
if(is_sanitized AND NOT MSVC)
    target_compile_options(blockwright_portable PRIVATE -O0)
endif()

if(BLOCKWRIGHT_ENGINE_ONLY)
    return()
endif()

blockwright_glob(core_sources io */io)
blockwright_library(blockwright_core SOURCES ${core_sources} LINKS blockwright_portable Qt6::Core
    PRECOMPILE <QCoreApplication> <QString>)
target_link_libraries(blockwright_core PRIVATE nlohmann_json::nlohmann_json Boost::headers ZLIB::ZLIB zstd)
