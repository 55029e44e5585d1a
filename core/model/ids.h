#pragma once

#include <cstddef>
#include <string>

namespace bw {

/// A to Z, then A2 to Z2, and so on, in the case of `firstLetter`.
inline std::string nthId(char firstLetter, std::size_t n) {
    constexpr std::size_t letters = 26;
    const std::string letter(1, char(firstLetter + int(n % letters)));
    return n < letters ? letter : letter + std::to_string(n / letters + 1);
}

template <class Test>
std::string unusedId(char firstLetter, const Test& isTaken) {
    std::size_t n = 0;
    while (isTaken(nthId(firstLetter, n)))
        ++n;
    return nthId(firstLetter, n);
}

} // namespace bw
