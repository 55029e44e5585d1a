#pragma once

#include <QWidget>

class QLabel;

namespace bw {

/// Large words under the board, with two smaller lines below them. Its labels are named stepCaption and
/// stepDetail. Its height never changes, so the board keeps still.
class StepCaption : public QWidget {
public:
    StepCaption();

    void say(const QString& words, const QString& detail = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_words;
    QLabel* m_detail;
};

} // namespace bw
