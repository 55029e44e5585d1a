// Debian's Qt exports these for libstdc++'s types only.

#include <QByteArray>
#include <QProcess>

#include <string>

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), qsizetype(text.size())};
}

std::string QByteArray::toStdString() const {
    return {data(), std::size_t(size())};
}

// Qt could not call this library's function. So in this build `compare` ends a program, but not those that it
// has started.
void QProcess::setChildProcessModifier(const std::function<void()>& /*modifier*/) {}
