// The library's edge: C strings in and out, and nothing thrown across it.
#include "app/library/blockwright.h"

#include "app/library/calls.h"
#include "core/file/refusal.h"

#include <cstring>

// NOLINTBEGIN(readability-identifier-naming, *-owning-memory)
struct blockwright_token {
    bw::CancelToken cancel;
};

namespace {

/// Needs no allocation, and is never freed.
std::array outOfMemory = std::to_array(
    R"({"status": "limit", "length": null, "lowerBound": 0, "reason": "There is not enough memory.", "code": "no-memory"})");

std::string_view textOf(const char* text) {
    return text ? text : "";
}

bw::CancelToken cancelOf(const blockwright_token* token) {
    return token ? token->cancel : bw::CancelToken();
}

template <class Call>
char* answerOf(Call call) noexcept {
    try {
        std::string text;
        try {
            text = call();
        } catch (const bw::Refusal& refusal) {
            text = bw::library::invalid(refusal.diagnostic);
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& fault) {
            text = bw::library::invalid(bw::error(
                bw::phrase("internal-fault", "This is a fault in Blockwright: %1").with(fault.what())));
        }
        return static_cast<char*>(std::memcpy(new char[text.size() + 1], text.c_str(), text.size() + 1));
    } catch (...) {
        return outOfMemory.data();
    }
}

} // namespace

char* blockwright_solve(const char* level, const char* options) {
    return blockwright_solve_with(level, options, nullptr);
}

char* blockwright_solve_with(const char* level, const char* options, blockwright_token* token) {
    return answerOf([&] { return bw::library::solveCall(textOf(level), textOf(options), cancelOf(token)); });
}

char* blockwright_play(const char* level, const char* moves) {
    return answerOf([&] { return bw::library::playCall(textOf(level), textOf(moves)); });
}

char* blockwright_generate(const char* options) {
    return blockwright_generate_with(options, nullptr);
}

char* blockwright_generate_with(const char* options, blockwright_token* token) {
    return answerOf([&] { return bw::library::generateCall(textOf(options), cancelOf(token)); });
}

void blockwright_free(char* result) { // NOLINT(readability-non-const-parameter): as free(3) has it.
    if (result != outOfMemory.data())
        delete[] result;
}

blockwright_token* blockwright_token_new() {
    try {
        return new blockwright_token;
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void blockwright_cancel(blockwright_token* token) {
    if (token)
        token->cancel.cancel();
}

void blockwright_token_free(blockwright_token* token) {
    delete token;
}
// NOLINTEND(readability-identifier-naming, *-owning-memory)
