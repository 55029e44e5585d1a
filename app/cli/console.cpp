#include "app/cli/console.h"

#include "app/cli/arguments.h"
#include "core/io/wording.h"
#include "core/platform/interrupt.h"
#include "core/platform/system.h"

#include <cstdio>

namespace bw::cli {
namespace {

bool put(std::FILE* stream, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

} // namespace

Console::Console() : m_onTerminal(platform::isTerminal(stderr)) {
    platform::useBinaryStreams();
}

void Console::print(const QStringList& lines) {
    std::string bytes;
    for (const QString& line : lines)
        bytes.append(withoutControls(line).toStdString()).append(1, '\n');
    write(bytes);
}

void Console::print(const QString& line) {
    print(QStringList(line));
}

void Console::print(const json::Object& line) {
    write(line.line() + '\n');
}

void Console::write(std::string_view bytes) {
    {
        const std::scoped_lock lock(m_mutex);
        clearProgress();
        if (m_broken || put(stdout, bytes))
            return;
        m_broken = true;
    }
    stopRequest().cancel();
    tell(Cli::tr("Standard output cannot be written."));
    raise(Outcome::BadInput);
}

const CancelToken& Console::stopRequest() {
    static const CancelToken& token = *new CancelToken; // A signal may still come while the program ends.
    platform::catchInterrupt([] { token.cancel(); });
    return token;
}

void Console::tell(const QString& message) {
    const std::scoped_lock lock(m_mutex);
    clearProgress();
    put(stderr, withoutControls(message).toStdString() + '\n');
}

void Console::tell(const Diagnostic& problem, const QString& file) {
    const QString text = worded(problem, file == u'-' ? Cli::tr("standard input") : file);
    tell(problem.severity == Severity::Warning ? Cli::tr("warning: %1").arg(text) : text);
}

void Console::fail(const Diagnostic& problem, const QString& file) {
    tell(problem, file);
    raise(Outcome::BadInput);
}

void Console::showProgress(const QString& line) {
    if (!m_onTerminal)
        return;
    const std::scoped_lock lock(m_mutex);
    clearProgress();
    const std::string bytes = withoutControls(line).toStdString();
    put(stderr, bytes);
    // No character is wider than its bytes, so this many spaces wipe the line on any terminal.
    m_progressWidth = bytes.size();
}

void Console::clearProgress() {
    if (m_progressWidth > 0)
        put(stderr, '\r' + std::string(std::exchange(m_progressWidth, 0), ' ') + '\r');
}

void Console::raise(Outcome outcome) {
    const std::scoped_lock lock(m_mutex);
    m_outcome = std::max(m_outcome, outcome);
}

int Console::exitCode() {
    constexpr std::array codes{0, 3, 1, 2};
    const std::scoped_lock lock(m_mutex);
    clearProgress();
    return codes[std::size_t(m_outcome)];
}

} // namespace bw::cli
