# Plain searches and random levels, against which the real ones are tested and measured.
blockwright_glob(reference_sources ../reference)
add_library(blockwright_reference STATIC ${reference_sources})
target_link_libraries(blockwright_reference PUBLIC blockwright_engine)
