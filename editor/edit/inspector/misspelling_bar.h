#pragma once

#include "core/file/level_file.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace bw {

class Document;

/// Offers to mend the misspelt rules and claims of the level in hand, one at a time. Hidden while it has
/// none.
class MisspellingBar : public QWidget {
    Q_OBJECT

public:
    MisspellingBar(Document& document, QWidget* parent);

Q_SIGNALS:
    void refused(const QString& why);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void mend(Respelling how);

    Document& m_document;
    Misspelling m_shown;
    QLabel* m_text;
    QPushButton* m_correct;
    QPushButton* m_makeOwn;
};

} // namespace bw
