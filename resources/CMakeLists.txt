add_subdirectory(icons)
add_subdirectory(levels)
