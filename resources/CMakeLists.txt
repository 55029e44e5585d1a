add_subdirectory(icons)
add_subdirectory(levels)
add_subdirectory(web)
