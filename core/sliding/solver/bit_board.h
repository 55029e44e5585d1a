#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <functional>

namespace bw::sliding {

/// An unsigned number of several words, with just the operations that a board of bits needs.
template <std::size_t Words>
struct WideBoard {
    std::array<std::uint64_t, Words> words{};

    constexpr WideBoard() = default;
    constexpr explicit WideBoard(std::uint64_t low) : words{low} {}

    template <class Combine>
    friend constexpr WideBoard combined(WideBoard a, const WideBoard& b, Combine combine) {
        for (std::size_t i = 0; i < Words; ++i)
            a.words[i] = combine(a.words[i], b.words[i]);
        return a;
    }
    friend constexpr WideBoard operator&(WideBoard a, WideBoard b) { return combined(a, b, std::bit_and()); }
    friend constexpr WideBoard operator|(WideBoard a, WideBoard b) { return combined(a, b, std::bit_or()); }
    friend constexpr WideBoard operator^(WideBoard a, WideBoard b) { return combined(a, b, std::bit_xor()); }
    friend constexpr WideBoard operator~(WideBoard a) {
        return combined(a, a, [](std::uint64_t word, std::uint64_t) { return ~word; });
    }

    friend constexpr WideBoard operator<<(WideBoard board, unsigned count) {
        for (; count >= 64; count -= 64)
            for (std::size_t i = Words; i-- > 0;)
                board.words[i] = i == 0 ? 0 : board.words[i - 1];
        for (std::size_t i = Words; i-- > 0;)
            board.words[i] =
                (board.words[i] << count) | (i == 0 ? 0 : board.words[i - 1] >> 1U >> (63 - count));
        return board;
    }
    friend constexpr WideBoard operator>>(WideBoard board, unsigned count) {
        for (; count >= 64; count -= 64)
            for (std::size_t i = 0; i < Words; ++i)
                board.words[i] = i + 1 == Words ? 0 : board.words[i + 1];
        for (std::size_t i = 0; i < Words; ++i)
            board.words[i] =
                (board.words[i] >> count) | (i + 1 == Words ? 0 : board.words[i + 1] << 1U << (63 - count));
        return board;
    }
};

template <std::unsigned_integral Bits>
constexpr bool hasAny(Bits board) {
    return board != 0;
}

template <std::unsigned_integral Bits>
constexpr unsigned lowestBit(Bits board) {
    return unsigned(std::countr_zero(board));
}

template <std::unsigned_integral Bits>
constexpr Bits withoutLowest(Bits board) {
    return board & (board - 1);
}

template <std::size_t Words>
constexpr bool hasAny(const WideBoard<Words>& board) {
    std::uint64_t all = 0;
    for (const std::uint64_t word : board.words)
        all |= word;
    return all != 0;
}

template <std::size_t Words>
constexpr unsigned lowestBit(const WideBoard<Words>& board) {
    unsigned bit = 0;
    for (std::size_t i = Words; i-- > 0;)
        bit = lowestBit(board.words[i]) + (bit & (0U - unsigned(board.words[i] == 0)));
    return bit;
}

template <std::size_t Words>
constexpr WideBoard<Words> withoutLowest(WideBoard<Words> board) {
    std::uint64_t borrow = 1;
    for (std::uint64_t& word : board.words) {
        const std::uint64_t before = word;
        word &= word - borrow;
        borrow &= std::uint64_t(before == 0);
    }
    return board;
}

/// The board whose nth word is `wordAt(n)`.
template <class Bits, class WordAt>
constexpr Bits boardOf(WordAt wordAt) {
    if constexpr (std::unsigned_integral<Bits>) {
        return Bits(wordAt(0));
    } else {
        Bits board;
        for (std::size_t i = 0; i < board.words.size(); ++i)
            board.words[i] = wordAt(i);
        return board;
    }
}

template <class Bits>
constexpr std::uint64_t wordOf(const Bits& board, [[maybe_unused]] std::size_t word) {
    if constexpr (std::unsigned_integral<Bits>)
        return board;
    else
        return board.words[word];
}

} // namespace bw::sliding
