#pragma once

#include <cstdint>

namespace bw::platform {

/// A child process and all that it starts, which are ended together when this goes.
class ProcessFamily {
public:
    /// Where there is fork, the child must call this before it runs its program.
    static void found();

    explicit ProcessFamily(std::int64_t child);
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;
    ~ProcessFamily();

private:
    std::int64_t m_handle; ///< Of a process group, or on Windows of a job.
};

} // namespace bw::platform
