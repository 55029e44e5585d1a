#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace bw {

/// Warnings that stay in sight until they are dismissed, without stopping the work.
class RemarksBar : public QWidget {
    Q_OBJECT

public:
    explicit RemarksBar(QWidget* parent = nullptr);

    /// With none, the bar hides.
    void setRemarks(const QStringList& remarks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPlainTextEdit* m_text;
};

} // namespace bw
