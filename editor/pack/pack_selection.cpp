#include "editor/pack/pack_selection.h"

#include "editor/document/document.h"
#include "editor/document/solve_cache.h"
#include "editor/pack/pack_model.h"

#include <QScopedValueRollback>
#include <QUuid>

#include <ranges>

namespace bw {

PackSelection::PackSelection(PackModel& model, Document& document, SolveCache& cache)
    : QItemSelectionModel(&model), m_document(document), m_cache(cache) {
    const auto followDocument = [this] {
        if (!m_isLeading)
            choose(m_document.currentIndex(), 1, m_document.currentIndex());
    };
    connect(&document, &Document::levelSwitched, this, followDocument);
    connect(this, &QItemSelectionModel::currentChanged, this, [this, &model](const QModelIndex& current) {
        const QScopedValueRollback leading(m_isLeading, true);
        if (current.isValid() && !model.isChanging())
            m_document.setCurrentIndex(current.row());
    });
    followDocument();
}

std::vector<int> PackSelection::rows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : selection().indexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows.empty() ? std::vector{m_document.currentIndex()} : rows;
}

void PackSelection::choose(int first, int count, int current) {
    setCurrentIndex(model()->index(current, 0), NoUpdate);
    select({model()->index(first, 0), model()->index(first + count - 1, 0)}, ClearAndSelect);
}

void PackSelection::duplicate(bool asDrafts) {
    const std::vector<int> chosen = rows();
    const int place = chosen.back() + 1;
    std::vector<LevelPtr> copies;
    copies.reserve(chosen.size());
    for (const int row : chosen)
        copies.push_back(annotated(row, [&](Annotations& copy) {
            if (std::string& title = copy.description.title; !title.empty())
                title = tr("%1 (copy)").arg(QString::fromStdString(title)).toStdString();
            copy.id.clear();
            copy.chapter = m_document.levelAt(chosen.back())->annotations.chapter;
            copy.isDraft = copy.isDraft || asDrafts;
        }));
    m_document.splice(place, 0, std::move(copies), place, tr("Duplicate Level"));
    choose(place, int(chosen.size()), place);
}

void PackSelection::remove() {
    const std::vector<int> chosen = rows();
    std::vector<LevelPtr> levels = m_document.pack().levels;
    for (const int row : chosen)
        levels[std::size_t(row)].reset();
    std::erase(levels, nullptr);
    if (const int left = int(levels.size()); left > 0)
        replaceLevels(std::move(levels), std::min(chosen.front(), left - 1), tr("Delete Level"));
}

void PackSelection::moveTo(int gap, const std::string& chapter) {
    const std::vector<int> chosen = rows();
    const auto chosenBefore = [&](int row) {
        return int(std::ranges::lower_bound(chosen, row) - chosen.begin());
    };
    std::vector<LevelPtr> levels = m_document.pack().levels;
    std::vector<LevelPtr> moved;
    for (const int row : chosen) {
        moved.push_back(annotated(row, [&](Annotations& annotations) { annotations.chapter = chapter; }));
        levels[std::size_t(row)].reset();
    }
    levels.insert(levels.begin() + gap, moved.begin(), moved.end());
    std::erase(levels, nullptr);
    const int first = gap - chosenBefore(gap);
    const int count = int(chosen.size());
    const int current = first + std::min(chosenBefore(m_document.currentIndex()), count - 1);
    replaceLevels(std::move(levels), current, tr("Move Level"));
    choose(first, count, current);
}

void PackSelection::step(int way) {
    const int edge = way < 0 ? rows().front() : rows().back();
    if (edge + way < 0 || edge + way >= m_document.levelCount())
        return;
    const std::string chapter = m_document.levelAt(edge + way)->annotations.chapter;
    const bool passesALevel = chapter == m_document.levelAt(edge)->annotations.chapter;
    moveTo(edge + int(way > 0) + (passesALevel ? way : 0), chapter);
}

void PackSelection::setChapter(const std::string& chapter) {
    const std::vector<int> chosen = rows();
    std::vector<int> members;
    for (int row = 0; row < m_document.levelCount() && !chapter.empty(); ++row)
        if (m_document.levelAt(row)->annotations.chapter == chapter)
            members.push_back(row);
    if (members.empty() && chosen.back() - chosen.front() < int(chosen.size()))
        annotate([&](Annotations& annotations) { annotations.chapter = chapter; }, tr("Set Chapter"));
    else
        moveTo(members.empty() ? chosen.front()
                               : std::clamp(chosen.front(), members.front(), members.back() + 1),
               chapter);
}

void PackSelection::setDraft(bool isDraft) {
    annotate([&](Annotations& annotations) { annotations.isDraft = isDraft; },
             isDraft ? tr("Make Draft") : tr("Release Draft"));
}

void PackSelection::reorder(const std::vector<int>& sorted) {
    std::map<std::string, std::vector<LevelPtr>> waiting;
    for (const int row : std::views::reverse(sorted))
        waiting[m_document.levelAt(row)->annotations.chapter].push_back(m_document.levelAt(row));
    std::vector<LevelPtr> levels = m_document.pack().levels;
    for (LevelPtr& level : levels) {
        std::vector<LevelPtr>& ofChapter = waiting[level->annotations.chapter];
        level = ofChapter.back();
        ofChapter.pop_back();
    }
    const int current = int(std::ranges::find(levels, m_document.level()) - levels.begin());
    replaceLevels(std::move(levels), current, tr("Sort Levels"));
}

QStringList PackSelection::giveIds() {
    QStringList ids;
    annotate(
        [&](Annotations& annotations) {
            if (annotations.id.empty())
                annotations.id = newLevelId();
            ids << QString::fromStdString(annotations.id);
        },
        tr("Give ID"));
    return ids;
}

/// The level itself if nothing changes, or else a copy that need not be solved again.
LevelPtr PackSelection::annotated(int row, const Change& change) {
    const LevelPtr& level = m_document.levelAt(row);
    const std::shared_ptr<Level> copy = level->clone();
    change(copy->annotations);
    if (std::map<std::string, Translation>& translations = copy->annotations.description.translations;
        copy->annotations.chapter != level->annotations.chapter) {
        for (auto& translation : translations)
            translation.second.chapter.clear();
        std::erase_if(translations, [](const auto& entry) { return entry.second == Translation(); });
    }
    if (copy->annotations == level->annotations)
        return level;
    if (const Verdict* verdict = m_cache.find(level))
        m_cache.remember(copy, *verdict, true);
    return copy;
}

void PackSelection::annotate(const Change& change, const QString& name) {
    std::vector<LevelPtr> levels = m_document.pack().levels;
    for (const int row : rows())
        levels[std::size_t(row)] = annotated(row, change);
    replaceLevels(std::move(levels), m_document.currentIndex(), name);
}

/// The history keeps only the stretch that differs.
void PackSelection::replaceLevels(std::vector<LevelPtr> levels, int current, const QString& name) {
    std::span before(m_document.pack().levels);
    const auto first = std::ranges::mismatch(before, levels).in1 - before.begin();
    before = before.subspan(std::size_t(first));
    levels.erase(levels.begin(), levels.begin() + first);
    for (; !before.empty() && !levels.empty() && before.back() == levels.back(); levels.pop_back())
        before = before.first(before.size() - 1);
    if (!before.empty() || !levels.empty())
        m_document.splice(int(first), int(before.size()), std::move(levels), current, name);
}

std::string newLevelId() {
    return QUuid::createUuid().toString(QUuid::Id128).right(12).toStdString();
}

} // namespace bw
