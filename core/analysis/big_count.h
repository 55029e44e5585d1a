#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bw {

/// A count of any size. Shortest solutions easily outnumber 64 bits.
class BigCount {
public:
    BigCount() = default;
    static BigCount one();

    BigCount& operator+=(const BigCount& other);
    bool isZero() const { return m_digits.empty(); }
    /// The natural logarithm, which compares counts that no `double` could hold. Not for zero.
    double logarithm() const;
    std::string decimal() const;

    friend bool operator==(const BigCount&, const BigCount&) = default;

private:
    std::vector<std::uint64_t> m_digits; ///< In base 10¹⁸, least first.
};

} // namespace bw
