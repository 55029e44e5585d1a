#include "editor/render/export/booklet.h"

#include "core/design/area.h"
#include "core/io/wording.h"
#include "editor/render/drawing.h"
#include "editor/render/export/family_export.h"
#include "editor/render/export/printed_moves.h"
#include "editor/render/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPalette>
#include <QPdfWriter>

#include <cmath>

namespace bw {
namespace {

class Booklet {
    Q_DECLARE_TR_FUNCTIONS(bw::Booklet)

public:
    Booklet(Paper& paper, const ExportRequest& request, std::vector<ExportedLevel> levels)
        : m_paper(paper),
          m_request(request),
          m_levels(std::move(levels)),
          m_solutions(request.options.solutions.value_or(Solutions::Moves)) {
        // Marks are for the author's own game, and would mean nothing to a reader.
        for (ExportedLevel& exported : m_levels) {
            const std::shared_ptr<Level> bare = exported.level->clone();
            bare->annotations.marks.clear();
            exported.level = bare;
        }
    }

    bool print() {
        printTitle();
        printLegend();
        for (const ExportedLevel& exported : m_levels) {
            if (!proceed(++m_done))
                return false;
            printChapter(exported.level->annotations.chapter);
            if (m_request.options.cards)
                printChallenge(exported);
            else
                printPuzzle(exported, nextBox(*exported.level));
        }
        if (m_solutions == Solutions::None)
            return true;
        m_paper.turnPage();
        m_paper.write(tr("Solutions"), Type::Title, 1);
        m_paper.write(readingAdvice(), Type::Aside, 3);
        return std::ranges::all_of(m_levels, [this](const ExportedLevel& exported) {
            printSolution(exported);
            return proceed(++m_done);
        });
    }

    static QString summary(const Verdict& verdict) {
        if (verdict.status == Status::Invalid)
            return tr("Cannot be played. %1").arg(worded(verdict.reason->message));
        if (verdict.status == Status::Unsolvable)
            return tr("Proven to have no solution");
        if (verdict.status == Status::Limit && verdict.moves.empty())
            return tr("Not solved within the limits; any solution takes at least %1")
                .arg(lengthText(verdict.lowerBound, verdict.metric));
        const QString length =
            lengthText(verdict.length.value_or(Length(verdict.moves.size())), verdict.metric);
        return verdict.optimal ? tr("Shortest solution: %1").arg(length)
                               : tr("%1, not proven shortest").arg(length);
    }

private:
    using Type = Paper::Type;
    static constexpr double gap = Paper::gap;
    static constexpr std::size_t mostDiagrams = 1000;
    static constexpr std::size_t mostListed = 10'000;

    bool proceed(std::size_t done) const {
        return m_request.proceed({ExportProgress::Stage::Painting, done, 2 * m_levels.size()});
    }

    static QString heading(const ExportedLevel& exported) {
        const QString title = plainLine(exported.level->annotations.description.title);
        return title.isEmpty() ? tr("Level %1").arg(exported.number)
                               : QStringLiteral("%1. %2").arg(exported.number).arg(title);
    }

    /// On paper nothing can be tried out, so the plan, which shows every link, serves best.
    static std::unique_ptr<Scene> planOf(const LevelPtr& level) {
        return makeScene(level, Projection::Plan, paperPalette());
    }

    void paintStart(const Scene& scene, const QRectF& view, const QRectF& box) {
        m_paper.paintIn(box, view, [&](QPainter& painter) { scene.paintStart(painter, view); });
    }

    void printTitle() {
        const Description& about = m_request.pack.description;
        if (m_request.options.isWorksheet) {
            m_paper.write(tr("Name: %1    Date: %2").arg(QString(32, u'_'), QString(16, u'_')), Type::Body,
                          1);
            m_paper.skip(gap / 2);
        }
        m_paper.write(plainLine(about.title), Type::Title, 2);
        m_paper.write(plainLine(about.author), Type::Body, 1);
        m_paper.write(plainLine(about.notes), Type::Aside, 4);
        m_paper.skip(gap);
    }

    /// Each mark is shown as a piece of a level that has it, and if possible one that the start leaves bare.
    void printLegend() {
        struct Sample {
            LegendLine line;
            LevelPtr level;
        };
        std::vector<Sample> examples;
        for (const ExportedLevel& exported : m_levels) {
            const LevelPtr& level = exported.level;
            if (exported.isUnplayable)
                continue;
            for (const LegendLine& line : printedLegendOf(*level)) {
                const auto same = std::ranges::find(examples, line.meaning,
                                                    [](const Sample& other) { return other.line.meaning; });
                if (same == examples.end())
                    examples.push_back({line, level});
                else if (same->line.isCovered && !line.isCovered)
                    *same = {line, level};
            }
        }

        constexpr double side = 26 * Paper::point;
        QRectF row;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            if (i % 2 == 0) {
                row = m_paper.rest();
                m_paper.skip(side + gap / 2);
            }
            const QRectF icon(row.topLeft() + QPointF(i % 2 == 0 ? 0 : row.width() / 2 + gap, 0),
                              QSizeF(side, side));
            paintStart(*planOf(examples[i].level), examples[i].line.example, icon);
            QRectF words(icon.topRight() + QPointF(gap / 2, 0),
                         QSizeF(row.width() / 2 - side - 1.5 * gap, side));
            m_paper.write(words, examples[i].line.meaning, Type::Aside, 3);
        }
        m_paper.skip(gap / 2);
    }

    void printChapter(const std::string& chapter) {
        if (std::exchange(m_chapter, chapter) == chapter)
            return;
        m_freeBox.reset();
        m_paper.reserve(220 * Paper::point);
        m_paper.write(plainLine(chapter), Type::Chapter, 1);
        m_paper.skip(gap / 2);
    }

    /// Small boards go two abreast and three rows to a page; a large one gets the full width.
    QRectF nextBox(const Level& level) {
        const int side = std::max(level.size().rows, level.size().columns);
        const bool wide = side > 20 || m_levels.size() == 1;
        if (!wide && m_freeBox)
            return *std::exchange(m_freeBox, std::nullopt);

        const double leastHeight =
            ((wide ? 400 : 190) + (m_request.options.isWorksheet ? 70 : 0)) * Paper::point;
        m_paper.reserve(leastHeight);
        QRectF box = m_paper.rest();
        box.setHeight(std::min(box.height() / std::max(std::floor(box.height() / leastHeight), 1.0),
                               leastHeight * (wide ? 2 : 1.3)));
        m_paper.skip(box.height());
        box.setHeight(box.height() - gap);
        m_freeBox.reset();
        if (!wide) {
            box.setWidth(box.width() / 2 - gap);
            m_freeBox = box.translated(box.width() + 2 * gap, 0);
        }
        return box;
    }

    void printLength(const ExportedLevel& exported, QRectF& box) {
        if (!m_request.options.hidesLengths || exported.isUnplayable)
            m_paper.write(box, summary(*exported.verdict), Type::Body, 2);
    }

    /// A plan does not show how tall a block is, so it is drawn in the top right corner. Returns the side
    /// that this takes.
    double printMover(const ExportedLevel& exported, const QRectF& box) {
        constexpr double side = 46 * Paper::point;
        const Level& level = *exported.level;
        const QString measures = familyExportFor(level.kind()).moverMeasures(level);
        if (exported.isUnplayable || measures.isEmpty())
            return 0;
        const std::unique_ptr<Scene> scene =
            makeScene(level.transformed(Area::around(level.leadCells(level.startPosition())).asBoard()),
                      Projection::Play, paperPalette());
        const QRectF corner(box.right() - side, box.top(), side, side);
        paintStart(*scene, scene->bounds(), corner.adjusted(0, 0, 0, -gap * 0.6));
        m_paper.use(Type::Caption);
        m_paper.painter().drawText(corner, Qt::AlignHCenter | Qt::AlignBottom, measures);
        return side;
    }

    /// Takes them off the foot of the box.
    void printAnswerLines(QRectF& box) {
        constexpr int lines = 3;
        m_paper.painter().setPen(QPen(Qt::gray, Paper::point / 2));
        for (int line = 0; line < lines; ++line) {
            m_paper.painter().drawLine(box.bottomLeft(), box.bottomRight());
            box.setBottom(box.bottom() - 1.25 * gap);
        }
    }

    void printPuzzle(const ExportedLevel& exported, QRectF box) {
        const Description& about = exported.level->annotations.description;
        const double moverSide = printMover(exported, box);
        QRectF words = box.adjusted(0, 0, -moverSide, 0);
        m_paper.write(words, heading(exported), Type::Heading, 1);
        printLength(exported, words);
        m_paper.write(words, plainLine(about.notes), Type::Aside, 3);
        m_paper.write(words, plainLine(about.author), Type::Aside, 1);
        box.setTop(std::max(words.top(), box.top() + moverSide) + gap / 4);
        if (m_request.options.isWorksheet)
            printAnswerLines(box);

        const std::unique_ptr<Scene> scene = planOf(exported.level);
        const QSizeF largest = scene->bounds().size() * 64 * Paper::point;
        box.setSize(scene->bounds().size().scaled(box.size().boundedTo(largest), Qt::KeepAspectRatio));
        paintStart(*scene, scene->bounds(), box);
    }

    /// A card to cut out. All are of one size, so that they make a deck.
    void printChallenge(const ExportedLevel& exported) {
        constexpr double height = 212 * Paper::point;
        m_paper.reserve(height);
        const QRectF card(m_paper.rest().topLeft(), QSizeF(m_paper.rest().width(), height));
        m_paper.skip(height + gap);
        m_paper.painter().setPen(QPen(Qt::gray, Paper::point / 2, Qt::DashLine));
        m_paper.painter().setBrush(Qt::NoBrush);
        m_paper.painter().drawRoundedRect(card, gap / 2, gap / 2);

        QRectF box = grown(card, -gap * 0.7);
        m_paper.write(box, heading(exported), Type::Heading, 1);
        printLength(exported, box);
        box.setWidth((box.width() - gap) / 2);
        const auto printSide = [&](const QString& name, const LevelPtr& level, QRectF half) {
            m_paper.write(half, name, Type::Aside, 1);
            const std::unique_ptr<Scene> scene = planOf(level);
            half.setSize(scene->boardBounds().size().scaled(half.size(), Qt::KeepAspectRatio));
            paintStart(*scene, scene->boardBounds(), half);
        };
        printSide(tr("Start"), exported.level, box);
        if (!exported.isUnplayable)
            printSide(tr("Goal"), familyExportFor(exported.level->kind()).atGoal(*exported.level),
                      box.translated(box.width() + gap, 0));
    }

    bool hasDiagrams(const ExportedLevel& exported) const {
        return m_solutions == Solutions::Diagrams && exported.verdict->moves.size() <= mostDiagrams;
    }

    QString readingAdvice() const {
        bool listsPieces = false;
        bool listsCubes = false;
        for (const ExportedLevel& exported : m_levels)
            for (const Move& move : exported.verdict->moves) {
                listsPieces |= !move.piece.empty() && !hasDiagrams(exported);
                listsCubes |= move.from && !hasDiagrams(exported);
            }
        QStringList advice{tr("Read along each line.")};
        if (m_solutions == Solutions::Diagrams)
            advice << tr("Each diagram shows the board before its move.");
        if (listsPieces)
            advice << tr("A number after an arrow counts cells.");
        if (listsCubes)
            advice << tr("[row, column], counted from 0 at the top left, tells which cube moves.");
        return sentences(advice);
    }

    void printSolution(const ExportedLevel& exported) {
        const Moves& moves = exported.verdict->moves;
        m_paper.skip(gap * 0.75);
        m_paper.reserve((hasDiagrams(exported) && !moves.empty() ? 16 : 4) * gap);
        m_paper.write(heading(exported), Type::Heading, 1);
        m_paper.write(summary(*exported.verdict), Type::Aside, 2);
        if (moves.empty())
            return;
        if (hasDiagrams(exported))
            return printDiagrams(m_paper, Timeline(exported.level, moves),
                                 [this] { return proceed(m_done); });
        if (m_solutions == Solutions::Diagrams)
            m_paper.write(tr("A solution of more than %1 moves has no diagrams.").arg(mostDiagrams),
                          Type::Aside, 1);
        printMoveList(m_paper, exported.level, std::span(moves).first(std::min(moves.size(), mostListed)));
        if (moves.size() > mostListed)
            m_paper.write(tr("Only the first %1 moves are printed.").arg(mostListed), Type::Aside, 1);
    }

    Paper& m_paper;
    const ExportRequest& m_request;
    std::vector<ExportedLevel> m_levels;
    Solutions m_solutions;
    std::size_t m_done = 0;
    std::string m_chapter;
    std::optional<QRectF> m_freeBox; ///< Beside the last one.
};

} // namespace

bool paintBooklet(QPagedPaintDevice& device, const ExportRequest& request,
                  const std::vector<ExportedLevel>& levels) {
    Paper paper(device);
    return paper.isOpen() && Booklet(paper, request, levels).print();
}

QImage bookletFirstPage(const ExportRequest& request, const std::vector<ExportedLevel>& levels, int height) {
    const QSizeF points = QPageSize(request.options.paper).size(QPageSize::Point);
    QImage page((points * height / points.height()).toSize(), QImage::Format_RGB32);
    {
        Paper paper(page, points, Paper::pageMargin);
        Booklet(paper, request, levels).print();
    }
    return page;
}

QString summaryOf(const Verdict& verdict) {
    return Booklet::summary(verdict);
}

QByteArray bookletPdf(const ExportRequest& request, const std::vector<ExportedLevel>& levels) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(plainLine(request.pack.description.title));
    writer.setCreator(QStringLiteral("Blockwright"));
    writer.setResolution(int(72 * Paper::point));
    writer.setPageSize(QPageSize(request.options.paper));
    writer.setPageMargins({});
    return paintBooklet(writer, request, levels) ? buffer.data() : QByteArray();
}

} // namespace bw
