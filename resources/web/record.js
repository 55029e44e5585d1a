// What the browser keeps: settings, best results, and the record of attempts. Nothing is ever sent.

/** @import { Level, Move } from "./rules.js" */
/**
 * @typedef {{title?: string, author?: string, notes?: string, levels: (Level | null)[]}} Pack
 *     A null level could not be played, and only keeps the others' numbers.
 * @typedef {{move: Move} | {fall: Move} | {undo: number}} Action
 * @typedef {{began: string, ms: number, end: "won" | "restarted" | "gave-up", sawSolution?: boolean,
 *     events: (Action & {ms: number})[]}} Entry
 * @typedef {{best?: number, sawSolution?: boolean, attempts: Entry[]}} History
 */

/** Serves for this visit where the browser refuses storage, as it may in a frame. @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
    try {
        return (
            JSON.parse(unsaved.get(key) ?? localStorage.getItem(`blockwright/${key}`) ?? "null") ?? otherwise
        );
    } catch {
        return otherwise;
    }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
    try {
        localStorage.setItem(`blockwright/${key}`, JSON.stringify(value));
        unsaved.delete(key);
    } catch {
        unsaved.set(key, JSON.stringify(value));
    }
}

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

export class Record {
    /** @param {Pack} pack */
    constructor(pack) {
        this.pack = pack;
        // Progress outlasts a new title or order, but not a change to the puzzle.
        const words = ["title", "author", "notes", "chapter", "par", "solution"];
        this.keys = pack.levels.map((level) => (level ? hashOf(JSON.stringify(without(level, words))) : ""));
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

    erase() {
        for (const key of this.keys) keep(key, null);
    }

    /** The file that the studio opens. Each level goes with its attempts, so that they can always be replayed. */
    text() {
        const player = recall("player", Math.random().toString(36).slice(2, 8));
        keep("player", player);
        const levels = this.pack.levels.flatMap((level, index) => {
            const { attempts } = this.history(index);
            return level && attempts.length > 0
                ? [{ level: without(level, ["notes", "solution"]), attempts }]
                : [];
        });
        return JSON.stringify({ format: "blockwright-playtest", version: 1, player, levels });
    }
}

/** Notes one attempt as it goes, so that closing the page loses nothing. Until it ends, it counts as given up. */
export class Recorder {
    /** @type {Entry} */
    #entry = { began: new Date().toISOString(), ms: 0, end: "gave-up", events: [] };
    /** @type {number | null} Since when the clock has run. */
    #since = performance.now();

    /** @param {Record} record @param {number} index */
    constructor(record, index) {
        this.record = record;
        this.index = index;
        if (record.history(index).sawSolution) this.#entry.sawSolution = true;
    }

    /** @param {Action} action */
    note(action) {
        this.#readClock();
        this.#entry.events.push({ ms: this.#entry.ms, ...action });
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
        this.#entry.end = end;
        this.setShown(false);
    }

    #readClock() {
        if (this.#since === null) return;
        const now = performance.now();
        this.#entry.ms += Math.round(now - this.#since);
        this.#since = now;
    }

    #save() {
        if (this.#entry.events.length === 0) return;
        this.record.update(this.index, (history) => {
            history.attempts = [
                ...history.attempts.filter(({ began }) => began !== this.#entry.began),
                this.#entry,
            ];
        });
    }
}
