#include "editor/pack/gallery/library.h"

#include "core/io/pack_file.h"
#include "core/io/wording.h"

#include <QCoreApplication>
#include <QDir>

namespace bw {
namespace {

/// The user edits the texts of their own language, and the English ones become the translation.
void localise(Description& description, std::string& chapter) {
    auto spoken = description.translations.extract(spokenLanguage());
    if (!spoken)
        return;
    Translation& texts = spoken.mapped();
    for (const auto& [written, translated] :
         {std::pair(&description.title, &texts.title), std::pair(&description.notes, &texts.notes),
          std::pair(&chapter, &texts.chapter)})
        if (!translated->empty())
            written->swap(*translated);
    description.translations["en"] = std::move(texts);
}

} // namespace

std::vector<Pack> builtInPacks() {
    std::vector<Pack> packs;
    for (const QFileInfo& file : QDir(QStringLiteral(":/levels")).entryInfoList(QDir::Files, QDir::Name)) {
        Pack& pack = packs.emplace_back(loadPack(file.filePath())->pack);
        std::string noChapter;
        localise(pack.description, noChapter);
        for (LevelPtr& level : pack.levels) {
            const std::shared_ptr<Level> copy = level->clone();
            localise(copy->annotations.description, copy->annotations.chapter);
            level = copy;
        }
    }
    return packs;
}

} // namespace bw
