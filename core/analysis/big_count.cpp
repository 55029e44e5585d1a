#include "core/analysis/big_count.h"

#include <algorithm>
#include <cmath>

namespace bw {
namespace {

constexpr std::uint64_t digitBase = 1'000'000'000'000'000'000;
constexpr std::size_t decimalsPerDigit = 18;

} // namespace

BigCount BigCount::one() {
    BigCount count;
    count.m_digits = {1};
    return count;
}

BigCount& BigCount::operator+=(const BigCount& other) {
    m_digits.resize(std::max(m_digits.size(), other.m_digits.size()));
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i < m_digits.size(); ++i) {
        const std::uint64_t sum = m_digits[i] + carry + (i < other.m_digits.size() ? other.m_digits[i] : 0);
        carry = sum >= digitBase ? 1 : 0;
        m_digits[i] = sum - carry * digitBase;
    }
    if (carry != 0)
        m_digits.push_back(carry);
    return *this;
}

double BigCount::logarithm() const {
    const std::size_t top = m_digits.size() - 1;
    const double fraction = top > 0 ? double(m_digits[top - 1]) / double(digitBase) : 0;
    return std::log(double(m_digits[top]) + fraction) + double(top) * std::log(double(digitBase));
}

std::string BigCount::decimal() const {
    std::string text;
    for (std::size_t left = m_digits.size(); left > 0; --left) {
        const std::string part = std::to_string(m_digits[left - 1]);
        text.append(text.empty() ? 0 : decimalsPerDigit - part.size(), '0').append(part);
    }
    return text.empty() ? "0" : text;
}

} // namespace bw
