#pragma once

#include "editor/insight/live_study.h"

namespace bw {

class BarChart;
class KnownVerdicts;

/// The proven length of each level of the pack. While it shows, it solves those that have not been tried.
class PackChart : public QWidget {
    Q_OBJECT

public:
    PackChart(const DesignDesk& desk, KnownVerdicts& known, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    StudyBar::Work plan();
    void refresh();
    QString describe(int index) const;

    Document& m_document;
    KnownVerdicts& m_known;
    QTimer m_stale;
    BarChart* m_chart;
    LiveStudy* m_study;
};

} // namespace bw
