#pragma once

#include "core/model/level.h"

namespace bw {

namespace json {
class Fields;
class Object;
class Value;
} // namespace json

/// The facet by which a family is read from the level file and written to it. Reading throws Refusal.
class Codec {
public:
    virtual ~Codec() = default;

    /// The keys of a level that are the family's own.
    virtual std::vector<std::string_view> levelKeys() const = 0;
    virtual std::shared_ptr<Level> readLevel(const json::Fields& fields) const = 0;
    virtual void writeLevel(const Level& level, json::Object& object) const = 0;

    virtual Move readMove(const json::Value& value) const = 0;
    virtual std::string moveJson(const Move& move) const = 0;

    /// What a game needs in order to draw a position of a valid level.
    virtual void writePosition(const Level& level, const Position& position, json::Object& object) const = 0;

    /// What stands in for a level that cannot be read.
    virtual std::shared_ptr<Level> blankLevel() const = 0;
};

const Codec& codecFor(std::string_view kind);

} // namespace bw
