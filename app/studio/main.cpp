#include "app/studio/main_window.h"
#include "core/io/wording.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

namespace {

/// Ends the program if the arguments are wrong, or ask only for help or the version.
QStringList filesFromArguments() {
    bw::installTranslation(QLocale::system());
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("bw::Main", "A studio for rolling-block and sliding-block puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("bw::Main", "Levels to open, in any format."), "[FILE...]");
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setOrganizationName("Blockwright");
    QCoreApplication::setApplicationName("Blockwright");
    QCoreApplication::setApplicationVersion(BLOCKWRIGHT_VERSION);
    if (argc == 2 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1])) {
        // These need no display.
        const QCoreApplication console(argc, argv);
        filesFromArguments();
    }

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.blockwright.Blockwright");
    const QStringList files = filesFromArguments();
    bw::MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
    window.show();
    QTimer::singleShot(0, &window, [&] { window.begin(files); });
    return QApplication::exec();
}
