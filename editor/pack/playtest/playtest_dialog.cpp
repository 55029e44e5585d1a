#include "editor/pack/playtest/playtest_dialog.h"

#include "core/io/saving.h"
#include "core/io/wording.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/document/document.h"
#include "editor/pack/playtest/attempt_replay.h"
#include "editor/pack/playtest/cell_figure_view.h"
#include "editor/render/drawing.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace bw {
namespace {

QTreeWidget* makePlaytestTable(const char* name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(headings.front());
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

QWidget* captionedView(QWidget* view, QLabel* caption) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    caption->setWordWrap(true);
    column->addWidget(view, 1);
    column->addWidget(caption);
    return page;
}

QString nameOf(const Playtest& playtest, const std::string& player) {
    const std::string& name = playtest.opinions.at(player).name;
    return plainLine(name.empty() ? player : name);
}

/// With plain figures it is for a spreadsheet.
QStringList attemptRow(const Playtest& playtest, const RecordedAttempt& attempt, bool isPlain = false) {
    const Level& level = *playtest.level;
    const std::array ends{attempt.sawSolution ? PlaytestDialog::tr("Won, after seeing the solution")
                                              : PlaytestDialog::tr("Won"),
                          PlaytestDialog::tr("Restarted"),
                          attempt.events.empty() ? PlaytestDialog::tr("Looked, and left")
                                                 : PlaytestDialog::tr("Gave up")};
    const auto falls =
        std::ranges::count_if(stepsOf(level, attempt), [](const AttemptStep& step) { return !step.frame; });
    const auto undos =
        std::ranges::count_if(attempt.events, [](const RecordedEvent& event) { return !event.move; });
    return {nameOf(playtest, attempt.player),
            ends[std::size_t(attempt.end)],
            isPlain ? QString::number(Seconds(attempt.duration).count(), 'f', 1)
                    : clockText(attempt.duration),
            QString::number(lengthOf(level, attempt)),
            QString::number(undos),
            QString::number(falls),
            QString::number(attempt.hints)};
}

} // namespace

PlaytestDialog::PlaytestDialog(const Document& document, const SolverSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_settings(settings),
      m_message(makePlainLabel()),
      m_levels(makePlaytestTable(
          "playedLevels", {tr("Level"), tr("Finished"), tr("Time"), tr("Moves"), tr("Par"), tr("Rating")})),
      m_attempts(makePlaytestTable("attempts", {tr("Player"), tr("End"), tr("Time"), tr("Moves"), tr("Undos"),
                                                tr("Falls"), tr("Hints")})),
      m_tabs(new QTabWidget),
      m_lingering(new CellFigureView),
      m_fatal(new CellFigureView),
      m_fatalCaption(makePlainLabel()),
      m_comments(new QListWidget),
      m_replay(new AttemptReplay) {
    setWindowTitle(tr("Playtests"));
    m_message->setObjectName(QStringLiteral("playtestMessage"));
    m_message->setWordWrap(true);
    m_fatal->setObjectName(QStringLiteral("fatalMoves"));
    m_tabs->addTab(
        captionedView(m_lingering, makePlainLabel(tr(
                                       "Seconds that players spent, in all, before moving what lay there."))),
        tr("Lingering"));
    m_tabs->addTab(captionedView(m_fatal, m_fatalCaption), tr("Made Unwinnable"));
    m_comments->setObjectName(QStringLiteral("playtestComments"));
    m_comments->setWordWrap(true);
    m_tabs->addTab(m_comments, tr("Comments"));
    m_tabs->addTab(m_replay, tr("Replay"));

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_message, 0, 0, 1, 2);
    grid->addWidget(m_levels, 1, 0);
    grid->addWidget(m_attempts, 2, 0);
    grid->addWidget(m_tabs, 1, 1, 2, 1);
    grid->addLayout(makeButtons(), 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    resize(QSize(62, 35) * fontMetrics().height());

    connect(m_levels, &QTreeWidget::currentItemChanged, this, &PlaytestDialog::showLevel);
    connect(m_attempts, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!item || !current())
            return;
        m_tabs->setTabEnabled(m_tabs->indexOf(m_replay), true);
        m_tabs->setCurrentWidget(m_replay);
        m_replay->play(current()->level,
                       current()->attempts[std::size_t(m_attempts->indexOfTopLevelItem(item))]);
    });
    connect(&document, &Document::changed, this, &PlaytestDialog::listLevels);
    report({});
}

QLayout* PlaytestDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    const auto addCommand = [&](const char* name, const QString& text, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    addCommand("openRecords", tr("&Open Records…"), [this] {
        addFiles(QFileDialog::getOpenFileNames(this, tr("Open Records"), m_folder,
                                               tr("Playtest records (*.json *.txt);;All files (*)")));
    });
    addCommand("pasteRecord", tr("&Paste a Record"), [this] {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        report({add(sourceOfBytes(text), {})});
    });
    m_needRecords << addCommand("saveTable", tr("&Save as CSV…"), [this] { saveTable(); });
    m_needRecords << addCommand("clearRecords", tr("C&lear"), [this] {
        m_levels->clear();
        m_playtests.clear();
        report({});
    });
    row->addWidget(buttons, 1);
    return row;
}

void PlaytestDialog::addFiles(const QStringList& paths) {
    QStringList faults;
    for (const QString& path : paths)
        faults << add(sourceOfFile(path), QFileInfo(path).fileName());
    report(faults);
}

QString PlaytestDialog::add(Result<ByteSource> source, const QString& name) {
    Result<std::vector<Playtest>> read = source ? readPlaytests(std::move(*source)) : source.failure();
    if (!read)
        return worded(read.failure(), name);
    for (Playtest& playtest : *read)
        gather(m_playtests, std::move(playtest));
    return read->empty() ? tr("A record holds no attempt. %1").arg(name) : QString();
}

void PlaytestDialog::report(const QStringList& faults) {
    constexpr qsizetype mostLines = 4;
    QStringList lines = faults;
    lines.removeAll(QString());
    if (lines.size() > mostLines)
        lines = lines.first(mostLines - 1)
                << tr("More records that could not be read: %1").arg(lines.size() - mostLines + 1);
    if (lines.isEmpty())
        lines << (m_playtests.empty() ? tr("Export a playable page, and ask its players to save or copy "
                                           "their record from its list of levels.")
                                      : tr("Time and moves are medians, up to each player's first win. "
                                           "Choose an attempt to replay it."));
    m_message->setText(lines.join(u'\n'));
    for (QWidget* button : std::as_const(m_needRecords))
        button->setDisabled(m_playtests.empty());
    listLevels();
    showLevel();
}

void PlaytestDialog::listLevels() {
    const Pack& pack = m_document.pack();
    const Playtest* chosen = current();
    std::multimap<std::size_t, const Playtest*> inOrder;
    for (const Playtest& playtest : m_playtests)
        inOrder.emplace(indexInPack(pack, *playtest.level).value_or(pack.levels.size()), &playtest);

    const QSignalBlocker quiet(m_levels);
    m_levels->clear();
    for (const auto& [index, playtest] : inOrder) {
        const Level& played = *playtest->level;
        const Level* now = index < pack.levels.size() ? pack.levels[index].get() : nullptr;
        QString name = plainLine((now ? *now : played).annotations.description.title);
        if (now && !now->annotations.isDraft) {
            const auto number =
                std::ranges::count(std::span(pack.levels).first(index + 1), false,
                                   [](const LevelPtr& level) { return level->annotations.isDraft; });
            name =
                name.isEmpty() ? tr("Level %1").arg(number) : QStringLiteral("%1. %2").arg(number).arg(name);
        } else if (name.isEmpty()) {
            name = tr("Untitled");
        }
        const bool isCurrent = now && now->playsLike(played);
        if (!isCurrent)
            name = (now ? tr("%1 (older form)") : tr("%1 (not in this pack)")).arg(name);

        const PlaytestSummary summary = summaryOf(*playtest);
        const auto par = played.annotations.par.lengths.find(played.countingMetric());
        const bool hasPar = par != played.annotations.par.lengths.end() && par->second;
        auto* item =
            new QTreeWidgetItem(m_levels, {name, tr("%1 of %2").arg(summary.finishers).arg(summary.players),
                                           summary.time ? clockText(*summary.time) : QString(),
                                           summary.length ? locale().toString(*summary.length) : QString(),
                                           hasPar ? locale().toString(qint64(*par->second)) : QString(),
                                           summary.rating ? locale().toString(*summary.rating) : QString()});
        item->setData(0, Qt::UserRole, int(playtest - m_playtests.data()));
        item->setIcon(0, isCurrent ? QIcon() : icon("verdict-warning"));
        item->setToolTip(0, plainToolTip(name));
        if (playtest == chosen || !m_levels->currentItem())
            m_levels->setCurrentItem(item);
    }
}

const Playtest* PlaytestDialog::current() const {
    const QTreeWidgetItem* item = m_levels->currentItem();
    return item ? &m_playtests[item->data(0, Qt::UserRole).toUInt()] : nullptr;
}

void PlaytestDialog::showLevel() {
    const Playtest* playtest = current();
    const QSignalBlocker quiet(m_attempts);
    m_attempts->clear();
    m_comments->clear();
    m_job.cancel();
    m_fatalCaption->clear();
    m_tabs->setTabEnabled(m_tabs->indexOf(m_replay), false);
    m_fatal->showFigures(playtest ? playtest->level : nullptr, {});
    m_lingering->showFigures(m_fatal->shownLevel(),
                             playtest ? lingering(*playtest) : std::map<Cell, double>());
    if (!playtest)
        return;
    for (const RecordedAttempt& attempt : playtest->attempts)
        m_attempts->addTopLevelItem(new QTreeWidgetItem(attemptRow(*playtest, attempt)));
    for (const auto& [player, opinion] : playtest->opinions)
        if (opinion.rating > 0 || !opinion.comment.empty())
            m_comments->addItem(
                QStringLiteral("%1  %2\n%3")
                    .arg(nameOf(*playtest, player), QString(opinion.rating, u'★'), plainLine(opinion.comment))
                    .trimmed());
    findFatalMoves(*playtest);
}

/// A line for each attempt, and for each player who only gave an opinion.
void PlaytestDialog::saveTable() {
    QList<QStringList> rows{{tr("Level"), tr("Par"), tr("Player"), tr("End"), tr("Seconds"), tr("Moves"),
                             tr("Undos"), tr("Falls"), tr("Hints"), tr("Rating"), tr("Comment")}};
    constexpr int parColumn = 4;
    for (int line = 0; line < m_levels->topLevelItemCount(); ++line) {
        const QTreeWidgetItem& item = *m_levels->topLevelItem(line);
        const Playtest& playtest = m_playtests[item.data(0, Qt::UserRole).toUInt()];
        for (const auto& [player, opinion] : playtest.opinions) {
            QList<QStringList> own;
            for (const RecordedAttempt& attempt : playtest.attempts)
                if (attempt.player == player)
                    own << attemptRow(playtest, attempt, true);
            if (own.isEmpty())
                own << QStringList{nameOf(playtest, player)} +
                           QStringList(m_attempts->columnCount() - 1, QString());
            for (const QStringList& attempt : std::as_const(own))
                rows << QStringList{item.text(0), item.text(parColumn)} + attempt +
                            QStringList{opinion.rating > 0 ? QString::number(opinion.rating) : QString(),
                                        plainLine(opinion.comment)};
        }
    }
    QFileDialog chooser(this, tr("Save as CSV"), QDir(m_folder).filePath("playtests.csv"), "CSV (*.csv)");
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("csv");
    if (chooser.exec() != Accepted)
        return;
    const QString path = chooser.selectedFiles().constFirst();
    const std::optional<Diagnostic> failure = saveFile(path, csvOf(rows).toStdString());
    m_message->setText(failure ? worded(*failure, path) : tr("Saved “%1”").arg(QFileInfo(path).fileName()));
}

void PlaytestDialog::findFatalMoves(const Playtest& playtest) {
    m_fatalCaption->setText(tr("Searching…"));
    m_job.onOutOfMemory = [this] { m_fatalCaption->setText(tr("There is not enough memory to tell.")); };
    m_job.onFinished = [this](FatalMoves found) {
        QStringList words;
        if (!found.counts.empty())
            words << tr("How often a move that ended there left the level with no solution.");
        if (!found.isComplete)
            words << tr("Some positions were not decided within the solver's limits.");
        m_fatalCaption->setText(words.isEmpty() ? tr("No move made the level unwinnable.")
                                                : sentences(words));
        m_fatal->showFigures(m_fatal->shownLevel(), std::move(found.counts));
    };
    m_job.start([playtest, options = m_settings.options()](const auto& context) mutable {
        constexpr Seconds forEachPosition(2);
        options.timeout = std::min(options.timeout.value_or(forEachPosition), forEachPosition);
        options.cancel = context.cancel;
        return fatalMoves(playtest, options);
    });
}

} // namespace bw
