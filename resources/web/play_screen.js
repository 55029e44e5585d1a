// The screen of one level: the board, and its counters, buttons and result.

import { button, element, parOf, picture, storageWarning, titleOf, viewOf } from "./elements.js";
import { Game } from "./game.js";
import { obeyKey } from "./keys.js";
import { leaveLevelFor } from "./navigation.js";
import { nameField, opinionForm } from "./opinion.js";
import { wayAlong } from "./paint.js";
import { obeyPointers } from "./pointers.js";
import { recordButtons } from "./record_buttons.js";
import { rulesPanel } from "./rules_panel.js";
import { Stage } from "./stage.js";
import { isForgetful } from "./storage.js";
import { say } from "./texts.js";

/** @import { Record } from "./record.js" */
/** @import { Level, Move } from "./rules.js" */

/** A move as it looks on the screen, such as "down 2, left". @param {Game} game @param {Move} move */
function wordsFor({ stage: { view }, attempt }, move) {
    const route = view.routeOf(attempt.position, move);
    const ways = route.slice(1).map(([x, y], i) => wayAlong([x - route[i][0], y - route[i][1]]));
    const stretches = [...ways.join("").matchAll(/(.)\1*/g)].map(({ 0: stretch, index }) =>
        stretch.length > 1 ? say(ways[index]) + say("cells", stretch.length) : say(ways[index]),
    );
    return [view.nameOf?.(move), stretches.join(say("comma"))].filter(Boolean).join(" ");
}

export class PlayScreen {
    #counters = element("div", "counters");
    #buttons = element("div", "buttons");
    #result = element("div", "result");
    #refusal = element("p", "refusal");
    #warning = storageWarning();
    #caption = element("p", "caption");
    #scrubber = Object.assign(element("input", ""), { type: "range", ariaLabel: say("solution") });
    #timeline = element("div", "timeline", this.#caption, this.#scrubber);
    #listeners = new AbortController();

    /** @param {Record} record @param {import("./hints.js").Solver} solver @param {Level} level @param {number} index
     * @param {HTMLElement} settings @param {Game} [game] One that is under way. */
    constructor(record, solver, level, index, settings, game) {
        this.level = level;
        this.par = parOf(level);
        this.game =
            game ?? new Game(new Stage(element("canvas", "board"), viewOf(level)), record, index, solver);
        this.game.changed = () => this.#update();
        this.view = this.game.stage.view;
        this.next = record.pack.levels.findIndex((other, i) => other && i > index);
        const { canvas } = this.game.stage;
        canvas.ariaLabel = say("board");
        this.#counters.role = this.#result.role = this.#refusal.role = "status";

        const { paintGoal } = this.view;
        const goal =
            paintGoal &&
            element(
                "figure",
                "goal",
                picture(this.view.boundsFor(1), paintGoal),
                element("figcaption", "", say("goalPicture")),
            );
        const title = element(
            "h1",
            "",
            level.title && element("span", "number", `${index + 1}`),
            titleOf(level, index),
        );
        this.root = element(
            "main",
            "play",
            element(
                "header",
                "row",
                button("levels", () => leaveLevelFor(-1), "icon"),
                title,
                settings,
            ),
            element("div", "facts", this.#counters, goal, this.#warning),
            element("div", "stage", canvas, this.#refusal, this.#result),
            rulesPanel(
                this.view,
                record.history(index).attempts.length === 0,
                opinionForm(record, index, false),
            ),
            element("footer", "", this.#timeline, this.#buttons),
        );
        this.#listen();
        this.#update();
    }

    close() {
        this.#listeners.abort();
    }

    #listen() {
        const { game } = this;
        const { signal } = this.#listeners;
        const leave = (/** @type {string} */ to) => leaveLevelFor(to === "next" ? this.next : -1);
        document.addEventListener("keydown", (event) => obeyKey(game, event, leave), { signal });
        document.addEventListener("visibilitychange", () => game.recorder?.setShown(!document.hidden), {
            signal,
        });
        obeyPointers(game, signal);
        this.#scrubber.addEventListener("input", () => game.seek(this.#scrubber.valueAsNumber));
    }

    #update() {
        const { game, par } = this;
        const { count } = game.attempt;
        /** @type {[import("./texts.js").TextName, number | undefined][]} */
        const counters = [
            ["moves", count],
            ["par", par],
            ["best", game.record.history(game.index).best],
        ];
        this.#counters.replaceChildren(
            ...counters.flatMap(([name, value]) =>
                value === undefined ? [] : element("div", name, element("b", "", `${value}`), say(name)),
            ),
        );

        this.#updateButtons();
        this.#updateTimeline();
        this.#warning.hidden = !isForgetful();
        this.#updateNotice();
        const wasHidden = this.#result.hidden || !this.#result.hasChildNodes();
        this.#result.hidden = !game.celebrated || !!game.solution;
        if (wasHidden && !this.#result.hidden) this.#showResult();
    }

    #updateNotice() {
        const { game } = this;
        const { refusal, hint } = game;
        this.#refusal.hidden = !refusal && !hint;
        if (refusal) this.#refusal.replaceChildren(say(refusal));
        else if (hint?.state === "found")
            this.#refusal.replaceChildren(element("b", "", wordsFor(game, hint.move)), say("hintFound"));
        else this.#refusal.replaceChildren(hint ? say(hint.state) : "");
        if (!refusal && hint?.state === "lost")
            this.#refusal.append(button("undoToSafety", () => game.undoTo(hint.kept), "main"));
    }

    #showResult() {
        const { game, par } = this;
        const { count } = game.attempt;
        const perfect = count <= (par ?? -1);
        this.#result.classList.toggle("high", game.stage.actedLow);
        this.#result.replaceChildren(
            element("span", perfect ? "badge perfect" : "badge", perfect ? "★" : "✓"),
            element("h2", "", say(perfect ? "perfect" : "solved")),
            element("p", "", par === undefined ? say("result", count) : say("resultAndPar", count, par)),
            opinionForm(game.record, game.index, true),
            element(
                "div",
                "row",
                button("again", () => game.restart()),
                button(this.next < 0 ? "levels" : "next", () => leaveLevelFor(this.next), "main"),
            ),
        );
        if (this.next < 0)
            this.#result.append(
                element("p", "", say("passRecordOn")),
                nameField(),
                element("div", "row record", ...recordButtons(game.record)),
            );
    }

    #updateTimeline() {
        const { game } = this;
        const move = game.comingMove;
        this.root.classList.toggle("watching", !!game.solution);
        this.#timeline.hidden = !game.solution;
        this.#scrubber.max = `${game.solution?.length ?? 0}`;
        this.#scrubber.value = `${game.attempt.gestures.length}`;
        this.#caption.textContent =
            move && say("comingMove", game.attempt.gestures.length + 1) + wordsFor(game, move);
        game.stage.pointedOut = move;
        game.stage.repaint();
    }

    /** They are replaced only when the set changes, or a press during an animation would be lost. */
    #updateButtons() {
        const buttons = this.#buttons;
        const set = `${!this.game.solution} ${this.game.running}`;
        if (buttons.dataset.set === set) return;
        buttons.dataset.set = set;
        const focused = [...buttons.children].findIndex((one) => one === document.activeElement);
        const made = this.#makeButtons();
        buttons.replaceChildren(...made);
        if (focused >= 0) made[Math.min(focused, made.length - 1)].focus();
    }

    #makeButtons() {
        const { game, view } = this;
        const { solution } = this.level;
        if (game.solution)
            return [
                button("previous", () => game.step(false)),
                button(game.running ? "pause" : "watch", () => game.run(!game.running)),
                button("forward", () => game.step(true)),
                button("myTurn", () => game.resume(), "main"),
            ];
        return [
            button("undo", () => game.undo()),
            button("restart", () => game.restart()),
            ...(view.turn ? [button("turn", () => game.turn())] : []),
            ...(game.givesHints ? [button("hint", () => game.askForHint())] : []),
            ...(solution ? [button("solution", () => game.watch(solution.moves))] : []),
        ];
    }
}
