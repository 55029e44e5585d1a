#pragma once

#include "core/design/suggestions.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QSpinBox;

namespace bw {

class ChangePreview;
class StudyBar;

enum class SuggestionKind : std::uint8_t { Harden, HardestStart, Arrange, Repair, Simplify };

/// Looks for changes to a valid level, and previews each as it is found.
class SuggestionDialog : public QDialog {
    Q_OBJECT

public:
    /// `length` is that of the level's shortest solution, if it is known.
    SuggestionDialog(SuggestionKind kind, LevelPtr level, std::optional<Length> length, SearchOptions options,
                     QWidget* parent = nullptr);

    /// Names the dialog and its undo step.
    static QString titleOf(SuggestionKind kind);

Q_SIGNALS:
    void applied(const bw::LevelPtr& level);

private:
    QString introduction() const;
    QString nothingFoundText(const Verdict& before) const;
    QString entryText(const Suggestion& suggestion) const;
    QLayout* makePreviews();
    void search();
    void showSuggestions(std::vector<Suggestion> suggestions);
    void showOutcome(const Suggestions& found);
    void listRemovals();
    std::optional<std::vector<Edit>> acceptedRemovals() const;
    const Suggestion* choice() const;
    void previewChoice();
    void apply();

    SuggestionKind m_kind;
    LevelPtr m_level;
    SearchOptions m_options;
    std::vector<Suggestion> m_suggestions;
    std::optional<Length> m_lengthBefore;
    /// All that Simplify found, in step with the list, where each can be declined.
    std::vector<Edit> m_removals;

    QSpinBox* m_edits;
    QListWidget* m_list;
    ChangePreview* m_before;
    ChangePreview* m_after;
    QPushButton* m_apply = nullptr;
    StudyBar* m_study;
};

} // namespace bw
