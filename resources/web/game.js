// One level in play: turns what the player does into moves, and keeps the stage and the record up with them.

import { Attempt } from "./attempt.js";
import { spelt } from "./hints.js";
import { Recorder } from "./record.js";

/** @import { Entry, Record } from "./record.js" */
/** @import { Move } from "./rules.js" */
/** @import { Stage } from "./stage.js" */

/**
 * What a press of Hint has come to. `kept` is how many gestures of a lost attempt can stay.
 * @typedef {{state: "searching" | "unknown" | "hopeless"} | {state: "found", move: Move} | {state: "lost", kept: number}} Hint
 */

const pauseBetweenMoves = 160;

export class Game {
    /** @type {Move[] | null} The solution, while it is shown in place of the player's own attempt. */
    solution = null;
    /** Whether the solution plays by itself. */
    running = false;
    /** Whether a win has been shown to its end. */
    celebrated = false;
    /** @type {Recorder | null} */
    recorder = null;
    /** @type {import("./texts.js").TextName | null} Why the last move was refused. */
    refusal = null;
    /** @type {Hint | null} For the present position. */
    hint = null;
    changed = () => {};
    #timer = 0;
    /** The player's attempt, which waits while the solution is shown. */
    #own;
    /** @type {Entry | undefined} What Undo brings back after a restart. */
    #restarted;

    /** Goes on with the last attempt, if that was left unfinished. @param {Stage} stage @param {Record} record @param {number} index
     * @param {import("./hints.js").Solver} solver */
    constructor(stage, record, index, solver) {
        this.solver = solver;
        this.stage = stage;
        this.record = record;
        this.index = index;
        this.attempt = this.#own = new Attempt(stage.view.rules);
        const last = record.history(index).attempts.pop();
        this.#begin(last?.end === "gave-up" ? last : undefined);
    }

    get takesInput() {
        return !this.solution && !this.attempt.isWon;
    }

    get givesHints() {
        return this.solver.works && !!this.record.pack.hints;
    }

    /** The hint's move, or the solution's next while it is paused. */
    get comingMove() {
        if (this.hint?.state === "found") return this.hint.move;
        return (!this.running && this.solution?.[this.attempt.gestures.length]) || null;
    }

    /** @param {Move | null} move */
    play(move) {
        this.stage.repaint();
        if (!move) return;
        const { view } = this.stage;
        const frame = this.attempt.play(move);
        const won = this.attempt.isWon;
        if (frame.to !== frame.from) this.hint = null;
        this.refusal = (frame.to === frame.from && view.refusalOf?.(frame.from, move)) || null;
        if (!this.solution) {
            if (frame.to !== frame.from) this.recorder?.note({ move });
            else if (view.isFall?.(frame)) this.recorder?.note({ fall: move });
            if (won) this.#finish("won");
        }
        this.stage.animate(frame, { won, done: () => this.#shown(won) });
        this.changed();
    }

    undo() {
        if (this.attempt.isWon && !this.solution) return;
        this.refusal = this.hint = null;
        this.run(false);
        const frames = this.attempt.undo();
        for (const frame of frames) this.stage.animate(frame, { backwards: true });
        if (this.solution) return this.changed();
        if (frames.length > 0) this.recorder?.note({ undo: frames.length });
        else if (this.#restarted) {
            this.#finish("restarted");
            this.#begin(this.#restarted);
            this.#restarted = undefined;
        }
        this.changed();
    }

    restart() {
        if (this.recorder?.entry.events.length === 0) return this.resume();
        if (this.#own.gestures.length > 0) this.#restarted = this.recorder?.entry;
        this.#finish("restarted");
        this.#begin();
    }

    turn() {
        this.stage.view.turn?.();
        this.stage.repaint();
        this.changed();
    }

    /** Points out the next move, or plays the one that is pointed out. */
    async askForHint() {
        if (!this.givesHints || !this.takesInput || this.hint?.state === "searching") return;
        if (this.hint?.state === "found") return this.play(this.hint.move);
        const { rules } = this.#own;
        const gestures = [...this.#own.gestures];
        const isStillWanted = this.#search();
        const { status, moves } = await this.solver.wayAfterGestures(rules, gestures);
        const kept = status === "unsolvable" ? await this.solver.movesBeforeLoss(rules, gestures) : 0;
        if (!isStillWanted()) return;
        if (moves?.length) this.hint = { state: "found", move: moves[0] };
        else if (status === "unsolvable")
            this.hint = kept < 0 ? { state: "hopeless" } : { state: "lost", kept };
        else this.hint = { state: "unknown" };
        if (this.hint.state !== "unknown") this.recorder?.noteHint();
        this.changed();
    }

    /** Takes back all but so many gestures. @param {number} kept */
    undoTo(kept) {
        const count = this.#own.gestures.length - kept;
        this.#own.takeBack(count);
        this.recorder?.note({ undo: count });
        this.#show(this.#own);
    }

    /** Shows a solution from where the player is, or else the level's own from the start. @param {Move[]} moves */
    async watch(moves) {
        const { rules, gestures, isWon } = this.#own;
        const [own, stored] = [gestures, moves].map((some) => rules.regrouped(some));
        let [solution, made] = [stored, 0];
        if (!isWon && own.every((move, i) => spelt(move) === spelt(stored[i]))) made = own.length;
        else if (!isWon && this.solver.works) {
            const isStillWanted = this.#search();
            const answer = await this.solver.wayAfterGestures(rules, [...gestures]);
            if (!isStillWanted()) return;
            if (answer.moves?.length) [solution, made] = [[...own, ...answer.moves], own.length];
        }
        this.record.update(this.index, (history) => (history.sawSolution = true));
        this.solution = solution;
        this.seek(made);
        this.run(true);
    }

    /** Shows the solution after so many of its moves. @param {number} count */
    seek(count) {
        const attempt = new Attempt(this.#own.rules);
        for (const move of this.solution?.slice(0, count) ?? []) attempt.play(move);
        this.#show(attempt);
    }

    /** Leaves the solution for the player's own position. */
    resume() {
        this.solution = null;
        if (this.#own.isWon) this.restart();
        else this.#show(this.#own);
    }

    /** @param {boolean} running */
    run(running) {
        clearTimeout(this.#timer);
        this.running = running && this.attempt.gestures.length < (this.solution?.length ?? 0);
        if (this.running) this.#timer = window.setTimeout(() => this.#forward(), pauseBetweenMoves);
        this.changed();
    }

    /** One move through the solution. @param {boolean} forward */
    step(forward) {
        this.run(false);
        if (forward) this.#forward();
        else this.undo();
    }

    close() {
        this.hint = null;
        clearTimeout(this.#timer);
        this.#finish("gave-up");
        this.stage.close();
    }

    /** Says that a search runs. Gives a test of whether the player is still waiting for it. */
    #search() {
        const searching = (this.hint = /** @type {Hint} */ ({ state: "searching" }));
        this.refusal = null;
        this.changed();
        return () => this.hint === searching;
    }

    #forward() {
        this.play(this.solution?.[this.attempt.gestures.length] ?? null);
    }

    /** @param {Entry} [entry] An attempt to go on with. */
    #begin(entry) {
        const { rules } = this.#own;
        const replayed = entry && Attempt.replayed(rules, entry.events);
        this.#own = replayed ?? new Attempt(rules);
        this.solution = null;
        this.recorder = new Recorder(this.record, this.index, replayed ? entry : undefined);
        if (this.#own.isWon) this.#finish("won");
        this.#show(this.#own);
    }

    /** @param {Attempt} attempt */
    #show(attempt) {
        this.attempt = attempt;
        this.refusal = this.hint = null;
        this.celebrated = attempt.isWon;
        this.stage.show(attempt.position);
        this.run(false);
    }

    /** @param {Entry["end"]} end */
    #finish(end) {
        if (this.recorder && end === "won")
            this.record.update(
                this.index,
                (history) => (history.best = Math.min(history.best ?? Infinity, this.#own.count)),
            );
        this.recorder?.finish(end);
        this.recorder = null;
    }

    /** @param {boolean} won */
    #shown(won) {
        this.celebrated = won;
        this.run(this.running);
    }
}
