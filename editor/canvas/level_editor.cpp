#include "editor/canvas/level_editor.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/selection_actions.h"
#include "editor/style/actions.h"
#include "editor/style/labels.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace bw {

LevelEditor::LevelEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      m_tools(document),
      m_canvas(new Canvas(document, m_tools)),
      m_selectionActions(new SelectionActions(document, m_tools, *m_canvas, m_canvas)),
      m_toolBar(makeToolBar(tr("Tools"), 24)),
      m_choiceBar(makeToolBar(tr("Tool options"))),
      m_toolName(makePlainLabel()),
      m_hint(new ElidedLabel),
      m_menu(new QMenu(tr("&Tools"), this)),
      m_toolActions(new QActionGroup(this)),
      m_choiceActions(new QActionGroup(this)) {
    QLabel* readout = makePlainLabel();
    readout->setForegroundRole(QPalette::PlaceholderText);
    readout->setAccessibleName(tr("Row and column"));
    connect(m_canvas, &Canvas::readoutChanged, readout, &QLabel::setText);
    QToolBar* transforms = makeToolBar(tr("Flip and rotate"));
    for (QAction* action : std::as_const(m_selectionActions->transforms))
        addButton(*transforms, action);

    auto* toolRow = new QHBoxLayout;
    toolRow->setContentsMargins(4, 2, 4, 0);
    toolRow->addWidget(m_toolBar, 1);
    toolRow->addWidget(readout);
    toolRow->addSpacing(8);
    toolRow->addWidget(transforms);

    // The row keeps its height with or without choices, so the board never jumps under the pointer.
    embolden(*m_toolName);
    m_toolName->setFixedHeight(38);
    auto* choiceRow = new QHBoxLayout;
    choiceRow->setContentsMargins(12, 0, 8, 0);
    choiceRow->setSpacing(8);
    choiceRow->addWidget(m_toolName);
    choiceRow->addWidget(m_choiceBar);
    choiceRow->addWidget(m_hint, 1);
    m_choiceBar->setMaximumHeight(m_toolName->height());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(toolRow);
    column->addLayout(choiceRow);
    column->addWidget(makeRule());
    column->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);

    m_toolActions->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    connect(&m_tools, &ToolBox::toolsChanged, this, &LevelEditor::rebuildTools);
    connect(&m_tools, &ToolBox::changed, this, &LevelEditor::showCurrentTool);
    rebuildTools();
    setActive(false);
}

LevelEditor::~LevelEditor() {
    // Before the tool box that it refers to.
    delete m_canvas;
}

void LevelEditor::showEvent(QShowEvent* /*event*/) {
    setActive(true);
}

void LevelEditor::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        m_canvas->selection().set(std::nullopt);
    setActive(false);
}

void LevelEditor::setActive(bool active) {
    m_toolActions->setEnabled(active);
    m_choiceActions->setEnabled(active);
    m_selectionActions->setActive(active);
}

void LevelEditor::rebuildTools() {
    qDeleteAll(m_toolActions->actions());
    m_menu->clear();
    for (const Tool* tool : m_tools.tools()) {
        const ToolInfo& info = tool->info();
        QAction* action = makeAction(m_toolActions, {"tool-" + info.id, info.name, info.id, {info.key}},
                                     [this, id = info.id] {
                                         m_tools.choose(id);
                                         showCurrentTool();
                                         m_canvas->setFocus();
                                     });
        action->setCheckable(true);
        m_toolActions->addAction(action);
        addButton(*m_toolBar, action)->setAccessibleDescription(info.hint);
        m_menu->addAction(action);
    }
    m_menu->addSeparator();
    rebuildChoices();
    showCurrentTool();
}

void LevelEditor::rebuildChoices() {
    qDeleteAll(m_choiceActions->actions());
    m_shownChoices = m_tools.current().info().choices.get();
    m_choiceBar->setVisible(m_shownChoices != nullptr);
    for (std::size_t i = 0; m_shownChoices && i < m_shownChoices->all.size(); ++i) {
        const ToolChoices::Choice& choice = m_shownChoices->all[i];
        QAction* action = makeAction(m_choiceActions,
                                     {QStringLiteral("choice-%1").arg(i + 1), choice.name, {}, {choice.key}},
                                     [this, i] { m_tools.chooseVariant(i); });
        action->setIcon(choice.icon);
        action->setCheckable(true);
        m_choiceActions->addAction(action);
        addButton(*m_choiceBar, action);
        m_menu->addAction(action);
    }
}

void LevelEditor::showCurrentTool() {
    const ToolInfo& info = m_tools.current().info();
    for (QAction* action : m_toolActions->actions())
        action->setChecked(action->objectName() == "tool-" + info.id);
    if (info.choices.get() != m_shownChoices)
        rebuildChoices();
    if (m_shownChoices)
        m_choiceActions->actions().at(qsizetype(m_shownChoices->current))->setChecked(true);
    m_toolName->setText(info.name);
    m_hint->setText(info.hint);
}

} // namespace bw
