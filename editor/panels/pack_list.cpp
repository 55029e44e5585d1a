#include "editor/panels/pack_list.h"

#include "editor/document/document.h"
#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace bw {
namespace {

constexpr QSize thumbnailSize(64, 52);

class LevelDelegate : public QStyledItemDelegate {
public:
    LevelDelegate(const PackPreviews& previews, QObject* parent)
        : QStyledItemDelegate(parent), m_previews(previews) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {thumbnailSize.width(),
                std::max(thumbnailSize.height(), 2 * option.fontMetrics.height()) + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : QPen(Qt::NoPen));
            painter->setBrush(faded(accent, 0.2));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 2.5, -4.5, -2.5), 6, 6);
        }
        const QPoint corner(option.rect.left() + 10,
                            option.rect.center().y() + 1 - thumbnailSize.height() / 2);
        painter->drawImage(QRect(corner, thumbnailSize), m_previews.thumbnailAt(index.row()));

        const auto drawLine = [&](const QRect& line, int role, QPalette::ColorRole ink) {
            painter->setPen(option.palette.color(ink));
            painter->drawText(
                line, Qt::AlignVCenter | Qt::TextSingleLine,
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, line.width()));
        };
        const QRect title = titleRect(option);
        drawLine(title, Qt::DisplayRole, QPalette::Text);
        drawLine(title.translated(0, title.height()), PackModel::lengthRole, QPalette::PlaceholderText);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(titleRect(option).adjusted(-3, -3, 2, 2));
    }

private:
    static QRect titleRect(const QStyleOptionViewItem& option) {
        const int left = option.rect.left() + thumbnailSize.width() + 18;
        const int line = option.fontMetrics.height() + 2;
        return {left, option.rect.center().y() + 1 - line, option.rect.right() - 8 - left, line};
    }

    const PackPreviews& m_previews;
};

} // namespace

PackList::PackList(Document& document, SolverSettings& settings, KnownVerdicts& known, QWidget* parent)
    : QListView(parent),
      m_document(document),
      m_model(document, known),
      m_previews(document, settings, known) {
    setAccessibleName(tr("Levels"));
    setModel(&m_model);
    setItemDelegate(new LevelDelegate(m_previews, this));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    // A row half in sight must not scroll away from under a click, which would then be a drag.
    setAutoScroll(false);
    setEditTriggers(DoubleClicked);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto followDocument = [this] { setCurrentIndex(m_model.index(m_document.currentIndex())); };
    connect(&document, &Document::levelSwitched, this, followDocument);
    connect(&m_previews, &PackPreviews::changed, viewport(), qOverload<>(&QWidget::update));
    followDocument();
}

PackList::~PackList() {
    setModel(nullptr);
}

bool PackList::event(QEvent* event) {
    // Here, Delete is for the level and not for the canvas's selection.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void PackList::paintEvent(QPaintEvent* event) {
    m_previews.prepare(rowNear(0), rowNear(viewport()->height() - 1), thumbnailSize * devicePixelRatio(),
                       palette());
    QListView::paintEvent(event);
    if (!m_dropRow || *m_dropRow == m_document.currentIndex())
        return;
    const QRect row = visualRect(m_model.index(*m_dropRow));
    const int y = *m_dropRow < m_document.currentIndex() ? row.top() : row.bottom() - 1;
    QPainter(viewport()).fillRect(row.left() + 4, y, row.width() - 8, 2, palette().highlight());
}

void PackList::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    const QModelIndex pressed = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && pressed.isValid())
        m_dropRow = pressed.row();
}

void PackList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dropRow)
        return;
    m_dropRow = rowNear(event->position().toPoint().y());
    if (*m_dropRow != m_document.currentIndex())
        scrollTo(m_model.index(*m_dropRow));
    viewport()->update();
}

void PackList::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> row = std::exchange(m_dropRow, std::nullopt);
    viewport()->update();
    if (row && *row != m_document.currentIndex())
        Q_EMIT moveWanted(*row);
    else
        QListView::mouseReleaseEvent(event);
}

void PackList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete)
        Q_EMIT deleteWanted();
    else
        QListView::keyPressEvent(event);
}

void PackList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (QGuiApplication::mouseButtons() == Qt::NoButton)
        scrollTo(current);
    if (current.isValid() && !m_model.isChanging())
        m_document.setCurrentIndex(current.row());
}

int PackList::rowNear(int y) const {
    const QRect first = visualRect(m_model.index(0));
    return std::clamp((y - first.top()) / std::max(first.height(), 1), 0, m_model.rowCount() - 1);
}

} // namespace bw
