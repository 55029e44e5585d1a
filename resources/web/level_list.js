// The first screen: the pack's levels by chapter, and the player's record.

import { button, element, parOf, storageWarning, titleOf, viewOf } from "./elements.js";
import { nameField } from "./opinion.js";
import { recordButtons } from "./record_buttons.js";
import { still } from "./stage.js";
import { say, textOf } from "./texts.js";
import { Viewport } from "./viewport.js";

/** @import { Record } from "./record.js" */
/** @import { Level } from "./rules.js" */

/** @param {Level} level @param {number} index @param {number | undefined} best */
function card(level, index, best) {
    const par = parOf(level);
    const perfect = best !== undefined && best <= (par ?? -1);
    const facts = [
        best !== undefined && `${say("best")} ${best}`,
        par !== undefined && `${say("par")} ${par}`,
    ];
    const link = element(
        "a",
        "card",
        element("canvas", ""),
        element("span", "number", `${index + 1}`),
        best !== undefined && element("span", perfect ? "badge perfect" : "badge", perfect ? "★" : "✓"),
        element("strong", "", titleOf(level, index)),
        element("small", "", facts.filter(Boolean).join(" · ")),
    );
    link.href = `#${index + 1}`;
    return link;
}

/** @param {Record} record @param {() => void} refresh */
function recordSection(record, refresh) {
    const erase = () => {
        if (!confirm(say("eraseSure"))) return;
        record.erase();
        refresh();
    };
    return element(
        "footer",
        "",
        element("p", "", say("recording")),
        nameField(),
        element("div", "row", ...recordButtons(record), button("erase", erase)),
    );
}

/**
 * @param {Record} record @param {HTMLElement} settings @param {() => void} refresh
 * @returns {import("./main.js").Screen}
 */
export function levelList(record, settings, refresh) {
    const { pack } = record;
    const levels = pack.levels.flatMap((level, index) =>
        level ? [{ level, index, best: record.history(index).best }] : [],
    );
    /** @type {Map<Element, Level>} */
    const pictured = new Map();
    // A pack may hold thousands of levels, so each is painted only when it comes into sight.
    const painter = new IntersectionObserver((entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
            const view = viewOf(/** @type {Level} */ (pictured.get(target)));
            const canvas = /** @type {HTMLCanvasElement} */ (target);
            new Viewport(canvas, view).paint(
                still(view.rules.start),
                canvas.clientWidth / canvas.clientHeight,
            );
            painter.unobserve(target);
        }
    });

    /** @param {Level} first Any level of its chapter may hold the translation. */
    const chapterOf = ({ chapter }) =>
        levels
            .map(({ level }) => (level.chapter === chapter ? textOf(level, "chapter") : chapter))
            .find((name) => name !== chapter) ?? chapter;
    const chapters = element("nav", "");
    levels.forEach(({ level, index, best }, i) => {
        if (i === 0 || level.chapter !== levels[i - 1].level.chapter)
            chapters.append(element("h2", "", chapterOf(level)), element("div", "cards"));
        const link = card(level, index, best);
        chapters.lastElementChild?.append(link);
        pictured.set(link.children[0], level);
        painter.observe(link.children[0]);
    });

    const solved = levels.filter(({ best }) => best !== undefined).length;
    const next = levels.find(({ best }) => best === undefined);
    const progress = element(
        "div",
        "progress",
        say("progress", solved, levels.length),
        Object.assign(element("progress", ""), { max: levels.length, value: solved }),
    );
    const start =
        next && button(solved > 0 ? "resume" : "play", () => (location.hash = `${next.index + 1}`), "main");
    const header = element(
        "header",
        "",
        element("div", "row", element("h1", "", textOf(pack, "title") ?? say("untitled")), settings),
        pack.author && element("p", "", pack.author),
        textOf(pack, "notes") && element("p", "notes", textOf(pack, "notes")),
        element("div", "row", start, progress),
        storageWarning(),
    );
    return {
        root: element("main", "list", header, chapters, recordSection(record, refresh)),
        close: () => painter.disconnect(),
    };
}
