#include "editor/edit/inspector/own_keys_table.h"

#include "core/file/json_reader.h"
#include "core/file/json_syntax.h"
#include "core/file/json_writer.h"

#include <QHeaderView>

namespace bw {
namespace {

std::string jsonOfTyped(const QString& typed) {
    const std::string text = typed.toStdString();
    try {
        json::Source source(text);
        // It must still be within the limit of depth inside a level's piece.
        json::strict("[[[[[[[[" + text + "]]]]]]]]");
        return source.root().compact();
    } catch (const Refusal&) {
        return json::text(text);
    }
}

/// A text loses its quotes, unless it would then read as something else.
QString typedOfJson(const std::string& value) {
    if (!value.starts_with('"'))
        return QString::fromStdString(value);
    const std::string text = json::unescaped(value);
    const QString bare = QString::fromStdString(text);
    return jsonOfTyped(bare) == json::text(text) && !bare.contains(u'\n')
               ? bare
               : QString::fromStdString(json::text(text));
}

} // namespace

OwnKeysTable::OwnKeysTable(const QString& accessibleName, std::function<void(const Extras&)> apply)
    : QTableWidget(0, 2), m_apply(std::move(apply)) {
    setAccessibleName(accessibleName);
    setToolTip(
        tr("Keys of your own, kept in the file. A value is JSON or plain text. Empty a key to remove it."));
    setHorizontalHeaderLabels({tr("Own key (x-)"), tr("Value")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setEditTriggers(AllEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    connect(this, &QTableWidget::cellChanged, this, &OwnKeysTable::takeRow);
    fill();
}

void OwnKeysTable::showKeys(const Extras& extras) {
    if (std::exchange(m_extras, extras) != extras)
        fill();
}

void OwnKeysTable::fill() {
    constexpr int mostInSight = 6;
    const QSignalBlocker quiet(this);
    setRowCount(int(m_extras.size()) + 1);
    const auto write = [this](int row, int column, const QString& text) {
        model()->setData(model()->index(row, column), text);
    };
    for (int row = 0; row < rowCount(); ++row) {
        const bool isBlank = row == rowCount() - 1;
        write(row, 0, isBlank ? QString() : QString::fromStdString(m_extras[std::size_t(row)].name));
        write(row, 1, isBlank ? QString() : typedOfJson(m_extras[std::size_t(row)].json));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
                   std::min(rowCount(), mostInSight) * verticalHeader()->defaultSectionSize());
}

void OwnKeysTable::takeRow(int row) {
    Extras extras = m_extras;
    std::string name = item(row, 0)->text().trimmed().toStdString();
    const bool isNew = std::size_t(row) == extras.size();
    if (isNew && name.empty())
        return;
    if (isNew)
        extras.emplace_back();
    const auto key = extras.begin() + row;
    if (name != key->name && !name.empty() && !name.starts_with("x-"))
        name.insert(0, "x-");
    if (name.empty())
        extras.erase(key);
    else if (name == key->name || std::ranges::count(extras, name, &ExtraKey::name) == 0)
        *key = {name, jsonOfTyped(item(row, 1)->text()), name == key->name ? key->misspelling : std::nullopt};
    else
        extras = m_extras;
    if (extras != m_extras)
        m_apply(extras);
    fill();
}

} // namespace bw
