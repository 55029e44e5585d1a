# The engine is the model and the searches. It needs no Qt.
blockwright_glob(engine_sources * */solver)
list(FILTER engine_sources EXCLUDE REGEX "/core/(io|analysis)/[^/]*$")
blockwright_library(blockwright_engine SOURCES ${engine_sources} LINKS Threads::Threads)
# Joined files would change what the compiler inlines in the hot loops.
set_target_properties(blockwright_engine PROPERTIES UNITY_BUILD OFF)
if(NOT MSVC)
    # The searches rely on vectorised loops, and unoptimised they would make every test slow.
    target_compile_options(blockwright_engine PRIVATE -O3)
endif()

if(BLOCKWRIGHT_ENGINE_ONLY)
    return()
endif()

blockwright_glob(core_sources io analysis */io */design)
blockwright_library(blockwright_core SOURCES ${core_sources} LINKS blockwright_engine Qt6::Core
    PRECOMPILE <QCoreApplication> <QString>)
target_link_libraries(blockwright_core PRIVATE nlohmann_json::nlohmann_json)
