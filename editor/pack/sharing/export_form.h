#pragma once

#include "editor/render/export/export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace bw {

/// The choices that an export has. It shows only those of the format in hand.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// For printing it begins on the level in hand, and leaves the paper to the printer.
    explicit ExportForm(bool forPrinter, QWidget* parent = nullptr);

    /// `folder` is proposed if the format is a folder of files.
    void setFormat(ExportFormat format, const QString& folder);
    /// As it was typed. It may be new, which a file dialog does not allow together with one that exists.
    QString folder() const;
    /// The request with these choices, or what is wrong with them.
    Result<ExportRequest> applied(ExportRequest request) const;

Q_SIGNALS:
    void changed();

private:
    void showRows();
    QWidget* makeFolderRow();

    bool m_forPrinter;
    ExportFormat m_format = ExportFormat::Pdf;
    QFormLayout* m_rows;
    QComboBox* m_levels;
    QLineEdit* m_numbers;
    QCheckBox* m_pageSolutions;
    QCheckBox* m_hints;
    QComboBox* m_solutions;
    QComboBox* m_paper;
    QCheckBox* m_cards;
    QCheckBox* m_lengths;
    QCheckBox* m_worksheet;
    QComboBox* m_side;
    QDoubleSpinBox* m_speed;
    QDoubleSpinBox* m_cell;
    QDoubleSpinBox* m_clearance;
    QComboBox* m_mapForm;
    QLineEdit* m_folder;
};

} // namespace bw
