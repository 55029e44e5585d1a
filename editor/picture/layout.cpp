#include "editor/picture/layout.h"

namespace bw::picture {

std::map<int, std::vector<Cell>> Layout::pieces() const {
    std::map<int, std::vector<Cell>> all;
    forEachCell(owners.size(), [&](Cell cell) { all[owners[cell]].push_back(cell); });
    all.erase(floor);
    return all;
}

Area Layout::extentAt(Cell cell) const {
    return owners[cell] == floor ? Area{cell} : Area::around(pieces().at(owners[cell]));
}

std::vector<Cell> Layout::goalsFor(Cell cell) const {
    const auto [at, size] = extentAt(cell);
    const Cell last{owners.size().rows - size.rows, owners.size().columns - size.columns};
    if (kind == Kind::Cars && size.rows == 1)
        return {{at.row, last.column}, {at.row, 0}};
    if (kind == Kind::Cars && size.columns == 1)
        return {{last.row, at.column}, {0, at.column}};
    const Cell middle{last.row / 2, last.column / 2};
    return {{last.row, middle.column},
            {middle.row, last.column},
            {0, middle.column},
            {middle.row, 0},
            {last.row, 0},
            last,
            {0, last.column},
            {0, 0}};
}

int Layout::unusedOwner() const {
    const std::map<int, std::vector<Cell>> all = pieces();
    return all.empty() ? 1 : all.rbegin()->first + 1;
}

void Layout::joinOrPart(Side side) {
    const int near = owners[side.cell];
    const int far = owners[side.beyond()];
    const int fresh = unusedOwner();
    const Cell step = offsetOf(side.way);
    forEachCell(owners.size(), [&](Cell cell) {
        const bool isOfEither = owners[cell] == floor ? cell == side.cell || cell == side.beyond()
                                                      : owners[cell] == near || owners[cell] == far;
        const Cell offset = cell - side.cell;
        if (isOfEither &&
            (near != far || near == floor || offset.row * step.row + offset.column * step.column > 0))
            owners[cell] = fresh;
    });
    settle();
}

void Layout::toggle(Cell cell) {
    if (kind == Kind::Tiles)
        return setNumber(cell, floor);
    owners[cell] = owners[cell] == floor ? unusedOwner() : floor;
    settle();
}

void Layout::pickTarget(Cell cell) {
    if (owners[cell] == floor)
        return;
    const std::vector<Cell> goals = goalsFor(cell);
    const auto now = target && owners[*target] == owners[cell] ? std::ranges::find(goals, goal) : goals.end();
    target = cell;
    goal = goals.end() - now > 1 ? now[1] : goals.front();
}

void Layout::setNumber(Cell cell, int number) {
    forEachCell(owners.size(), [&](Cell other) {
        if (owners[other] == number)
            std::swap(owners[other], owners[cell]);
    });
}

} // namespace bw::picture
