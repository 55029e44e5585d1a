#include "editor/edit/canvas/level_editor.h"

#include "editor/base/style/actions.h"
#include "editor/base/style/labels.h"
#include "editor/document/document.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/canvas/selection_actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace bw {
namespace {

QLabel* makeGroupHeading(const QString& name) {
    QLabel* heading = makePlainLabel(name);
    embolden(*heading);
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setContentsMargins(4, 5, 0, 0);
    return heading;
}

} // namespace

LevelEditor::LevelEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      m_tools(document),
      m_canvas(new Canvas(document, m_tools)),
      m_selectionActions(new SelectionActions(document, m_tools, *m_canvas, m_canvas)),
      m_toolBar(makeToolBar(tr("Tools"), 18)),
      m_choiceBar(makeToolBar(tr("Tool options"))),
      m_colourBar(makeToolBar(tr("Team of new pieces"))),
      m_hint(makePlainLabel()),
      m_menu(new QMenu(tr("&Tools"), this)),
      m_toolActions(new QActionGroup(this)),
      m_choiceActions(new QActionGroup(this)),
      m_symmetryActions(new QActionGroup(this)) {
    QLabel* readout = makePlainLabel();
    readout->setForegroundRole(QPalette::PlaceholderText);
    readout->setAccessibleName(tr("Row and column"));
    connect(m_canvas, &Canvas::readoutChanged, readout, &QLabel::setText);
    m_symmetryActions->setExclusive(false);
    addSymmetry("mirror-horizontal", tr("Mirror Left and Right"), Qt::Horizontal);
    addSymmetry("mirror-vertical", tr("Mirror Top and Bottom"), Qt::Vertical);
    QToolBar* transforms = makeToolBar(tr("Mirror, flip and rotate"));
    for (QAction* action : m_symmetryActions->actions())
        addButton(*transforms, action);
    transforms->addSeparator();
    for (QAction* action : std::as_const(m_selectionActions->transforms))
        addButton(*transforms, action);

    // The row keeps its height with or without choices, so the board never jumps under the pointer.
    auto* choiceRow = new QHBoxLayout;
    choiceRow->setContentsMargins(4, 0, 4, 0);
    choiceRow->addStrut(38);
    choiceRow->addWidget(m_choiceBar);
    choiceRow->addStretch();
    choiceRow->addWidget(transforms);
    m_choiceBar->setMaximumHeight(38);

    auto* hintRow = new QHBoxLayout;
    hintRow->setContentsMargins(8, 3, 8, 3);
    hintRow->setSpacing(12);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setWordWrap(true);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    hintRow->addWidget(m_hint, 1);
    hintRow->addWidget(readout);

    auto* column = new QVBoxLayout;
    column->addLayout(choiceRow);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_canvas, 1);
    middle->addWidget(m_colourBar);
    m_colourBar->setOrientation(Qt::Vertical);
    m_colourBar->hide();
    column->addLayout(middle, 1);
    column->addLayout(hintRow);

    m_toolBar->setOrientation(Qt::Vertical);
    m_toolBar->layout()->setSpacing(0);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_toolBar);
    whole->addLayout(column, 1);
    setFocusProxy(m_canvas);

    m_toolActions->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    connect(&m_tools, &ToolBox::toolsChanged, this, &LevelEditor::rebuildTools);
    connect(&m_tools, &ToolBox::changed, this, &LevelEditor::showCurrentTool);
    const auto followTeams = [this, &document] { showColours(*document.level()); };
    connect(&m_tools, &ToolBox::changed, this, followTeams);
    connect(&document, &Document::levelChanged, this, followTeams);
    connect(m_canvas, &Canvas::menuAsked, this, &LevelEditor::showCanvasMenu);
    qApp->installEventFilter(this);
    rebuildTools();
    followTeams();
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
    if (!event->spontaneous()) {
        m_canvas->selection().set(std::nullopt);
        m_canvas->gestures().cancel();
    }
    setActive(false);
}

bool LevelEditor::eventFilter(QObject* watched, QEvent* event) {
    // A button that a menu closed over is not told when the pointer leaves it.
    if (event->type() == QEvent::Enter && watched->isWidgetType())
        for (QToolButton* button : m_toolBar->findChildren<QToolButton*>())
            if (button != watched && button->underMouse()) {
                button->setAttribute(Qt::WA_UnderMouse, false);
                button->update();
            }
    return false;
}

void LevelEditor::showCanvasMenu(QPoint point) {
    auto* menu = new QMenu(this);
    menu->setObjectName("canvas-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_selectionActions->transforms);
    menu->addSeparator();
    menu->addActions({m_selectionActions->cut, m_selectionActions->copy, m_selectionActions->remove});
    menu->popup(point);
}

void LevelEditor::showColours(const Level& level) {
    ToolChoices* const colours = m_tools.current().colours(level);
    m_colourBar->setVisible(colours != nullptr);
    if (!colours)
        return;
    if (m_colourBar->actions().isEmpty()) {
        auto* group = new QActionGroup(this);
        for (std::size_t i = 0; i < colours->all.size(); ++i) {
            QAction* action =
                makeAction(group, {QStringLiteral("colour-%1").arg(i + 1), colours->all[i].name},
                           [colours, i] { colours->current = i; });
            action->setIcon(colours->all[i].icon);
            action->setCheckable(true);
            addButton(*m_colourBar, group->addAction(action));
        }
    }
    m_colourBar->actions().at(qsizetype(colours->current))->setChecked(true);
}

void LevelEditor::setActive(bool active) {
    m_toolActions->setEnabled(active);
    m_choiceActions->setEnabled(active);
    m_symmetryActions->setEnabled(active);
    m_selectionActions->setActive(active);
}

void LevelEditor::addSymmetry(const QString& id, const QString& name, Qt::Orientation orientation) {
    QAction* action = m_symmetryActions->addAction(makeAction(m_symmetryActions, {id, name, id}, {}));
    action->setCheckable(true);
    connect(action, &QAction::toggled, this,
            [this, orientation](bool isOn) { m_tools.setSymmetry(orientation, isOn); });
}

void LevelEditor::addTool(const ToolInfo& info) {
    QAction* action =
        makeAction(m_toolActions, {"tool-" + info.id, info.name, info.id, {info.key}}, [this, id = info.id] {
            m_tools.choose(id);
            showCurrentTool();
            m_canvas->setFocus();
        });
    action->setCheckable(true);
    m_toolActions->addAction(action);
    QToolButton* button = addButton(*m_toolBar, action, Qt::ToolButtonTextBesideIcon);
    button->setAccessibleDescription(info.hint);
    button->setFixedHeight(std::max(fontMetrics().height(), m_toolBar->iconSize().height()) + 6);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_toolBar->layout()->setAlignment(button, {});
    m_menu->addAction(action);
}

void LevelEditor::rebuildTools() {
    qDeleteAll(m_toolActions->actions());
    qDeleteAll(m_toolBar->actions());
    m_menu->clear();
    for (const ToolGroup* group : m_tools.groups()) {
        if (!group->name.isEmpty())
            m_toolBar->addWidget(makeGroupHeading(group->name));
        for (const std::unique_ptr<Tool>& tool : group->tools)
            addTool(tool->info());
        m_menu->addSeparator();
    }
    m_menu->addActions(m_symmetryActions->actions());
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
        addButton(*m_choiceBar, action,
                  m_shownChoices->areNamed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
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

    const QString own = m_shownChoices ? m_shownChoices->all[m_shownChoices->current].hint : QString();
    m_hint->setText(own.isEmpty() ? info.hint : own);
}

} // namespace bw
