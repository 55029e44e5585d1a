blockwright_glob(cli_sources .)
add_executable(blockwright-cli ${cli_sources})
blockwright_join_folders(blockwright-cli)
target_link_libraries(blockwright-cli PRIVATE blockwright_painting)
target_compile_options(blockwright-cli PRIVATE ${strict_warnings})
target_compile_definitions(blockwright-cli PRIVATE BLOCKWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(blockwright-cli PRIVATE
    <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <span> <string> <variant> <vector>
    <QCoreApplication> <QStringList>)
