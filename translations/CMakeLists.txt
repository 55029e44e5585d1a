set(catalogue "${CMAKE_CURRENT_SOURCE_DIR}/blockwright_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/blockwright_zh_CN.qm")

add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalogue}"
    COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${compiled}" VERBATIM)
blockwright_resources(blockwright_core translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")

# The core's messages are phrase(code, text), which lupdate reads as (context, text).
set(collect $<TARGET_FILE:Qt6::lupdate> -silent -extensions cpp,h -locations none -no-obsolete
    -disable-heuristic sametext -disable-heuristic similartext
    -tr-function-alias QT_TRANSLATE_NOOP+=phrase -I "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/core" "${PROJECT_SOURCE_DIR}/editor" "${PROJECT_SOURCE_DIR}/app" -ts)
add_custom_target(update_translations COMMAND ${collect} "${catalogue}" VERBATIM)

if(BLOCKWRIGHT_TESTS)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME translations_test
        COMMAND "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/tools/check_translations.py" "${catalogue}" ${collect})
endif()
