#include "app/cli/picture_input.h"

#include "core/io/wording.h"
#include "editor/picture/picture_reading.h"

#include <QRegularExpression>

namespace bw::cli {
namespace {

using picture::Hints;

Hints hintsFrom(const Arguments& arguments, const picture::Picture& picture) {
    Hints hints;
    hints.size = arguments.size("size");
    if (hints.size && !picture::canBeRead(*hints.size))
        throw UsageError{Cli::tr("A board in a picture is read if its sides are 2 to %1 cells.")
                             .arg(picture::longestSideRead)};
    if (!arguments.has("corners"))
        return hints;
    static const QRegularExpression separator(QStringLiteral(R"([\s,，;]+)"));
    const QStringList numbers = arguments.text("corners").split(separator, Qt::SkipEmptyParts);
    const QRectF reach =
        QRectF(picture.image.rect()).marginsAdded(QMarginsF(1, 1, 1, 1) * picture.image.width());
    QPolygonF corners;
    for (qsizetype i = 0; i + 1 < numbers.size(); i += 2) {
        bool hasX = false;
        bool hasY = false;
        const QPointF corner =
            QPointF(numbers[i].toDouble(&hasX), numbers[i + 1].toDouble(&hasY)) * picture.scale;
        if (hasX && hasY && std::isfinite(corner.manhattanLength()) && reach.contains(corner))
            corners << corner;
    }
    if (numbers.size() != 8 || corners.size() != 4 || !picture::BoardPlace{corners}.isSound())
        throw UsageError{Cli::tr("--corners needs X,Y for each of the board's four corners, in pixels, "
                                 "clockwise from its top left.")};
    hints.corners = corners;
    return hints;
}

/// A doubtful cell has a question mark after it.
void showReading(const picture::PictureReading& reading, double scale, Console& console) {
    QStringList numbers;
    for (const QPointF corner : reading.place.corners)
        numbers << QString::number(qRound(corner.x() / scale)) << QString::number(qRound(corner.y() / scale));
    console.tell(Cli::tr("The picture was read as with --corners %1 --size %2:")
                     .arg(numbers.join(u','), QString::fromStdString(sizeText(reading.place.size))));
    const std::vector<std::string> rows = reading.layout.rows();
    const std::size_t width = rows.front().size() / std::size_t(reading.place.size.columns);
    for (int row = 0; row < reading.place.size.rows; ++row) {
        std::string line;
        for (int column = 0; column < reading.place.size.columns; ++column)
            line += rows[std::size_t(row)].substr(std::size_t(column) * width, width) +
                    (reading.doubts.contains({row, column}) ? '?' : ' ');
        console.tell(QString::fromStdString(line.erase(line.find_last_not_of(' ') + 1)));
    }
}

} // namespace

Option cornersOption() {
    return {"corners", "X,Y,X,Y,X,Y,X,Y",
            Cli::tr("In a picture, the corners of the playing area in pixels, clockwise from its top left.")};
}

Result<InputLevel> levelInPicture(std::string_view bytes, const QString& file, const Arguments& arguments,
                                  Console& console) {
    const Result<picture::Picture> picture = picture::decodePicture(bytes);
    if (!picture)
        return picture.failure();
    const std::optional<picture::PictureReading> reading =
        readPicture(picture->image, hintsFrom(arguments, *picture));
    if (!reading)
        return error(
            phrase("no-puzzle-in-picture",
                   "No puzzle was found in the picture. If there is one, give its --corners and --size."));
    showReading(*reading, picture->scale, console);
    if (!reading->isSure())
        return error(
            phrase("picture-doubtful",
                   "That reading is doubtful, so it is not used. Give the board's --corners and --size, or "
                   "open the picture in the studio and correct it there."));
    const LevelPtr level = reading->layout.level();
    const Message goal =
        reading->layout.kind == picture::Layout::Kind::Tiles
            ? phrase("picture-tiles-goal", "The goal is taken to be the numbers in order, with the gap last.")
            : phrase("picture-goal", "The goal is taken to be A at %1.").with(*reading->layout.goal);
    console.tell(worded(goal));
    return InputLevel{file, 1, {}, level, level->validate(), {goal}};
}

} // namespace bw::cli
