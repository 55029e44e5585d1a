#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include "core/platform/interrupt.h"
#include "core/platform/memory_limit.h"
#include "core/platform/system.h"

#include <iconv.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach/mach.h>
#endif
#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <thread>

namespace bw::platform {
namespace {

constexpr std::size_t hugePage = std::size_t(2) << 20U;

std::size_t pageBytes() {
    return std::size_t(sysconf(_SC_PAGESIZE));
}

} // namespace

std::size_t physicalBytes() {
    return std::min(std::size_t(sysconf(_SC_PHYS_PAGES)) * pageBytes(), controlGroupBytes());
}

std::size_t residentBytes() {
#ifdef __APPLE__
    mach_task_basic_info info{};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return info.resident_size;
#else
    std::size_t mapped = 0;
    std::size_t resident = 0;
    if (std::ifstream("/proc/self/statm") >> mapped >> resident)
        return resident * pageBytes();
    // A chroot or a BSD may have no /proc. The peak, in KiB, is then the nearest figure.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return std::size_t(usage.ru_maxrss) * 1024;
#endif
}

int usableCores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return int(std::thread::hardware_concurrency());
}

void* mapPages(std::size_t bytes) {
    if (!mayTake(bytes))
        return nullptr;
    // A huge page must be aligned, so map a little more and trim both ends.
    const std::size_t length = (bytes + pageBytes() - 1) / pageBytes() * pageBytes();
    void* mapped = mmap(nullptr, length + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapped == MAP_FAILED)
        return nullptr;
    const std::size_t before = (hugePage - reinterpret_cast<std::uintptr_t>(mapped) % hugePage) % hugePage;
    char* pages = static_cast<char*>(mapped) + before;
    if (before != 0)
        munmap(mapped, before);
    munmap(pages + length, hugePage - before);
#ifdef MADV_HUGEPAGE
    madvise(pages, length, MADV_HUGEPAGE);
#endif
    return pages;
}

void unmapPages(void* pages, std::size_t bytes) {
    munmap(pages, bytes);
}

std::optional<std::u16string> decoded(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-16LE", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::u16string text(bytes.size(), u'\0');
    char* from = const_cast<char*>(bytes.data()); // iconv does not write there.
    char* to = reinterpret_cast<char*>(text.data());
    std::size_t left = bytes.size();
    std::size_t room = 2 * text.size();
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room / 2);
    return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void useBinaryStreams() {}

std::ptrdiff_t readSome(std::FILE* stream, std::span<char> buffer) {
    // The signal may go to another thread, so it cannot be relied on to end the wait.
    constexpr int milliseconds = 100;
    for (pollfd input{fileno(stream), POLLIN, 0}; poll(&input, 1, milliseconds) <= 0;)
        if (wasInterrupted())
            return 0;
    std::ptrdiff_t count = 0;
    do
        count = read(fileno(stream), buffer.data(), buffer.size());
    while (count < 0 && errno == EINTR);
    return count;
}

} // namespace bw::platform

#endif
