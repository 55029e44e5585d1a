#include "app/studio/workbench.h"

#include "app/studio/session.h"
#include "editor/base/style/actions.h"
#include "editor/base/style/labels.h"
#include "editor/edit/canvas/backdrop.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/canvas/level_editor.h"
#include "editor/edit/inspector/level_inspector.h"
#include "editor/edit/inspector/misspelling_bar.h"
#include "editor/edit/inspector/remarks_bar.h"
#include "editor/edit/inspector/verdict_bar.h"
#include "editor/pack/pack_panel.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QInputMethodQueryEvent>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>

namespace bw {
namespace {

/// A list that can be renamed in place asks for the input method, which would then take the tools' letters.
/// The field that it opens for renaming still gets it.
class InputMethodGuard : public QObject {
public:
    explicit InputMethodGuard(QWidget* list) : QObject(list) { list->installEventFilter(this); }

private:
    bool eventFilter(QObject* /*list*/, QEvent* event) override {
        if (event->type() != QEvent::InputMethodQuery)
            return false;
        static_cast<QInputMethodQueryEvent*>(event)->setValue(Qt::ImEnabled, false);
        return true;
    }
};

} // namespace

Workbench::Workbench(Session& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_topBar(makeToolBar(tr("Main commands"))),
      m_remarks(new RemarksBar),
      m_splitter(new QSplitter),
      m_packPanel(new PackPanel({session.document, session.verdict, session.settings, session.cache})),
      m_modes(new ModeStack(session)),
      m_tabs(new QTabWidget),
      m_verdictBar(new VerdictBar(session.verdict, session.draftVerdict)),
      m_designMenu(new QMenu(tr("&Design"), this)),
      m_toast(new Toast(m_modes)),
      m_backdrop(new Backdrop(session.document, this)) {
    canvas().addOverlay(m_backdrop);
    auto* inspector = new LevelInspector(session.document, canvas().selection(), session.verdict);
    addTab(inspector, tr("Inspector"));
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setMinimumWidth(fontMetrics().height() * 14);

    m_splitter->addWidget(m_packPanel);
    m_splitter->addWidget(m_modes);
    m_splitter->addWidget(m_tabs);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_topBar);
    column->addWidget(makeRule());
    column->addWidget(m_remarks);
    column->addWidget(m_splitter, 1);
    auto* misspellings = new MisspellingBar(session.document, this);
    column->addWidget(misspellings);
    column->addWidget(makeRule());
    column->addWidget(m_verdictBar);
    m_verdictBar->layout()->addWidget(m_packPanel->makeIntentFlag());
    restoreLayout();
    for (QAbstractItemView* list : m_packPanel->findChildren<QAbstractItemView*>())
        new InputMethodGuard(list);

    connect(inspector, &LevelInspector::problemChosen, this, &Workbench::reveal);
    connect(m_verdictBar, &VerdictBar::problemChosen, this, &Workbench::reveal);
    connect(misspellings, &MisspellingBar::refused, this, &Workbench::notify);
    connect(&canvas(), &Canvas::draftChanged, &session.draftVerdict, &LiveVerdict::follow);
    session.draftVerdict.follow(nullptr); // The last workbench may have gone in the middle of a paste.
    connect(m_modes, &ModeStack::modeChanged, this, &Workbench::followMode);
    connect(m_modes, &ModeStack::blindChanged, this, &Workbench::followMode);
    connect(m_modes, &ModeStack::notice, this, &Workbench::notify);
    connect(m_packPanel, &PackPanel::notice, this, &Workbench::notify);
    connect(m_packPanel, &PackPanel::blankLevelAdded, this, [this] { m_modes->setMode(Mode::Edit); });
    connect(&session.document, &Document::wasReset, m_remarks, &QWidget::hide);
}

Workbench::~Workbench() {
    // What was added later refers to what was there before it.
    while (!children().isEmpty())
        delete children().constLast();
}

Document& Workbench::document() {
    return m_session.document;
}

SolverSettings& Workbench::solverSettings() {
    return m_session.settings;
}

LiveVerdict& Workbench::liveVerdict() {
    return m_session.verdict;
}

SolveCache& Workbench::solveCache() {
    return m_session.cache;
}

Canvas& Workbench::canvas() {
    return m_modes->editor().canvas();
}

ToolBox& Workbench::tools() {
    return m_modes->editor().tools();
}

void Workbench::addTab(QWidget* page, const QString& title) {
    m_tabs->addTab(page, title);
}

void Workbench::showTab(QWidget* page) {
    if (m_modes->mode() == Mode::Play)
        m_modes->setMode(Mode::Edit);
    m_tabs->show();
    m_tabs->setCurrentWidget(page);
}

void Workbench::reveal(Cell cell) {
    m_modes->setMode(Mode::Edit);
    canvas().reveal(cell);
}

void Workbench::notify(const QString& text) {
    // Clear of the hint line, or of the caption and the playback controls.
    m_toast->say(text, fontMetrics().height() * (m_modes->mode() == Mode::Solution ? 10 : 4));
}

void Workbench::followMode() {
    m_verdictBar->setHidden(m_modes->isBlind());
    if (m_modes->mode() == Mode::Edit) {
        if (m_panelsInEdit)
            setPanels(*std::exchange(m_panelsInEdit, std::nullopt));
        return;
    }
    if (!m_panelsInEdit)
        m_panelsInEdit = panels();
    // A replay that Insight or an intent began keeps that page beside it.
    const bool plays = m_modes->mode() == Mode::Play;
    setPanels({plays || m_panelsInEdit->pack, plays || m_panelsInEdit->tabs || m_tabs->currentIndex() == 0});
}

Workbench::Panels Workbench::panels() const {
    return {m_packPanel->isHidden(), m_tabs->isHidden()};
}

void Workbench::setPanels(Panels hidden) {
    m_packPanel->setHidden(hidden.pack);
    m_tabs->setHidden(hidden.tabs);
}

void Workbench::rememberLayout() {
    const Panels hidden = m_panelsInEdit.value_or(panels());
    Preferences& preferences = m_session.preferences;
    preferences.setLayout("panels", m_splitter->saveState());
    preferences.setLayout("pack", hidden.pack ? "hidden" : "");
    preferences.setLayout("tabs", hidden.tabs ? "hidden" : "");
}

void Workbench::restoreLayout() {
    const Preferences& preferences = m_session.preferences;
    if (!m_splitter->restoreState(preferences.layout("panels")))
        m_splitter->setSizes({230, 750, 300});
    setPanels({!preferences.layout("pack").isEmpty(), !preferences.layout("tabs").isEmpty()});
}

} // namespace bw
