#include "editor/render/export/steps_picture.h"

#include "core/platform/memory_limit.h"
#include "editor/render/drawing.h"
#include "editor/render/export/booklet.h"
#include "editor/render/export/paper.h"
#include "editor/render/export/printed_moves.h"
#include "editor/render/timeline.h"

#include <QBuffer>

namespace bw {

QByteArray stepsPicture(const ExportedLevel& exported, const ExportRequest& request) {
    constexpr int pixels = 1080;
    constexpr QSizeF roll(300, 1e6);
    constexpr double margin = 12 * Paper::point;
    const Timeline timeline(exported.level, exported.verdict->moves);
    const auto paintOn = [&](QImage& picture) {
        Paper paper(picture, roll, margin);
        paper.write(plainLine(exported.level->annotations.description.title), Paper::Type::Chapter, 2);
        paper.write(summaryOf(*exported.verdict), Paper::Type::Aside, 2);
        paper.skip(Paper::gap / 2);
        if (exported.verdict->length)
            printDiagrams(paper, timeline,
                          [&] { return request.proceed({ExportProgress::Stage::Painting, 0, 1}); });
        return (paper.rest().top() + margin) / Paper::point * pixels / roll.width();
    };
    // The first time is only to measure.
    QImage picture(pixels, 1, QImage::Format_RGB32);
    const int height = int(paintOn(picture));
    platform::requireRoom(std::size_t(pixels) * std::size_t(height) * 6);
    picture = QImage(pixels, height, QImage::Format_RGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    paintOn(picture);
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace bw
