blockwright_glob(studio_sources .)
list(FILTER studio_sources EXCLUDE REGEX "/main\\.cpp$")
blockwright_library(blockwright_studio SOURCES ${studio_sources} LINKS blockwright_editor PRECOMPILE <QtWidgets>)
set_target_properties(blockwright_studio PROPERTIES AUTOMOC ON)

add_executable(blockwright WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(blockwright PRIVATE blockwright_studio)
target_compile_options(blockwright PRIVATE ${strict_warnings})
target_compile_definitions(blockwright PRIVATE BLOCKWRIGHT_VERSION="${PROJECT_VERSION}")

set(docs "${PROJECT_SOURCE_DIR}/docs")
file(GLOB manual CONFIGURE_DEPENDS "${docs}/*.md" "${docs}/zh/*.md" "${docs}/images/*")
blockwright_resources(blockwright_studio manual BASE "${docs}" FILES ${manual})
