#include "editor/export/booklet.h"

#include "core/io/wording.h"
#include "editor/export/paper.h"
#include "editor/painting/drawing.h"
#include "editor/painting/move_caption.h"
#include "editor/painting/theme.h"

#include <QCoreApplication>
#include <QPalette>

#include <cmath>

namespace bw {
namespace {

class Booklet {
    Q_DECLARE_TR_FUNCTIONS(bw::Booklet)

public:
    Booklet(const ExportRequest& request, const std::vector<Verdict>& verdicts)
        : m_request(request),
          m_levels(request.pack.levels),
          m_verdicts(verdicts),
          m_paper(plainLine(request.pack.description.title)) {}

    QByteArray print() {
        printTitle();
        for (std::size_t i = 0; i < m_levels.size(); ++i) {
            if (!proceed(i))
                return {};
            printPuzzle(i, nextCard(*m_levels[i]));
        }
        m_paper.turnPage();
        m_paper.write(tr("Solutions"), Type::Title, 1);
        m_paper.write(
            tr("Read along each line. A number after an arrow counts cells; [row, column], counted from 0 at "
               "the top left, tells which cube moves."),
            Type::Aside, 2);
        for (std::size_t i = 0; i < m_levels.size(); ++i) {
            if (!proceed(m_levels.size() + i))
                return {};
            printSolution(i);
        }
        return m_paper.finish();
    }

private:
    using Type = Paper::Type;
    static constexpr double gap = 16 * Paper::point;

    bool proceed(std::size_t done) const {
        return m_request.proceed({ExportProgress::Stage::Painting, done, 2 * m_levels.size()});
    }

    QString heading(std::size_t index) const {
        const QString title = plainLine(m_levels[index]->annotations.description.title);
        return title.isEmpty() ? tr("Level %1").arg(index + 1)
                               : QStringLiteral("%1. %2").arg(index + 1).arg(title);
    }

    static QString summary(const Verdict& verdict) {
        if (verdict.status == Status::Invalid)
            return tr("Cannot be played. %1").arg(worded(verdict.reason->message));
        if (verdict.status == Status::Unsolvable)
            return tr("Proven to have no solution");
        if (verdict.status == Status::Limit)
            return tr("Not solved within the limits; any solution takes at least %1")
                .arg(lengthText(verdict.lowerBound, verdict.metric));
        const QString length = lengthText(*verdict.length, verdict.metric);
        return verdict.optimal ? tr("Shortest solution: %1").arg(length)
                               : tr("%1, not proven shortest").arg(length);
    }

    void printTitle() {
        const Description& about = m_request.pack.description;
        m_paper.write(plainLine(about.title), Type::Title, 2);
        m_paper.write(plainLine(about.author), Type::Body, 1);
        m_paper.write(plainLine(about.notes), Type::Aside, 4);
        m_paper.skip(gap);
    }

    /// Small boards go two abreast and three rows to a page; a large one gets the full width.
    QRectF nextCard(const Level& level) {
        const int side = std::max(level.size().rows, level.size().columns);
        const bool wide = side > 20 || m_levels.size() == 1;
        if (!wide && m_freeCard)
            return *std::exchange(m_freeCard, std::nullopt);

        const double leastHeight = (wide ? 440 : 190) * Paper::point;
        m_paper.reserve(leastHeight);
        QRectF card = m_paper.rest();
        card.setHeight(card.height() / std::floor(card.height() / leastHeight));
        m_paper.skip(card.height());
        card.setHeight(card.height() - gap);
        m_freeCard.reset();
        if (!wide) {
            card.setWidth(card.width() / 2 - gap);
            m_freeCard = card.translated(card.width() + 2 * gap, 0);
        }
        return card;
    }

    void printPuzzle(std::size_t index, QRectF card) {
        const Description& about = m_levels[index]->annotations.description;
        m_paper.write(card, heading(index), Type::Heading, 1);
        m_paper.write(card, summary(m_verdicts[index]), Type::Body, 2);
        m_paper.write(card, plainLine(about.notes), Type::Aside, 3);
        m_paper.write(card, plainLine(about.author), Type::Aside, 1);
        card.setTop(card.top() + gap / 4);

        // On paper nothing can be tried out, so the plan, which shows every link, serves best.
        const std::unique_ptr<Scene> scene = makeScene(m_levels[index], Projection::Plan, paperPalette());
        const QSizeF largest = scene->bounds().size() * 64 * Paper::point;
        card.setSize(scene->bounds().size().scaled(card.size().boundedTo(largest), Qt::KeepAspectRatio));
        const PainterScope scope(m_paper.painter());
        m_paper.painter().setTransform(fitting(scene->bounds(), card));
        scene->paintStart(m_paper.painter(), scene->bounds());
    }

    void printSolution(std::size_t index) {
        constexpr std::size_t mostPrinted = 10'000;
        const Verdict& verdict = m_verdicts[index];
        m_paper.skip(gap * 0.75);
        m_paper.reserve(4 * gap);
        m_paper.write(heading(index), Type::Heading, 1);
        m_paper.write(summary(verdict), Type::Aside, 2);

        const std::unique_ptr<Scene> scene = makeScene(m_levels[index], Projection::Plan, paperPalette());
        QStringList captions;
        for (const Move& move : std::span(verdict.moves).first(std::min(verdict.moves.size(), mostPrinted)))
            captions << moveCaption(*scene, move);
        printMoves(captions);
        if (verdict.moves.size() > mostPrinted)
            m_paper.write(tr("Only the first %1 moves are printed.").arg(mostPrinted), Type::Aside, 1);
    }

    /// In columns, each line after the number of its first move. A long move takes several columns.
    void printMoves(const QStringList& captions) {
        const QFontMetricsF metrics = m_paper.use(Type::Body);
        const double indent = 2 * gap;
        const double width = m_paper.rest().width() - indent;
        const auto widthOf = [&](const QString& text) { return metrics.horizontalAdvance(text) + gap * 0.6; };
        double widest = 1;
        for (const QString& caption : captions)
            widest = std::max(widest, widthOf(caption));
        const int columns = std::max(int(width / widest) / 2 * 2, 4);
        const double columnWidth = width / columns;

        int column = columns;
        QPointF lineStart;
        for (qsizetype i = 0; i < captions.size(); ++i) {
            const int span = int(std::ceil(widthOf(captions[i]) / columnWidth));
            if (column + span > columns) {
                column = 0;
                m_paper.reserve(gap);
                lineStart = m_paper.rest().topLeft() + QPointF(0, metrics.ascent());
                m_paper.skip(1.3 * metrics.height());
                m_paper.use(Type::Aside);
                m_paper.painter().drawText(lineStart, QString::number(i + 1));
                m_paper.use(Type::Body);
            }
            m_paper.painter().drawText(lineStart + QPointF(indent + column * columnWidth, 0),
                                       metrics.elidedText(captions[i], Qt::ElideMiddle, width));
            column += span;
        }
    }

    const ExportRequest& m_request;
    const std::vector<LevelPtr>& m_levels;
    const std::vector<Verdict>& m_verdicts;
    Paper m_paper;
    std::optional<QRectF> m_freeCard; ///< Beside the last one.
};

} // namespace

QByteArray bookletPdf(const ExportRequest& request, const std::vector<Verdict>& verdicts) {
    return Booklet(request, verdicts).print();
}

} // namespace bw
