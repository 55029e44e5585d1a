// Builds the page's elements. Text only ever goes in as text.

import { RollingView } from "./rolling_view.js";
import { rulesFor } from "./rules.js";
import { SlidingView } from "./sliding_view.js";
import { isForgetful } from "./storage.js";
import { say, textOf } from "./texts.js";
import { fittedPen } from "./viewport.js";

/** @import { Level } from "./rules.js" */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {Child[]} children
 */
export function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children.flatMap((child) => child || []));
    return made;
}

/** A canvas that paints itself whenever its size changes. @param {import("./paint.js").Box} box @param {(pen: import("./paint.js").Pen) => void} draw */
export function picture(box, draw) {
    const canvas = element("canvas", "");
    new ResizeObserver(() => draw(fittedPen(canvas, box))).observe(canvas);
    return canvas;
}

/** Hidden while the browser stores what it is given. */
export const storageWarning = () =>
    Object.assign(element("p", "warning", say("notStored")), { hidden: !isForgetful(), role: "alert" });

const icons = {
    levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    undo: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
    restart: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
    turn: "M12 16c-5 0-9-2-9-4.5S7 7 12 7s9 2 9 4.5c0 1.5-1.5 2.9-4 3.7M9 12.5l3.5 3.5L9 19.5",
    solution: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 8.5v7l5.5-3.5z",
    hint: "M9.5 20h5M9.5 16.5c0-2.5-3.5-3.5-3.5-7a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 7z",
    previous: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    watch: "M7 4.5v15L19 12z",
    pause: "M8 5v14M16 5v14",
    theme: "M12 3a9 9 0 1 0 9 9 6.5 6.5 0 0 1-9-9z",
};

/** A button with the text of that name, and its icon if it has one.
 * @param {import("./texts.js").TextName} name @param {() => void} act @param {string} [className] */
export function button(name, act, className = "") {
    const made = element("button", className, element("span", "", say(name)));
    made.dataset.action = name;
    made.title = say(name);
    made.addEventListener("click", act);
    if (name in icons) {
        const [picture, path] = ["svg", "path"].map((tag) =>
            document.createElementNS("http://www.w3.org/2000/svg", tag),
        );
        picture.setAttribute("viewBox", "0 0 24 24");
        path.setAttribute("d", icons[/** @type {keyof typeof icons} */ (name)]);
        picture.append(path);
        made.prepend(picture);
    }
    return made;
}

/** @type {(level: Level) => import("./stage.js").View} */
export const viewOf = (level) => (level.kind === "rolling" ? new RollingView(level) : new SlidingView(level));
/** @type {(level: Level) => number | undefined} */
export const parOf = (level) => level.par?.[rulesFor(level).metric] ?? undefined;
/** @type {(level: Level, index: number) => string} */
export const titleOf = (level, index) => textOf(level, "title") ?? say("level", index + 1);
