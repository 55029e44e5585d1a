#include "core/platform/interrupt.h"

#include <atomic>
#include <chrono>
#include <csignal>

namespace bw::platform {
namespace {

using InterruptClock = std::chrono::steady_clock;

/// timeout(1) signals a process and then its group, which is one request and not two.
constexpr std::chrono::milliseconds echoTime{100};

std::atomic<void (*)()> firstInterruptHandler = nullptr;
std::atomic<InterruptClock::time_point> firstInterruptTime;

void onInterrupt(int signal) {
    std::signal(signal, onInterrupt); // Windows forgets a handler once it has run.
    const InterruptClock::time_point now = InterruptClock::now();
    InterruptClock::time_point first;
    if (firstInterruptTime.compare_exchange_strong(first, now)) {
        firstInterruptHandler.load()();
    } else if (now - first > echoTime) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

void catchInterrupt(void (*onFirst)()) {
    if (firstInterruptHandler.exchange(onFirst))
        return;
    // A shell's background job ignores Ctrl-C, and must go on doing so.
    for (const int signal : {SIGINT, SIGTERM})
        if (std::signal(signal, onInterrupt) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

bool wasInterrupted() {
    return firstInterruptTime.load() != InterruptClock::time_point();
}

} // namespace bw::platform
