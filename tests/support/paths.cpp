#include "tests/support/paths.h"

namespace bw::testing {

QString sourcePath(const QString& relative) {
    return QString::fromUtf8(BLOCKWRIGHT_SOURCE_DIR "/") + relative;
}

QString programPath(const QString& name) {
    return QString::fromUtf8(BLOCKWRIGHT_BIN_DIR "/") + name;
}

} // namespace bw::testing
