#pragma once

#include "editor/tools/tool.h"

#include <QObject>

#include <map>

namespace bw {

class Document;

/// The tools for the level in hand, and which of them is chosen.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Document& document, QObject* parent = nullptr);

    /// Adds a tool for every family.
    void addTool(std::unique_ptr<Tool> tool);
    /// Select first, then the family's own, then those added.
    std::vector<const Tool*> tools() const;
    const Tool* find(const QString& id) const;

    const Tool& current() const { return m_passing ? *m_passing : *m_current; }
    void choose(const QString& id);
    /// Picks one of the current tool's choices.
    void chooseVariant(std::size_t index);

    /// Takes a tool in hand for one use, after which Select is back. Its draft follows the pointer.
    void holdOnce(std::unique_ptr<Tool> tool);
    bool isHeldOnce() const { return m_passing != nullptr; }

Q_SIGNALS:
    /// `tools()` is another list.
    void toolsChanged();
    /// The current tool or its settings.
    void changed();

private:
    using Tools = std::vector<std::unique_ptr<Tool>>;

    void followLevel();

    Document& m_document;
    std::string_view m_kind;
    std::unique_ptr<Tool> m_select;
    std::map<std::string_view, Tools> m_familyTools;
    Tools m_addedTools;
    const Tool* m_current;
    std::unique_ptr<Tool> m_passing;
};

} // namespace bw
