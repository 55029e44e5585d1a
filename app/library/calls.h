#pragma once

#include "core/search/search_options.h"

// The library's three calls, from JSON to JSON. Bad input throws Refusal.
namespace bw::library {

std::string solveCall(std::string_view levelJson, std::string_view optionsJson, const CancelToken& cancel);
std::string playCall(std::string_view levelJson, std::string_view movesJson);
std::string generateCall(std::string_view optionsJson, const CancelToken& cancel);

/// The answer to bad input.
std::string invalid(const Diagnostic& reason);

} // namespace bw::library
