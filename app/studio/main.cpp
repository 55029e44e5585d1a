#include "app/studio/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Blockwright");
    QApplication::setApplicationName("Blockwright");
    QApplication::setApplicationVersion(BLOCKWRIGHT_VERSION);
    QApplication::setDesktopFileName("blockwright");

    bw::MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("bw::Main", "A studio for rolling-block and sliding-block puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("bw::Main", "Levels to open, in any format."), "[FILE...]");
    parser.process(application);

    window.show();
    QMetaObject::invokeMethod(
        &window, [&] { window.begin(parser.positionalArguments()); }, Qt::QueuedConnection);
    return QApplication::exec();
}
