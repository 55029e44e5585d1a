blockwright_glob(cli_sources .)
add_executable(blockwright-cli ${cli_sources})
blockwright_join_folders(blockwright-cli)
# Inlined, its operators would look to the compiler like a mix of new and free.
set_source_files_properties(allocation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(blockwright-cli PRIVATE blockwright_render)
target_compile_options(blockwright-cli PRIVATE ${strict_warnings})
target_compile_definitions(blockwright-cli PRIVATE BLOCKWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(blockwright-cli PRIVATE
    <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <span> <string> <variant> <vector>
    <QCoreApplication> <QStringList>)
