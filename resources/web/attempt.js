// A player's moves on one level, with undo.

/** @import { Move, Rules } from "./rules.js" */
/** @import { Frame } from "./stage.js" */

export class Attempt {
    /** @type {Move[]} One for each key or drag; several may count as one move. */
    gestures = [];
    #positions;

    /** @param {Rules} rules */
    constructor(rules) {
        this.rules = rules;
        this.#positions = [rules.start];
    }

    /** Null if the rules do not bear the events out. @param {Rules} rules @param {import("./record.js").Action[]} events */
    static replayed(rules, events) {
        const attempt = new Attempt(rules);
        for (const event of events)
            if ("undo" in event) {
                if (event.undo > attempt.gestures.length) return null;
                attempt.takeBack(event.undo);
            } else if ("move" in event) {
                const { from, to } = attempt.play(event.move);
                if (from === to) return null;
            }
        return attempt;
    }

    get position() {
        return this.#positions[this.gestures.length];
    }

    get count() {
        return this.rules.regrouped(this.gestures).length;
    }

    get isWon() {
        return this.rules.isWon(this.position);
    }

    /** Plays the move if it is legal. Either way, gives what to show. @param {Move} move @returns {Frame} */
    play(move) {
        const from = this.position;
        const to = this.rules.play(from, move);
        if (to) {
            this.gestures.push(move);
            this.#positions.push(to);
        }
        return { from, to: to ?? from, move, progress: 0, triumph: 0 };
    }

    /** @param {number} count Of gestures. */
    takeBack(count) {
        this.gestures.length -= count;
        this.#positions.length -= count;
    }

    /** Takes back the last gesture, with those that counted as one with it. Gives their frames, latest first. */
    undo() {
        /** @type {Frame[]} */
        const frames = [];
        /** @type {Move[]} */
        const taken = [];
        while (this.gestures.length > 0) {
            taken.unshift(this.gestures[this.gestures.length - 1]);
            const before = this.#positions[this.gestures.length - 1];
            if (frames.length > 0 && this.rules.regrouped(taken, before).length > 1) break;
            const to = this.#positions.pop();
            const move = { ...this.gestures.pop() };
            frames.push({ from: this.position, to, move, progress: 1, triumph: 0 });
        }
        return frames;
    }
}
