#include "core/sliding/solver/packing.h"

#include <algorithm>
#include <limits>
#include <set>

namespace bw::sliding {

std::optional<Packing> Packing::of(const Layout& layout, bool mayMirror) {
    Arrangement corners;
    for (const Group& group : layout.groups) {
        CellSet places = group.places;
        for (const std::size_t member : group.members)
            places.insert(layout.level.pieces[member].at);
        corners.push_back(places.cells());
    }

    Packing packing(layout);
    packing.crop(corners);
    if (packing.m_size.area() > noSpot)
        return std::nullopt;
    for (std::size_t group = 0; group < corners.size(); ++group) {
        std::vector<Place>& places = packing.m_places.emplace_back();
        for (const Cell corner : corners[group])
            places.push_back({corner, packing.spotOf(group, corner)});
    }
    packing.assignTerms();
    if (packing.m_keyWords > mostKeyWords)
        return std::nullopt;
    packing.m_isMirrored = mayMirror && (packing.tryMirror(Transform::flipLeftRight(packing.m_size)) ||
                                         packing.tryMirror(Transform::flipUpDown(packing.m_size)));
    return packing;
}

Spot Packing::spotOf(std::size_t group, Cell corner) const {
    return Spot(m_size.indexOf(corner + m_layout->groups[group].shape.cells()[0] - m_origin));
}

Cell Packing::cornerOf(std::size_t group, Spot spot) const {
    return m_size.cellAt(spot) + m_origin - m_layout->groups[group].shape.cells()[0];
}

void Packing::crop(const Arrangement& corners) {
    m_origin = {maxSide, maxSide};
    Cell end;
    for (std::size_t group = 0; group < corners.size(); ++group) {
        const Size extent = m_layout->groups[group].shape.size();
        for (const Cell corner : corners[group]) {
            m_origin = {std::min(m_origin.row, corner.row), std::min(m_origin.column, corner.column)};
            end = {std::max(end.row, corner.row + extent.rows),
                   std::max(end.column, corner.column + extent.columns)};
        }
    }
    m_size = {end.row - m_origin.row, end.column - m_origin.column};
}

void Packing::assignTerms() {
    std::vector<Word> scales;
    // Gives the places the values `first`, `first` + 1... of a new digit, in the first word with room.
    const auto addDigit = [&](const std::vector<Place*>& places, Word first) {
        const Word radix = places.size() + first;
        auto scale = std::ranges::find_if(
            scales, [&](Word used) { return used < std::numeric_limits<Word>::max() / radix; });
        if (scale == scales.end())
            scale = scales.insert(scale, 1);
        for (Place* place : places)
            place->term = {std::size_t(scale - scales.begin()), first++ * *scale};
        *scale *= radix;
    };

    std::vector<std::vector<Place*>> bySpot(m_size.area());
    for (std::size_t group = 0; group < m_places.size(); ++group) {
        std::vector<Place*> own;
        for (Place& place : m_places[group])
            (m_layout->groups[group].members.size() == 1 ? own : bySpot[place.spot]).push_back(&place);
        if (!own.empty())
            addDigit(own, 0);
    }
    for (const std::vector<Place*>& places : bySpot)
        addDigit(places, 1);
    m_keyWords = scales.size();
}

bool Packing::tryMirror(const Transform& flip) {
    const std::vector<Group>& groups = m_layout->groups;
    const auto mirrored = [&](std::size_t group, Cell corner) {
        const Size extent = groups[group].shape.size();
        const Cell near = flip(corner - m_origin);
        const Cell far = flip(corner - m_origin + Cell{extent.rows - 1, extent.columns - 1});
        return Cell{std::min(near.row, far.row), std::min(near.column, far.column)} + m_origin;
    };
    const auto findPlace = [&](std::size_t group, Cell corner) -> const Place* {
        const auto found = std::ranges::lower_bound(m_places[group], corner, {}, &Place::corner);
        return found != m_places[group].end() && found->corner == corner ? &*found : nullptr;
    };
    const auto isWanted = [&](std::size_t group, Cell corner) {
        return std::ranges::any_of(m_layout->targets, [&](const Target& target) {
            return target.at == corner && std::ranges::count(target.groups, group) != 0;
        });
    };
    const auto areTwins = [&](std::size_t a, std::size_t b) {
        if (groups[a].members.size() != groups[b].members.size() || groups[a].axis != groups[b].axis ||
            m_places[a].size() != m_places[b].size())
            return false;
        std::vector<Cell> cells = groups[a].shape.cells();
        std::ranges::transform(cells, cells.begin(), flip);
        return Shape(std::move(cells)) == groups[b].shape &&
               std::ranges::all_of(m_places[a], [&](const Place& place) {
                   const Cell image = mirrored(a, place.corner);
                   return findPlace(b, image) && isWanted(a, place.corner) == isWanted(b, image) &&
                          groups[a].places.contains(place.corner) == groups[b].places.contains(image);
               });
    };

    const std::size_t none = groups.size();
    std::vector<std::size_t> twins(groups.size(), none);
    for (std::size_t a = 0; a < groups.size(); ++a) {
        for (std::size_t b = a; b < groups.size() && twins[a] == none; ++b)
            if (twins[b] == none && areTwins(a, b)) {
                twins[a] = b;
                twins[b] = a;
            }
        if (twins[a] == none)
            return false;
    }

    // A goal that several groups can meet must have an image that exactly their twins can meet.
    using Wish = std::set<std::pair<std::size_t, Cell>>;
    std::set<Wish> wishes;
    std::set<Wish> images;
    for (const Target& target : m_layout->targets) {
        Wish wish;
        Wish image;
        for (const std::size_t group : target.groups) {
            wish.emplace(group, target.at);
            image.emplace(twins[group], mirrored(group, target.at));
        }
        wishes.insert(std::move(wish));
        images.insert(std::move(image));
    }
    if (wishes != images)
        return false;

    for (std::size_t group = 0; group < groups.size(); ++group)
        for (Place& place : m_places[group])
            place.mirrorTerm = findPlace(twins[group], mirrored(group, place.corner))->term;
    return true;
}

} // namespace bw::sliding
