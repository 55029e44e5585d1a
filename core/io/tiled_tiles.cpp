#include "core/file/refusal.h"
#include "core/file/text.h"
#include "core/io/tiled_element.h"

#include <QByteArray>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include <charconv>

// The tiles of a layer, in each of the encodings that Tiled saves.
namespace bw::tiled {
namespace {

constexpr int largestMap = 2048;

/// Whether the stream, with zlib's header or gzip's, exactly fills `bytes`.
bool inflateInto(QByteArray& bytes, QByteArray packed) {
    constexpr int eitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = uInt(bytes.size());
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole;
}

/// Empty if the data is damaged.
std::vector<Gid> tilesInBase64(const Element& layer, std::size_t count) {
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(layer.content));
    const std::string compression = layer.text("compression");
    const std::size_t size = count * sizeof(Gid);
    QByteArray bytes = compression.empty() ? packed : QByteArray(qsizetype(size), '\0');
    const bool isWhole = compression.empty()     ? std::size_t(bytes.size()) == size
                         : compression == "zstd" ? ZSTD_decompress(bytes.data(), size, packed.data(),
                                                                   std::size_t(packed.size())) == size
                                                 : inflateInto(bytes, packed);
    if (!isWhole)
        return {};
    std::vector<Gid> tiles(count);
    qFromLittleEndian<Gid>(bytes.data(), qsizetype(count), tiles.data());
    return tiles;
}

/// Empty if the data is damaged, or longer than `count`.
std::vector<Gid> tilesInCsv(std::string_view rest, std::size_t count) {
    std::vector<Gid> tiles;
    while (!(rest = trimmed(rest, " \t\n,")).empty()) {
        const auto [stop, fault] = std::from_chars(&rest.front(), &rest.back() + 1, tiles.emplace_back());
        if (fault != std::errc() || tiles.size() > count)
            return {};
        rest.remove_prefix(std::size_t(stop - rest.data()));
    }
    return tiles;
}

std::vector<std::string> csvRows(Size size, std::span<const Gid> tiles) {
    std::vector<std::string> rows(std::size_t(size.rows));
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        std::string& row = rows[std::size_t(size.cellAt(i).row)];
        row.append(row.empty() ? "" : ",").append(std::to_string(tiles[i]));
    }
    return rows;
}

} // namespace

Size sizeOf(const Element& layer) {
    return {int(layer.integer("height", 1, largestMap)), int(layer.integer("width", 1, largestMap))};
}

std::vector<Gid> tilesOf(const Element& layer) {
    const Size size = sizeOf(layer);
    std::vector<Gid> tiles = layer.text("encoding") == "base64" ? tilesInBase64(layer, size.area())
                                                                : tilesInCsv(layer.content, size.area());
    if (tiles.size() != size.area())
        refuse(phrase("map-damaged-tiles", "The data of the layer \"%1\" is not its %2×%3 tiles.")
                   .with(excerpt(layer.text("name")), size.rows, size.columns),
               layer.line);
    return tiles;
}

void setTiles(Element& layer, Size size, std::span<const Gid> tiles) {
    layer.setNumber("width", size.columns).setNumber("height", size.rows).remove({"encoding", "compression"});
    layer.content = joined(csvRows(size, tiles), ",");
}

std::vector<std::string> csvRowsOf(const Element& layer) {
    return csvRows(sizeOf(layer), tilesOf(layer));
}

} // namespace bw::tiled
