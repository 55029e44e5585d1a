// Starts the page, and shows the screen that its address names.

import { button, element } from "./elements.js";
import { Solver } from "./hints.js";
import { levelList } from "./level_list.js";
import { noteArrival } from "./navigation.js";
import { PlayScreen } from "./play_screen.js";
import { Record } from "./record.js";
import { play } from "./rules.js";
import { keep, recall } from "./storage.js";
import { isChinese, say, textOf } from "./texts.js";

/** @typedef {{root: HTMLElement, close(): void, game?: import("./game.js").Game}} Screen */

/** @type {import("./record.js").Pack} */
const pack = JSON.parse(document.getElementById("pack")?.textContent ?? "");
const record = new Record(pack, location.pathname.replace(/index\.html?$/, ""));
const solver = new Solver(pack.engine);
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => recall("dark", darkSystem.matches);
/** @type {Screen | undefined} */
let screen;
/** How far the list was scrolled when it last showed. */
let listScroll = 0;
history.scrollRestoration = "manual";

/** @param {string} key @param {unknown} value */
function choose(key, value) {
    keep(key, value);
    show(screen?.game);
}

/** @param {import("./game.js").Game} [game] One that goes on, in the new theme or language. */
function show(game) {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    document.documentElement.lang = isChinese() ? "zh-CN" : "en";
    document.title = textOf(pack, "title") ?? say("untitled");
    const settings = element(
        "div",
        "settings",
        button("language", () => choose("language", isChinese() ? "en" : "zh"), "plain"),
        button("theme", () => choose("dark", !isDark()), "icon"),
    );
    const index = !location.hash && pack.levels.length === 1 ? 0 : Number(location.hash.slice(1)) - 1;
    const level = pack.levels[index];
    const wasList = !!screen && !screen.game;
    const wereRulesOpen = document.querySelector("details")?.open;
    if (wasList) listScroll = scrollY;
    noteArrival(wasList);
    screen?.close();
    if (!game) screen?.game?.close();
    screen = level
        ? new PlayScreen(record, solver, level, index, settings, game)
        : levelList(record, settings, show);
    document.querySelector("main")?.replaceWith(screen.root);
    if (game) document.querySelector("details")?.toggleAttribute("open", wereRulesOpen);
    if (!level) scrollTo(0, listScroll);
}

addEventListener("hashchange", () => show());
darkSystem.addEventListener("change", () => show(screen?.game));
// A button that was clicked would otherwise keep the focus, and take the Space bar from the game.
addEventListener(
    "click",
    ({ detail }) =>
        detail > 0 &&
        document.activeElement?.matches("button, summary") &&
        /** @type {HTMLElement} */ (document.activeElement).blur(),
);
show();

Object.assign(window, {
    blockwright: {
        /** Plays the moves from the start of that level, counted from 1. What the player sees stays as it is.
         * @param {number} level @param {import("./rules.js").Move[]} moves */
        play(level, moves) {
            const found = pack.levels[level - 1];
            return found && Array.isArray(moves) ? play(found, moves) : "illegal";
        },
        /** The next move after those, or null if the level is lost or won. It fails if that is not known.
         * @param {number} level @param {import("./rules.js").Move[]} moves */
        async hint(level, moves = []) {
            const found = pack.levels[level - 1];
            if (!found || !pack.hints) throw new Error("The page has no hints for that level.");
            const answer = await solver.wayOn(found, moves);
            if (answer.status === "invalid") throw new Error("The moves are not legal.");
            if (answer.status === "limit") throw new Error("No way was found within the limits.");
            return answer.moves?.[0] ?? null;
        },
    },
});
