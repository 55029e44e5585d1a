#include "editor/edit/inspector/level_inspector.h"

#include "core/analysis/claims.h"
#include "core/families.h"
#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/base/style/verdict_words.h"
#include "editor/document/document.h"
#include "editor/edit/inspector/mark_inspector.h"
#include "editor/edit/inspector/own_keys_editor.h"
#include "editor/edit/inspector/problem_list.h"
#include "editor/edit/tools/family_editor.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace bw {

LevelInspector::LevelInspector(Document& document, Selection& selection, LiveVerdict& verdict,
                               QWidget* parent)
    : QWidget(parent), m_document(document) {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);

    const auto addForEachFamily = [&](auto make) {
        for (const std::string_view kind : familyKinds)
            column->addWidget(
                m_familyInspectors.emplace(kind, (familyEditorFor(kind).*make)(document, selection))->second);
    };
    addForEachFamily(&FamilyEditor::makeInspector);
    column->addWidget(new MarkInspector(document, selection));
    addForEachFamily(&FamilyEditor::makeRulesInspector);
    column->setSpacing(0);

    m_levelForm = addSection(*panel, tr("Level"));
    m_level.emplace(*m_levelForm, document, "level", [this](const Description& description) {
        m_document.annotate([&](Annotations& annotations) { annotations.description = description; },
                            tr("Describe Level"));
    });
    addSizeFields(*m_levelForm);
    m_claims = makePlainLabel();
    m_claims->setWordWrap(true);
    m_levelForm->addRow(tr("Stored"), m_claims);
    m_pack.emplace(*addSection(*panel, tr("Pack")), document, "pack", [this](Description description) {
        m_document.describePack(std::move(description), m_document.pack().extras, tr("Describe Pack"));
    });
    column->addWidget(new OwnKeysEditor(document, selection));
    column->addStretch();
    alignLabels(*panel);

    auto* scroller = new QScrollArea;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    // Problems come and go at the foot, where they push no field from under the pointer.
    auto* problems = new ProblemList(verdict);
    connect(problems, &ProblemList::cellChosen, this, &LevelInspector::problemChosen);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(scroller, 1);
    whole->addWidget(problems);

    setAccessibleName(tr("Inspector"));
    connect(&document, &Document::levelSwitched, this, &LevelInspector::refresh);
    connect(&document, &Document::changed, this, &LevelInspector::refresh);
    refresh();
}

void LevelInspector::addSizeFields(QFormLayout& form) {
    const auto resizeBoard = [this] {
        const Size size{m_rows->value(), m_columns->value()};
        if (size != m_document.level()->size())
            m_document.edit(m_document.level()->transformed(Transform::resize(size)), tr("Resize Board"));
    };
    m_rows = makeNumberField(tr("Rows"), resizeBoard);
    m_columns = makeNumberField(tr("Columns"), resizeBoard);
    form.addRow(tr("Rows"), m_rows);
    form.addRow(tr("Columns"), m_columns);
}

void LevelInspector::refresh() {
    const Level& level = *m_document.level();
    for (const auto& [kind, inspector] : m_familyInspectors)
        inspector->setVisible(kind == level.kind());
    m_level->show(level.annotations.description, level.annotations.chapter);
    m_pack->show(m_document.pack().description);
    const int longest = familyEditorFor(level.kind()).longestSide();
    showNumber(*m_rows, level.size().rows, 1, longest);
    showNumber(*m_columns, level.size().columns, 1, longest);

    QStringList claims;
    for (const auto& [metric, length] : level.annotations.par.lengths)
        claims.append(VerdictWords::par(length, metric));
    if (const StoredSolution& solution = level.annotations.solution)
        claims.append(tr("Solution: %1").arg(lengthText(Length(solution->moves.size()), solution->metric)));
    m_claims->setText(claims.join('\n'));
    m_levelForm->setRowVisible(m_claims, !claims.isEmpty());
}

} // namespace bw
