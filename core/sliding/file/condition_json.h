#pragma once

#include "core/file/json_reader.h"
#include "core/file/json_writer.h"
#include "core/sliding/condition.h"

namespace bw::sliding {

/// Of a team, a tag or a tie. Refuses empty text.
std::string readName(const json::Value& value);
/// The condition under the key "when".
When readWhen(const json::Fields& fields);
void writeWhen(const When& when, json::Object& object);

} // namespace bw::sliding
