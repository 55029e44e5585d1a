#pragma once

namespace bw::platform {

/// From now on Ctrl-C or SIGTERM calls `onFirst`, which may do only what a signal handler may.
/// A second one ends the process at once.
void catchInterrupt(void (*onFirst)());
bool wasInterrupted();

} // namespace bw::platform
