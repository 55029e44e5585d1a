#pragma once

#include "core/file/codec.h"
#include "core/file/json_reader.h"
#include "core/file/json_writer.h"

// The keys that levels of every family share.
namespace bw {

inline constexpr auto annotationKeys =
    std::to_array<std::string_view>({"title", "author", "notes", "par", "solution", "locked", "intents", "id",
                                     "chapter", "draft", "marks", "translations"});

inline constexpr auto newAnnotation = json::Fields::NewKey::Annotation;
inline constexpr auto newMechanic = json::Fields::NewKey::OfVersion2;

Metric readMetric(const json::Value& value);
Description readDescription(const json::Fields& fields);
Annotations readAnnotations(const json::Fields& fields, const Codec& codec);

void writeDescription(const Description& description, json::Object& object);
/// All but the description, which comes before the family's own keys.
void writeClaims(const Annotations& annotations, const Codec& codec, json::Object& object);

} // namespace bw
