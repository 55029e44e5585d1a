#include "editor/pack/facts_table.h"

#include "core/analysis/routes.h"
#include "core/io/wording.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/base/style/verdict_words.h"
#include "editor/document/document.h"
#include "editor/document/solve_cache.h"
#include "editor/pack/pack_desk.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QTimer>

namespace bw {

class FactsTable::Model : public QAbstractTableModel {
public:
    static constexpr int orderRole = Qt::UserRole;

    Model(PackDesk& desk, QObject* parent) : QAbstractTableModel(parent), m_desk(desk) {
        m_stale.setSingleShot(true);
        m_stale.setInterval(200);
        const auto refreshSoon = [this] {
            if (!m_stale.isActive())
                m_stale.start();
        };
        connect(&desk.facts, &PackFacts::changed, this, refreshSoon);
        connect(&desk.cache, &SolveCache::changed, this, refreshSoon);
        connect(&m_stale, &QTimer::timeout, this,
                [this] { Q_EMIT dataChanged(index(0, Shortest), index(rowCount({}) - 1, Intents)); });
        connect(&desk.document, &Document::spliced, this, &Model::survey);
        connect(&desk.document, &Document::wasReset, this, &Model::survey);
        survey();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(m_uses.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return Introduces + 1; }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList names{FactsTable::tr("No."),         FactsTable::tr("Title"),
                                FactsTable::tr("Chapter"),     FactsTable::tr("Length"),
                                FactsTable::tr("Detours"),     FactsTable::tr("Free"),
                                FactsTable::tr("Fill"),        FactsTable::tr("Blockings"),
                                FactsTable::tr("Routes"),      FactsTable::tr("Dead positions"),
                                FactsTable::tr("Intents"),     FactsTable::tr("Mechanics"),
                                FactsTable::tr("First to use")};
        return role == Qt::DisplayRole ? names.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= m_desk.document.levelCount())
            return {};
        const LevelPtr& level = m_desk.document.levelAt(index.row());
        if (role == Qt::DecorationRole && index.column() == Intents &&
            !m_desk.facts.brokenIntents(level).isEmpty())
            return icon("verdict-warning");
        if (const QFontMetrics metrics{QFont()}; role == Qt::SizeHintRole)
            return QSize(metrics.horizontalAdvance(factAt(index.row(), Column(index.column())).text) +
                             (index.column() == Intents ? 2 * metrics.height() : 0),
                         metrics.height() + 10);
        if (role == Qt::ForegroundRole && level->annotations.isDraft)
            return QPalette().placeholderText();
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != orderRole)
            return {};
        const Fact fact = factAt(index.row(), Column(index.column()));
        if (role == orderRole)
            return fact.order.isValid() ? fact.order : fact.text;
        return role == Qt::ToolTipRole ? plainToolTip(fact.text) : fact.text;
    }

private:
    struct Fact {
        QString text;
        QVariant order; ///< What it sorts by, if not by its text.
    };
    struct Uses {
        QStringList all;
        QStringList first;
    };

    void survey() {
        beginResetModel();
        m_uses.clear();
        std::set<const Mechanic*> seen;
        for (const LevelPtr& level : m_desk.document.pack().levels) {
            Uses& uses = m_uses.emplace_back();
            for (const Mechanic* mechanic : level->traits().mechanics) {
                uses.all << worded(mechanic->name);
                if (!level->annotations.isDraft && seen.insert(mechanic).second)
                    uses.first << uses.all.last();
            }
        }
        endResetModel();
    }

    Fact factAt(int row, Column column) const {
        const LevelPtr& level = m_desk.document.levelAt(row);
        const int number = m_desk.model.numberOf(row);
        switch (column) {
        case Number:
            return {number > 0 ? QString::number(number) : FactsTable::tr("Draft"), row};
        case Title:
            return {m_desk.model.nameOf(row)};
        case Chapter:
            return {QString::fromStdString(level->annotations.chapter).left(200).simplified()};
        case Shortest:
            return lengthOf(level);
        case Detours:
        case Free:
        case Fill:
        case Blockings: {
            const LevelGlance* glance = m_desk.facts.glance(level);
            return glance ? figureOf(*glance, column) : Fact{QStringLiteral("…"), -1.0};
        }
        case Mechanics:
        case Introduces: {
            const Uses& uses = m_uses[std::size_t(row)];
            const QStringList& names = column == Mechanics ? uses.all : uses.first;
            return {names.join(FactsTable::tr(", ")), names.size()};
        }
        default:
            break;
        }
        const LevelFacts* facts = m_desk.facts.withFigures(level);
        return facts ? figureOf(*level, *facts, column) : Fact{QStringLiteral("…"), -1.0};
    }

    /// Lengths under different metrics cannot be compared, so each metric sorts apart.
    Fact lengthOf(const LevelPtr& level) const {
        constexpr Length metricsApart = Length(1) << 40U;
        const Verdict* verdict = m_desk.cache.find(level);
        const Length length = verdict ? verdict->length.value_or(-1) : -1;
        return {VerdictWords::brief(*level, verdict),
                qint64(Length(level->countingMetric()) * metricsApart + length)};
    }

    static Fact figureOf(const LevelGlance& glance, Column column) {
        const auto& [detours, freePieces, fill, blockages] = glance.figures;
        if (column == Detours && detours)
            return {(glance.isOfShortest ? QString() : QStringLiteral("≤ ")) + QString::number(*detours),
                    double(*detours)};
        if (column == Free && freePieces)
            return {QString::number(*freePieces), double(*freePieces)};
        if (column == Fill && fill)
            return {QString::number(qRound(*fill * 100)) + u'%', *fill};
        if (column != Blockings || !fill)
            return {{}, -1.0};
        std::size_t count = 0;
        for (const QuickFigures::Blockage& blockage : blockages)
            count += blockage.blockers.size();
        return {QString::number(count), double(count)};
    }

    static Fact figureOf(const Level& level, const LevelFacts& facts, Column column) {
        if (column == Routes && facts.routes)
            return {QString::number(*facts.routes) + (*facts.routes >= mostRoutesCounted ? "+" : ""),
                    double(*facts.routes)};
        if (column == Dead && facts.deadShare) {
            // Only none and all may read as 0% and 100%.
            const double share = *facts.deadShare;
            return {QString::number(share > 0 && share < 1 ? std::clamp(qRound(share * 100), 1, 99)
                                                           : int(share) * 100) +
                        u'%',
                    share};
        }
        if (column == Intents && !facts.brokenIntents.empty())
            return {FactsTable::tr("%1 of %2 fail")
                        .arg(facts.brokenIntents.size())
                        .arg(level.annotations.intents.size()),
                    double(facts.brokenIntents.size())};
        if (column == Intents && facts.unsettledIntents == 0)
            return {level.annotations.intents.empty() ? QString() : FactsTable::tr("All hold"), 0.0};
        return {FactsTable::tr("Not known"), -1.0};
    }

    PackDesk& m_desk;
    std::vector<Uses> m_uses;
    QTimer m_stale;
};

FactsTable::FactsTable(PackDesk& desk, QWidget* parent)
    : QTreeView(parent), m_desk(desk), m_sorted(new QSortFilterProxyModel(this)) {
    setAccessibleName(tr("Facts"));
    m_sorted->setSourceModel(new Model(desk, this));
    m_sorted->setSortRole(Model::orderRole);
    m_sorted->setSortLocaleAware(true);
    setModel(m_sorted);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(Number, Qt::AscendingOrder);
    fitColumns();
    connect(m_sorted, &QAbstractItemModel::dataChanged, this, &FactsTable::fitColumns);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &FactsTable::fitColumns);
    connect(&desk.selection, &QItemSelectionModel::selectionChanged, this, &FactsTable::followSelection);
    connect(&desk.document, &Document::changed, this, &FactsTable::followSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &FactsTable::leadSelection);
    followSelection();
}

void FactsTable::fitColumns() {
    constexpr int mostLetters = 36;
    const int letter = fontMetrics().averageCharWidth();
    // Rows out of sight are not measured, since to ask about a level is to have it searched.
    header()->setResizeContentsPrecision(0);
    for (int column = 0; column < Introduces; ++column)
        setColumnWidth(column,
                       std::clamp(sizeHintForColumn(column) + 3 * letter, header()->sectionSizeHint(column),
                                  std::max(mostLetters * letter, header()->sectionSizeHint(column))));
}

std::vector<int> FactsTable::sortedRows() const {
    std::vector<int> rows(std::size_t(m_sorted->rowCount()));
    for (std::size_t line = 0; line < rows.size(); ++line)
        rows[line] = m_sorted->mapToSource(m_sorted->index(int(line), 0)).row();
    return rows;
}

void FactsTable::followSelection() {
    if (m_isSelecting)
        return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    const auto lineOf = [this](int row) {
        return m_sorted->mapFromSource(m_sorted->sourceModel()->index(row, 0));
    };
    QItemSelection lines;
    for (const int row : m_desk.selection.rows())
        lines.select(lineOf(row), lineOf(row));
    selectionModel()->setCurrentIndex(lineOf(m_desk.document.currentIndex()), QItemSelectionModel::NoUpdate);
    selectionModel()->select(lines, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void FactsTable::leadSelection() {
    if (m_isSelecting)
        return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    const auto levelOf = [this](const QModelIndex& line) {
        return m_desk.model.index(m_sorted->mapToSource(line).row());
    };
    QItemSelection levels;
    for (const QModelIndex& line : selectionModel()->selectedRows())
        levels.select(levelOf(line), levelOf(line));
    // The table's own current line may change only after its selection.
    if (!levels.isEmpty() && !levels.contains(m_desk.selection.currentIndex()))
        m_desk.selection.setCurrentIndex(levels.first().topLeft(), QItemSelectionModel::NoUpdate);
    m_desk.selection.select(levels, QItemSelectionModel::ClearAndSelect);
}

} // namespace bw
