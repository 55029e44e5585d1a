#pragma once

#include "editor/panels/pack_model.h"
#include "editor/panels/pack_previews.h"

#include <QListView>

namespace bw {

/// The pack as thumbnails with titles and lengths. Its current row is the level in hand.
class PackList : public QListView {
    Q_OBJECT

public:
    PackList(Document& document, SolverSettings& settings, KnownVerdicts& known, QWidget* parent = nullptr);
    ~PackList() override;

    const PackPreviews& previews() const { return m_previews; }

Q_SIGNALS:
    /// The current level was dragged to that row.
    void moveWanted(int row);
    void deleteWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    int rowNear(int y) const;

    Document& m_document;
    PackModel m_model;
    PackPreviews m_previews;
    std::optional<int> m_dropRow;
};

} // namespace bw
