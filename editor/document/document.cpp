#include "editor/document/document.h"

#include <set>

namespace bw {

/// A command holds only what it replaced, so an amendment need leave nothing behind.
class Document::Command : public QUndoCommand {
public:
    explicit Command(Document& document) : m_document(document) {}

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override {
        return m_document.m_amending && next->text() == text();
    }

protected:
    Document& document() { return m_document; }

private:
    Document& m_document;
};

/// Holds whichever levels are out of the pack just now, so that undo and redo are the same swap.
class Document::SpliceCommand : public Command {
public:
    SpliceCommand(Document& document, int first, int count, std::vector<LevelPtr> levels, int current)
        : Command(document),
          m_first(first),
          m_count(count),
          m_levels(std::move(levels)),
          m_currentBefore(document.currentIndex()),
          m_currentAfter(current) {}

    void redo() override { swap(m_currentAfter); }
    void undo() override { swap(m_currentBefore); }

private:
    void swap(int current) {
        const int removed = std::exchange(m_count, int(m_levels.size()));
        m_levels = document().exchangeLevels(m_first, removed, std::move(m_levels), current);
    }

    int m_first;
    int m_count;
    std::vector<LevelPtr> m_levels;
    int m_currentBefore;
    int m_currentAfter;
};

class Document::DescribeCommand : public Command {
public:
    DescribeCommand(Document& document, Description description, Extras extras)
        : Command(document), m_description(std::move(description)), m_extras(std::move(extras)) {}

    void redo() override {
        std::swap(document().m_pack.description, m_description);
        std::swap(document().m_pack.extras, m_extras);
        document().noteChange();
    }
    void undo() override { redo(); }

private:
    Description m_description;
    Extras m_extras;
};

Document::Document(Pack pack, QObject* parent) : QObject(parent), m_pack(std::move(pack)) {
    Q_ASSERT(!m_pack.levels.empty());
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    // The stack signals as it clears itself, when its listeners may be gone.
    m_history.blockSignals(true);
}

void Document::setCurrentIndex(int index) {
    if (index == m_current || index < 0 || index >= levelCount())
        return;
    m_current = index;
    Q_EMIT levelSwitched();
    Q_EMIT levelChanged();
}

void Document::reset(Pack pack, Origin origin) {
    Q_ASSERT(!pack.levels.empty());
    Q_EMIT aboutToReset();
    m_pack = std::move(pack);
    m_origin = std::move(origin);
    m_current = 0;
    m_isFileLost = false;
    m_history.clear();
    Q_EMIT wasReset();
    Q_EMIT levelSwitched();
    Q_EMIT levelChanged();
    Q_EMIT fileStateChanged();
    noteChange();
}

void Document::markSaved(Origin origin) {
    m_origin = std::move(origin);
    m_isFileLost = false;
    m_history.setClean();
    Q_EMIT fileStateChanged();
}

void Document::setFileLost(bool lost) {
    if (std::exchange(m_isFileLost, lost) != lost)
        Q_EMIT fileStateChanged();
}

void Document::edit(LevelPtr edited, const QString& name) {
    if (!edited->playsLike(*level())) {
        const std::shared_ptr<Level> unproven = edited->clone();
        unproven->annotations.dropResults();
        edited = unproven;
    }
    splice(m_current, 1, {edited}, m_current, name);
}

void Document::annotate(const std::function<void(Annotations&)>& change, const QString& name) {
    const std::shared_ptr<Level> edited = level()->clone();
    change(edited->annotations);
    if (edited->annotations != level()->annotations)
        edit(edited, name);
}

void Document::splice(int first, int count, std::vector<LevelPtr> levels, int current, const QString& name) {
    auto* command = new SpliceCommand(*this, first, count, std::move(levels), current);
    command->setText(name);
    m_history.push(command);
}

void Document::insertLevels(std::vector<LevelPtr> levels, const QString& name) {
    const std::string& chapter = level()->annotations.chapter;
    std::set<std::string> ids;
    for (const LevelPtr& each : m_pack.levels)
        ids.insert(each->annotations.id);
    for (LevelPtr& each : levels) {
        const bool clashes = !each->annotations.id.empty() && !ids.insert(each->annotations.id).second;
        const bool joins = each->annotations.chapter.empty() && !chapter.empty();
        if (!clashes && !joins)
            continue;
        const std::shared_ptr<Level> fitted = each->clone();
        if (clashes)
            fitted->annotations.id.clear();
        if (joins)
            fitted->annotations.chapter = chapter;
        each = fitted;
    }
    if (!levels.empty())
        splice(m_current + 1, 0, std::move(levels), m_current + 1, name);
}

void Document::describePack(Description description, Extras extras, const QString& name) {
    if (description == m_pack.description && extras == m_pack.extras)
        return;
    auto* command = new DescribeCommand(*this, std::move(description), std::move(extras));
    command->setText(name);
    m_history.push(command);
}

void Document::reload(Pack pack, Origin origin, const QString& name) {
    const int current = std::min(m_current, int(pack.levels.size()) - 1);
    m_history.beginMacro(name);
    m_history.push(new DescribeCommand(*this, std::move(pack.description), std::move(pack.extras)));
    splice(0, levelCount(), std::move(pack.levels), current, name);
    m_history.endMacro();
    markSaved(std::move(origin));
}

void Document::amend(const std::function<void()>& change) {
    m_amending = true;
    change();
    m_amending = false;
}

std::vector<LevelPtr> Document::exchangeLevels(int first, int count, std::vector<LevelPtr> levels,
                                               int current) {
    const LevelPtr before = level();
    const int inserted = int(levels.size());
    const bool sameSlot = current == m_current && inserted == count;

    Q_EMIT aboutToSplice(first, count, inserted);
    std::vector<LevelPtr>& all = m_pack.levels;
    const auto begin = all.begin() + first;
    std::vector<LevelPtr> removed(begin, begin + count);
    all.insert(all.erase(begin, begin + count), levels.begin(), levels.end());
    m_current = current;
    Q_EMIT spliced(first, count, inserted);

    if (!sameSlot)
        Q_EMIT levelSwitched();
    if (!sameSlot || level() != before)
        Q_EMIT levelChanged();
    noteChange();
    return removed;
}

void Document::noteChange() {
    ++m_revision;
    Q_EMIT changed();
}

} // namespace bw
