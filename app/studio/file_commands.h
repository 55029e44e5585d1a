#pragma once

#include "core/io/pack_file.h"
#include "editor/document/file_watch.h"

#include <QObject>

class QMimeData;

namespace bw {

namespace picture {
struct PictureChoice;
}

class Document;
class Preferences;

/// Takes packs into the document and out to files, asking first wherever work could be lost.
/// It follows what other programs do to the file.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Preferences& preferences, QWidget* window);

    /// For the window's title and for questions.
    QString documentName() const;
    /// Where a file dialog begins.
    QString folder() const;
    /// Offers to save any changes. False if the user would rather stay.
    bool mayDropChanges();

    /// Starts on a pack that is in no file. False if the user would rather stay.
    bool startWith(Pack pack);
    void open();
    /// Opens the first, and adds the levels of the others to it.
    void openPaths(const QStringList& paths);
    void addFromFiles();
    void addPaths(const QStringList& paths);
    /// Adds the levels in a text of any format.
    void addFromText(const QString& text);
    void addFromImage(const QImage& image);
    /// Takes back the last import, and asks how to read its text instead.
    void readImportAgain();
    bool canReadImportAgain() const;
    bool save();
    bool saveAs();

    static QStringList localFilesIn(const QMimeData& content);

Q_SIGNALS:
    void opened();
    /// After any level from it has been taken in hand. The backdrop may be null.
    void pictureTaken(const QImage& backdrop, bool gaveLevel);
    void notice(const QString& text);
    /// What reading found to say, a line for each.
    void remarked(const QStringList& remarks);

private:
    /// Text of another format, for as long as nothing has been done since its levels came in.
    struct Import {
        std::shared_ptr<const std::string> bytes;
        QString path;
        bool wasOpened = false;
        std::uint64_t revision = 0;
    };

    std::optional<LoadedPack> read(Result<std::string> text, const QString& path);
    std::optional<LoadedPack> readFile(const QString& path);
    void followFile();
    /// False if the file is no picture.
    bool takePictureFile(const QString& path, bool replacesPack);
    void takePicture(const std::optional<picture::PictureChoice>& choice, bool replacesPack);
    bool openPath(const QString& path);
    void add(std::optional<LoadedPack> loaded, const QString& path);
    void remarkOn(const LoadedPack& loaded, const QString& path);
    bool writeTo(const QString& path);
    QString suggestedPath() const;

    Document& m_document;
    Preferences& m_preferences;
    QWidget* m_window;
    FileWatch m_watch;
    std::optional<Import> m_import;
};

} // namespace bw
