#pragma once

#include "editor/render/export/colour_table.h"

struct GifFileType;

namespace bw {

/// Writes a looping GIF in memory, keeping of each frame only what has changed. Throws std::bad_alloc.
class GifWriter {
public:
    /// The samples settle the size and the colours. They, and each frame, are in Format_RGB32.
    explicit GifWriter(const std::vector<QImage>& samples);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void add(const QImage& frame, int centiseconds);
    QByteArray finish();

private:
    QRect changedPart(const QImage& frame) const;

    ColourTable m_table;
    QImage m_previous;
    QByteArray m_bytes;
    GifFileType* m_file = nullptr;
};

} // namespace bw
