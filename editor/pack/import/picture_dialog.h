#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/picture/picture_reading.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace bw::picture {

class CornerView;
class LayoutView;

/// What the user takes from a picture.
struct PictureChoice {
    LevelPtr level;  ///< Null if the picture is only to be traced.
    QImage backdrop; ///< The straightened board, or null.
};

/// Shows how a picture is read, and lets the user correct that before it is used.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// `load` is called off the window's thread. Empty if the user takes nothing, or it fails, which is told.
    static std::optional<PictureChoice> ask(const std::function<Result<Picture>()>& load, QWidget* parent);

private:
    PictureDialog(QImage image, QWidget* parent);

    QLayout* makeFields();
    void read(const Hints& hints);
    void readAsPlaced();
    void showReading(std::optional<PictureReading> reading);
    void showAdvice();
    QImage straight() const;

    QImage m_image;
    bool m_tracesOnly = false;
    bool m_isKindChosen = false;
    bool m_isPlaceDoubtful = false;
    CornerView* m_corners;
    LayoutView* m_layout;
    QComboBox* m_kind;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QCheckBox* m_keepsPicture;
    QLabel* m_status;
    QLabel* m_advice;
    QPushButton* m_use = nullptr;
    LatestJob<std::optional<PictureReading>> m_job;
};

} // namespace bw::picture
