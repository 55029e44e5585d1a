#include "core/platform/process_family.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>

#include <csignal>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace bw::platform {

#ifdef _WIN32

ProcessFamily::ProcessFamily(std::int64_t child)
    : m_handle(reinterpret_cast<std::int64_t>(CreateJobObjectW(nullptr, nullptr))) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(reinterpret_cast<HANDLE>(m_handle), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(child));
    AssignProcessToJobObject(reinterpret_cast<HANDLE>(m_handle), process);
    CloseHandle(process);
}

ProcessFamily::~ProcessFamily() {
    CloseHandle(reinterpret_cast<HANDLE>(m_handle));
}

#else

void ProcessFamily::found() {
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // In case its parent is killed outright.
#endif
}

ProcessFamily::ProcessFamily(std::int64_t child) : m_handle(child) {}

ProcessFamily::~ProcessFamily() {
    if (m_handle > 1)
        kill(-pid_t(m_handle), SIGKILL);
}

#endif

} // namespace bw::platform
