#pragma once

#include "core/model/pack.h"

#include <QUndoStack>

namespace bw {

/// An open pack: its levels, the one in hand, its file and its history. It always has a level.
class Document : public QObject {
    Q_OBJECT

public:
    /// Where the pack came from, and where Save writes.
    struct Origin {
        QString path;
        bool isOwnFile = false; ///< If not, the pack was imported and Save must ask for a name.
        QByteArray digest;      ///< Of the file as it was read or written, to notice another writer.
    };

    explicit Document(Pack pack, QObject* parent = nullptr);
    ~Document() override;

    const Pack& pack() const { return m_pack; }
    int levelCount() const { return int(m_pack.levels.size()); }
    const LevelPtr& levelAt(int index) const { return m_pack.levels[std::size_t(index)]; }
    int currentIndex() const { return m_current; }
    const LevelPtr& level() const { return levelAt(m_current); }
    void setCurrentIndex(int index);

    /// Rises with every change to the pack, undoing included.
    std::uint64_t revision() const { return m_revision; }
    QUndoStack& history() { return m_history; }
    bool hasUnsavedEdits() const { return !m_history.isClean(); }
    /// Whether to close it would lose anything.
    bool isModified() const { return hasUnsavedEdits() || m_isFileLost; }
    const Origin& origin() const { return m_origin; }

    /// Replaces everything, and forgets the history.
    void reset(Pack pack, Origin origin);
    void markSaved(Origin origin);
    /// For a pack that is in no file as it stands.
    void markUnsaved() { m_history.resetClean(); }
    /// Whether the file was removed, or overwritten by something that has not been read.
    bool isFileLost() const { return m_isFileLost; }
    void setFileLost(bool lost);

    // Each of these is one undo step, called `name`.

    /// Swaps the current level for `edited`, without par and solution if it plays differently.
    void edit(LevelPtr edited, const QString& name);
    /// Changes what the current level says of itself.
    void annotate(const std::function<void(Annotations&)>& change, const QString& name);
    /// Swaps `count` levels from `first` on for `levels`, and takes the level at `current` in hand.
    void splice(int first, int count, std::vector<LevelPtr> levels, int current, const QString& name);
    /// Adds levels after the current one, and takes the first of them in hand. One without a chapter joins
    /// the current one's, and one whose id is taken loses it.
    void insertLevels(std::vector<LevelPtr> levels, const QString& name);
    void describePack(Description description, Extras extras, const QString& name);
    /// Takes what the file holds now, which is then saved. Undo brings back what was there before.
    void reload(Pack pack, Origin origin, const QString& name);

    /// Joins the step that `change` takes to the one before, of the same sort: typing is one step.
    void amend(const std::function<void()>& change);

Q_SIGNALS:
    /// `level()` is another: it was edited, or another was taken in hand.
    void levelChanged();
    /// Comes just before `levelChanged` if this is another level, not an edit of the same.
    void levelSwitched();
    void aboutToSplice(int first, int removed, int inserted);
    void spliced(int first, int removed, int inserted);
    void aboutToReset();
    void wasReset();
    /// The revision has risen.
    void changed();
    /// The origin, or whether there are unsaved changes.
    void fileStateChanged();

private:
    class Command;
    class SpliceCommand;
    class DescribeCommand;

    std::vector<LevelPtr> exchangeLevels(int first, int count, std::vector<LevelPtr> levels, int current);
    void noteChange();

    Pack m_pack;
    int m_current = 0;
    std::uint64_t m_revision = 0;
    bool m_amending = false;
    bool m_isFileLost = false;
    Origin m_origin;
    QUndoStack m_history;
};

} // namespace bw
