// A player's best results and attempts on one pack. They stay in the browser: nothing is ever sent.

import { keep, recall } from "./storage.js";

/** @import { Level, Move } from "./rules.js" */
/**
 * @typedef {object} Pack
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [notes]
 * @property {(Level | null)[]} levels A null level could not be played, and only keeps the others' numbers.
 * @property {import("./rules.js").Translations} [translations]
 * @property {string} [engine] The solver as WebAssembly, deflated and in Base64.
 * @property {boolean} [hints]
 * @property {string[][]} formerKeys For each level, where the pages of release 1 kept its history.
 *
 * @typedef {{move: Move} | {fall: Move} | {undo: number}} Action
 * @typedef {{began: string, ms: number, end: "won" | "restarted" | "gave-up", sawSolution?: boolean, hints?: number,
 *     events: (Action & {ms: number})[]}} Entry
 * @typedef {{best?: number, sawSolution?: boolean, rating?: number, comment?: string, attempts: Entry[]}} History
 *
 * @typedef {object} Edition A pack at one address. Each has histories of its own, which no other changes.
 * @property {string} key
 * @property {string} path
 * @property {string} [title]
 * @property {string} [author]
 * @property {string[]} [puzzles] What a pack without a title is known by.
 */

/** @type {(level: Level, keys: string[]) => object} */
const without = (level, keys) =>
    Object.fromEntries(Object.entries(level).filter(([key]) => !keys.includes(key)));

/** 64-bit FNV-1a. @param {string} text */
function hashOf(text) {
    let hash = 0xcbf29ce484222325n;
    for (let i = 0; i < text.length; ++i)
        hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
    return hash.toString(36);
}

/** The keys of a level or a piece that a history outlasts. */
const trimmings = [
    "title",
    "author",
    "notes",
    "chapter",
    "translations",
    "par",
    "solution",
    "label",
    "color",
];

/** A name for each level that changes only with its puzzle. @param {Pack} pack */
function puzzlesOf({ levels }) {
    /** @type {Map<string, number>} */
    const repeats = new Map();
    return levels.map((level) => {
        const puzzle = level && without(level, ["id"]);
        const hash = hashOf(
            JSON.stringify(puzzle, (key, value) => (trimmings.includes(key) ? undefined : value)),
        );
        const repeat = repeats.get(hash) ?? 0;
        repeats.set(hash, repeat + 1);
        return `${hash}-${repeat}`;
    });
}

/** Hosts such as itch.io give each upload a new address. @param {Edition} earlier @param {Edition} edition */
function isSamePack(earlier, edition) {
    if (earlier.path === edition.path) return true;
    if (earlier.title !== edition.title || earlier.author !== edition.author) return false;
    const puzzles = new Set(edition.puzzles);
    return (
        !earlier.puzzles ||
        earlier.puzzles.filter((puzzle) => puzzles.has(puzzle)).length > earlier.puzzles.length / 2
    );
}

/** @param {History} a @param {History} b @returns {History} */
const merged = (a, b) => ({
    ...a,
    ...b,
    best: (a.best ?? Infinity) < (b.best ?? Infinity) ? a.best : b.best,
    sawSolution: a.sawSolution || b.sawSolution,
    attempts: [...a.attempts, ...b.attempts],
});

/** @param {string[]} keys @returns {History[]} */
const historiesAt = (keys) => keys.flatMap((key) => recall(key, /** @type {History | null} */ (null)) ?? []);

export class Record {
    /** @param {Pack} pack @param {string} path Of the page's address. */
    constructor(pack, path) {
        this.pack = pack;
        const { title, author } = pack;
        const puzzles = puzzlesOf(pack);
        const key = hashOf(JSON.stringify([path, title, author]));
        /** @type {Edition} */
        const edition = { key, path, title, author, puzzles: title ? undefined : puzzles };
        this.keys = puzzles.map((puzzle) => `${key}/${puzzle}`);

        // A new edition begins with a copy of what the last one of its pack had, or else a page of release 1.
        /** @type {Edition[]} The last one opened comes first. */
        const editions = recall("editions", []);
        const others = editions.filter((other) => other.key !== key);
        const earlier =
            others.length === editions.length && others.find((other) => isSamePack(other, edition));
        this.keys.forEach((own, index) => {
            if (recall(own, null)) return;
            const inherited = historiesAt(earlier ? [`${earlier.key}/${puzzles[index]}`] : []);
            const histories = inherited.length > 0 ? inherited : historiesAt(pack.formerKeys[index]);
            if (histories.length > 0) keep(own, histories.reduce(merged));
        });
        keep("editions", [edition, ...others]);
    }

    /** @param {number} index @returns {History} */
    history(index) {
        return recall(this.keys[index], { attempts: [] });
    }

    /** @param {number} index @param {(history: History) => void} change */
    update(index, change) {
        const history = this.history(index);
        change(history);
        keep(this.keys[index], history);
    }

    /** Leaves empty histories, so that none is inherited again. */
    erase() {
        for (const key of this.keys) if (recall(key, null)) keep(key, { attempts: [] });
    }

    /** The file that the studio opens. Each level goes with its attempts, so that they can always be replayed. */
    text() {
        const player = recall("player", Math.random().toString(36).slice(2, 8));
        keep("player", player);
        const levels = this.pack.levels.flatMap((level, index) => {
            const { rating, comment, attempts } = this.history(index);
            return level && (attempts.length > 0 || rating || comment)
                ? [
                      {
                          level: without(level, ["notes", "translations", "solution"]),
                          rating,
                          comment,
                          attempts,
                      },
                  ]
                : [];
        });
        const name = recall("name", "") || undefined;
        return JSON.stringify({ format: "blockwright-playtest", version: 2, player, name, levels });
    }
}

/** A level that is left untouched sooner than this, in milliseconds, was only passed through. */
const shortestStudy = 3000;

/** Notes one attempt as it goes, so that closing the page loses nothing. Until it ends, it counts as given up. */
export class Recorder {
    /** @type {number | null} Since when the clock has run. */
    #since = performance.now();

    /** @param {Record} record @param {number} index @param {Entry} [earlier] An attempt that goes on. */
    constructor(record, index, earlier) {
        this.record = record;
        this.index = index;
        /** @type {Entry} */
        this.entry = { began: new Date().toISOString(), ms: 0, end: "gave-up", events: [], ...earlier };
        this.entry.end = "gave-up";
        this.#save();
    }

    /** @param {Action} action */
    note(action) {
        this.#readClock();
        this.entry.events.push({ ms: this.entry.ms, ...action });
        this.#save();
    }

    noteHint() {
        this.entry.hints = (this.entry.hints ?? 0) + 1;
        this.#save();
    }

    /** Time counts only while the page shows. @param {boolean} shown */
    setShown(shown) {
        this.#readClock();
        this.#since = shown ? performance.now() : null;
        this.#save();
    }

    /** @param {Entry["end"]} end */
    finish(end) {
        this.entry.end = end;
        this.setShown(false);
    }

    #readClock() {
        if (this.#since === null) return;
        const now = performance.now();
        this.entry.ms += Math.round(now - this.#since);
        this.#since = now;
    }

    #save() {
        const { events, hints, ms } = this.entry;
        if (events.length === 0 && !hints && ms < shortestStudy) return;
        this.record.update(this.index, (history) => {
            if (history.sawSolution) this.entry.sawSolution = true;
            history.attempts = [
                ...history.attempts.filter(({ began }) => began !== this.entry.began),
                this.entry,
            ];
        });
    }
}
