// For render_page_rules_test, which holds the page's rules to the studio's. Reads a level and its moves from each
// line, and answers with a line that has, for each move, the outcome and the cells under the mover.

import { createInterface } from "node:readline";
import { RollingRules, SlidingRules } from "../../resources/web/rules.js";

/** @import { Cell, Level, Move, Rules } from "../../resources/web/rules.js" */

/**
 * @template Position
 * @param {Rules<Position>} rules @param {Move[]} moves @param {(position: Position, move: Move) => Cell[]} moverIn
 */
function trace(rules, moves, moverIn) {
    let position = rules.start;
    /** @type {Move[]} */
    const legal = [];
    const outcomes = moves.map((move) => {
        const next = rules.play(position, move);
        if (!next) return "illegal";
        position = next;
        legal.push(move);
        return [
            rules.isWon(next) ? "won" : "playing",
            rules.regrouped(legal).length,
            ...moverIn(next, move),
        ].join(" ");
    });
    return outcomes.join(";");
}

for await (const line of createInterface({ input: process.stdin })) {
    /** @type {{level: Level, moves: Move[]}} */
    const { level, moves } = JSON.parse(line);
    if (level.kind === "rolling") {
        console.log(trace(new RollingRules(level), moves, (position) => position.cells));
    } else {
        const rules = new SlidingRules(level);
        const moverIn = (/** @type {typeof rules.start} */ places, /** @type {Move} */ { piece }) =>
            rules.cellsAt(rules.numberOf(piece), places[rules.numberOf(piece)]);
        console.log(trace(rules, moves, moverIn));
    }
}
