#pragma once

#include "editor/design/live_study.h"

class QFormLayout;

namespace bw {

/// The figures that one solution gives, and so come as soon as the live verdict.
class QuickSection : public QWidget {
    Q_OBJECT

public:
    explicit QuickSection(const DesignDesk& desk, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    DesignDesk m_desk;
    QFormLayout* m_form;
    QLabel* m_detours;
    QLabel* m_free;
    QLabel* m_fill;
    QLabel* m_blockages;
};

/// A row with a figure on the right, which is named `name`.
QLabel* addFigure(QFormLayout& form, const char* name, const QString& caption, const QString& meaning);

} // namespace bw
