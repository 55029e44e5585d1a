#pragma once

#include <QString>

namespace bw::testing {

/// Empty if the file cannot be read.
QByteArray bytesOfFile(const QString& path);
/// Throws if the file cannot be written.
void putFile(const QString& path, const QByteArray& bytes);

} // namespace bw::testing
