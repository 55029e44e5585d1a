// How to Play: the level's own note, the controls, and the rules that the level uses.

import { element, picture } from "./elements.js";
import { boxOfCells } from "./paint.js";
import { keep, recall } from "./storage.js";
import { say, textOf } from "./texts.js";

/**
 * Open where there is room, or if it has a note or a rule that the player has not met.
 * @param {import("./stage.js").View} view @param {boolean} isFirstVisit
 * @param {HTMLElement} opinion For a player who will not see the card of a win.
 */
export function rulesPanel(view, isFirstVisit, opinion) {
    const { level } = view;
    const notes = textOf(level, "notes");
    const legend = view.legend();
    const met = recall("rules", /** @type {string[]} */ ([]));
    const isNew = (/** @type {{rule: string}} */ { rule }) => !met.includes(rule);
    keep("rules", [...met, ...legend.filter(isNew).map(({ rule }) => rule)]);
    const lines = [...legend.filter(isNew), ...legend.filter((line) => !isNew(line))].map(({ rule, draw }) =>
        element("li", "", picture(boxOfCells([[0, 0]]), draw), say(rule)),
    );
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const panel = element(
        "details",
        "rules",
        element("summary", "", say("howToPlay")),
        element(
            "div",
            "",
            notes && element("p", "notes", notes),
            isTouch && element("p", "", say(`${level.kind}Touch`)),
            element("ul", "", ...lines),
            !isTouch && element("p", "", say(level.kind)),
            level.author && element("p", "", level.author),
            opinion,
            element("p", "", say("recorded")),
        ),
    );
    panel.open = legend.some(isNew) || (isFirstVisit && !!notes) || matchMedia("(min-width: 900px)").matches;
    return panel;
}
