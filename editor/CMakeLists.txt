# Painting needs no widget and no display, so the command line can use it.
blockwright_glob(painting_sources painting export */painting)
blockwright_library(blockwright_painting SOURCES ${painting_sources}
    LINKS blockwright_core Qt6::Gui Qt6::Svg GIF::GIF
    PRECOMPILE <QCoreApplication> <QPainter> <QPainterPath> <QPalette>)

blockwright_glob(editor_sources * */*)
list(REMOVE_ITEM editor_sources ${painting_sources})
blockwright_library(blockwright_editor SOURCES ${editor_sources}
    LINKS blockwright_painting Qt6::Widgets Qt6::Concurrent
    PRECOMPILE <QtWidgets> <QtConcurrentRun>)
set_target_properties(blockwright_editor PROPERTIES AUTOMOC ON)
