#pragma once

#include "editor/edit/tools/tool.h"

#include <QObject>

#include <map>

namespace bw {

class Document;

/// The tools for the level in hand, which of them is chosen, and the symmetry that they draw with.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Document& document, QObject* parent = nullptr);

    /// Adds a tool for every family, to the last group.
    void addTool(std::unique_ptr<Tool> tool);
    /// Select first, then the family's own, then those that every family has.
    std::vector<const ToolGroup*> groups() const;
    std::vector<const Tool*> tools() const;
    const Tool* find(const QString& id) const { return toolNamed(id); }

    const Tool& current() const { return m_passing ? *m_passing : *m_current; }
    void choose(const QString& id);
    /// Picks one of the current tool's choices.
    void chooseVariant(std::size_t index);
    /// False if the current tool holds nothing to turn.
    bool turnStamp(Turn turn);

    /// Takes a tool in hand for one use, after which Select is back. Its draft follows the pointer.
    void holdOnce(std::unique_ptr<Tool> tool);
    bool isHeldOnce() const { return m_passing != nullptr; }

    /// Horizontal mirrors left and right.
    Qt::Orientations symmetry() const { return m_symmetry; }
    void setSymmetry(Qt::Orientation orientation, bool isOn);
    /// What a tool makes of a gesture and its mirror images.
    Draft use(const Tool& tool, Gesture gesture) const;

Q_SIGNALS:
    /// `tools()` is another list.
    void toolsChanged();
    /// The current tool or its settings.
    void changed();

private:
    Tool* toolNamed(const QString& id) const;
    void followLevel();

    Document& m_document;
    std::string_view m_kind;
    ToolGroup m_selecting;
    std::map<std::string_view, std::vector<ToolGroup>> m_familyGroups;
    ToolGroup m_annotating;
    Tool* m_current;
    std::unique_ptr<Tool> m_passing;
    Qt::Orientations m_symmetry;
};

} // namespace bw
