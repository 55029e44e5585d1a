#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace bw {

/// Shows the pages of docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

private:
    /// A link as the pages write them, such as "playing.md#hints".
    void follow(const QUrl& link);
    void scrollToHeading(const QString& anchor);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace bw
