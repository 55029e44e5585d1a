#pragma once

#include <QColor>
#include <QPointF>

#include <map>
#include <string>
#include <vector>

class QPainter;

namespace bw {

/// What shows that things belong together, as a team and its doors do: a colour, and a shape that says the
/// same to someone who cannot see the colour.
struct Emblem {
    QColor colour;
    std::size_t shape = 0;
};

/// It depends on the name alone, so no edit elsewhere changes it. "red" is red, and so is "红队".
QColor colourOfName(std::string_view name);

/// An emblem for each name. No two share a shape while there are shapes left.
using Emblems = std::map<std::string, Emblem, std::less<>>;
Emblems emblemsOf(const std::vector<std::string>& names);

void drawEmblem(QPainter& painter, std::size_t shape, QPointF centre, double radius, const QColor& ink);

} // namespace bw
