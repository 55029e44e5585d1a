#pragma once

#include "core/model/level.h"

#include <QItemSelectionModel>

namespace bw {

class Document;
class SolveCache;
class PackModel;

/// The chosen levels, which every view of the pack shares, and what can be done to them, each as one undo
/// step. Its current row is the level in hand.
class PackSelection : public QItemSelectionModel {
    Q_OBJECT

public:
    PackSelection(PackModel& model, Document& document, SolveCache& cache);

    /// In order, and never none: with nothing chosen, the level in hand.
    std::vector<int> rows() const;
    void choose(int first, int count, int current);

    void duplicate(bool asDrafts);
    /// Does nothing if no level would be left.
    void remove();
    /// Gathers the levels just before the row `gap`, in that chapter.
    void moveTo(int gap, const std::string& chapter);
    /// One place up (-1) or down (1), where a chapter's heading counts as a place.
    void step(int way);
    /// The levels join those that are in the chapter already.
    void setChapter(const std::string& chapter);
    void setDraft(bool isDraft);
    /// Gives the levels of each chapter the order that they have among these rows, which are all of them.
    void reorder(const std::vector<int>& sorted);
    /// Gives one to each level that has none, and returns them all.
    QStringList giveIds();

private:
    using Change = std::function<void(Annotations&)>;

    LevelPtr annotated(int row, const Change& change);
    void annotate(const Change& change, const QString& name);
    void replaceLevels(std::vector<LevelPtr> levels, int current, const QString& name);

    Document& m_document;
    SolveCache& m_cache;
    bool m_isLeading = false; ///< The document is following the selection just now.
};

/// Random, so that it is unique also among deleted levels, and in packs that are joined later.
std::string newLevelId();

} // namespace bw
