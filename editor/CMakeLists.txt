# Painting needs no widget and no display, so the command line can use it.
blockwright_glob(render_sources render render/* */render picture)
blockwright_library(blockwright_render SOURCES ${render_sources}
    LINKS blockwright_core Qt6::Gui Qt6::Svg GIF::GIF
    PRECOMPILE <QCoreApplication> <QPainter> <QPainterPath> <QPalette>)

blockwright_glob(editor_sources * */*)
list(REMOVE_ITEM editor_sources ${render_sources})
blockwright_library(blockwright_editor SOURCES ${editor_sources}
    LINKS blockwright_render Qt6::Widgets Qt6::Concurrent
    PRECOMPILE <QtWidgets> <QtConcurrentRun>)
set_target_properties(blockwright_editor PROPERTIES AUTOMOC ON)
# Only one file prints, and it names the module in its includes.
target_link_libraries(blockwright_editor INTERFACE $<LINK_ONLY:Qt6::PrintSupport>)
