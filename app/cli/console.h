#pragma once

#include "core/file/json_writer.h"
#include "core/model/diagnostic.h"
#include "core/search/search_options.h"

#include <QString>

#include <atomic>
#include <mutex>

namespace bw::cli {

/// In rising precedence, which is not the order of the exit codes.
enum class Outcome : std::uint8_t { Done, Limit, ClaimFails, BadInput };

/// Standard output, standard error and the exit code. Any thread may use it.
class Console {
public:
    Console();

    /// Lines for people. Control characters in them are made harmless.
    void print(const QStringList& lines);
    void print(const QString& line);
    void print(const json::Object& line);
    /// Exactly these bytes.
    void write(std::string_view bytes);
    /// Whether standard output has failed, so that further work is wasted.
    bool isBroken() const { return m_broken; }
    /// For the searches: raised once standard output has failed, and from now on by Ctrl-C or SIGTERM,
    /// which until then simply end the program.
    static const CancelToken& stopRequest();

    /// A line on standard error.
    void tell(const QString& message);
    /// Tells the problem with its place. It is for the caller to raise the outcome.
    void tell(const Diagnostic& problem, const QString& file);
    /// Tells the problem and raises BadInput.
    void fail(const Diagnostic& problem, const QString& file);

    /// A passing line on standard error, only if that is a terminal.
    void showProgress(const QString& line);
    bool showsProgress() const { return m_onTerminal; }

    void raise(Outcome outcome);
    int exitCode();

private:
    void clearProgress();

    std::mutex m_mutex;
    Outcome m_outcome = Outcome::Done;
    std::atomic<bool> m_broken = false;
    bool m_onTerminal = false;
    std::size_t m_progressWidth = 0;
};

} // namespace bw::cli
