#include "app/studio/manual.h"

#include "core/io/wording.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace bw {
namespace {

constexpr int fileNameRole = Qt::UserRole;

QString manualPage(const QString& fileName) {
    const QString translated =
        QStringLiteral(":/manual/%1/%2").arg(QString::fromStdString(spokenLanguage()), fileName);
    QFile file(QFile::exists(translated) ? translated : ":/manual/" + fileName);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Those that a user needs come first.
QStringList manualPageNames() {
    QStringList names{"guide.md",   "playing.md",      "designing.md", "packs.md",
                      "sharing.md", "rules.md",        "formats.md",   "command-line.md",
                      "tiled.md",   "in-your-game.md", "installing.md"};
    names += QDir(":/manual").entryList({"*.md"});
    names.removeDuplicates();
    return names;
}

/// Markdown's tables come with double rules and no padding.
void loosenTables(const QTextDocument& text, const QBrush& rule) {
    for (QTextFrame* frame : text.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(rule);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
}

class PageView : public QTextBrowser {
    /// Screenshots are wider than the page.
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        constexpr int widest = 680;
        QImage picture(":/manual/images/" + name.fileName());
        if (picture.width() > widest) {
            picture = picture.scaledToWidth(int(widest * devicePixelRatio()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
        }
        return picture;
    }
};

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), m_contents(new QListWidget), m_page(new PageView) {
    setWindowTitle(tr("Manual"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFixedWidth(fontMetrics().height() * 11);
    m_contents->setWordWrap(true);
    m_contents->setSpacing(2);
    for (const QString& name : manualPageNames())
        (new QListWidgetItem(manualPage(name).section(u'\n', 0, 0).mid(2).trimmed(), m_contents))
            ->setData(fileNameRole, name);
    m_page->setAccessibleName(tr("Page"));
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(16);

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_contents);
    row->addWidget(m_page, 1);
    resize(980, 640);

    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_page->setMarkdown(manualPage(item->data(fileNameRole).toString()));
        loosenTables(*m_page->document(), palette().placeholderText());
    });
    connect(m_page, &QTextBrowser::anchorClicked, this, &Manual::follow);
    m_contents->setCurrentRow(0);
}

void Manual::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    if (const qsizetype row = manualPageNames().indexOf(link.fileName()); row >= 0)
        m_contents->setCurrentRow(int(row));
    if (link.hasFragment())
        scrollToHeading(link.fragment());
}

void Manual::scrollToHeading(const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QTextDocument& text = *m_page->document();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() != 0 &&
            block.text().toLower().remove(punctuation).replace(u' ', u'-') == anchor)
            m_page->verticalScrollBar()->setValue(int(text.documentLayout()->blockBoundingRect(block).top()));
}

} // namespace bw
