// The canvas of a game: runs the animations, and points out a move.

import { between, clamp, penOf, stroke } from "./paint.js";
import { Viewport } from "./viewport.js";

/** @import { Box, Pen, Point } from "./paint.js" */
/** @import { Level, Move, Rules, Way } from "./rules.js" */
/** @import { RuleName } from "./texts.js" */

/**
 * One moment of play: `move` leads from `from` to `to`, which are the same if it is refused.
 * `progress` runs from 0 to 1 during the move, and `triumph` after a win.
 * @template [Position=unknown]
 * @typedef {{from: Position, to: Position, move?: Move, progress: number, triumph: number}} Frame
 */

/**
 * How one kind of level is shown and steered, in units of one cell. An input gives the move that it means.
 * @template [Position=unknown]
 * @typedef {{
 *     level: Level,
 *     rules: Rules<Position>,
 *     boundsFor(aspect: number): Box,
 *     paint(pen: Pen, frame: Frame<Position>, visible: Box): void,
 *     focus(frame: Frame<Position>): Point | undefined,
 *     routeOf(position: Position, move: Move): Point[],
 *     seconds(frame: Frame<Position>): number,
 *     legend(): {rule: RuleName, draw(pen: Pen): void}[],
 *     key(position: Position, way: Way, isRepeat: boolean): Move | null,
 *     chooseNext(position: Position): void,
 *     press(position: Position, point: Point): void,
 *     drag(position: Position, point: Point, pixel: number): Move | null,
 *     release(position: Position): Move | null,
 *     cancel(): void,
 *     nameOf?(move: Move): string,
 *     isFall?(frame: Frame<Position>): boolean,
 *     refusalOf?(position: Position, move: Move): import("./texts.js").TextName | null,
 *     turn?(): void,
 *     paintGoal?: ((pen: Pen) => void) | undefined}} View
 */

/** @template Position @param {Position} position @returns {Frame<Position>} */
export const still = (position) => ({ from: position, to: position, progress: 1, triumph: 0 });

const triumphSeconds = 0.9;
/** About this much of an upright window's height is the board's. */
const boardShare = 0.7;

/** @param {Pen} pen @param {Point[]} route */
function drawArrow(pen, route) {
    const [[fromX, fromY], [x, y]] = route.slice(-2);
    const heading = Math.atan2(y - fromY, x - fromX);
    // It begins clear of the mover's label.
    const tail = route[0].map((start, axis) => between(start, route[1][axis], 0.4));
    const arrow = new Path2D(`M${[tail, ...route.slice(1)].join(" ")}`);
    for (const turn of [-0.6, 0.6]) {
        arrow.moveTo(x, y);
        arrow.lineTo(x - 0.26 * Math.cos(heading + turn), y - 0.26 * Math.sin(heading + turn));
    }
    stroke(pen, arrow, "#ffffff", 0.17);
    stroke(pen, arrow, "#1c64d9", 0.1);
}

export class Stage {
    /** @type {{frame: Frame, backwards: boolean, won: boolean, done?: () => void}[]} */
    #queue = [];
    /** Seconds into the first of the queue. */
    #time = 0;
    /** @type {number | null} When the last picture was painted, while more are to come. */
    #painted = null;
    /** @type {Move | null} Shown as an arrow, once all is still. */
    pointedOut = null;
    /** Whether the action has moved since the last picture. */
    #acted = true;
    #frame;

    /** @param {HTMLCanvasElement} canvas @param {View} view */
    constructor(canvas, view) {
        this.canvas = canvas;
        this.view = view;
        this.viewport = new Viewport(canvas, view);
        this.#frame = still(view.rules.start);
        this.observer = new ResizeObserver(() => this.repaint());
        this.observer.observe(canvas);
    }

    /** Whether the action on show is in the lower half of the canvas. */
    get actedLow() {
        const [, middle] = this.viewport.pointAt([0, this.canvas.clientHeight / 2]);
        return (this.view.focus(this.#frame)?.[1] ?? 0) > middle;
    }

    close() {
        this.observer.disconnect();
        this.#queue = [];
        this.closed = true;
    }

    /** Cuts every animation short. @param {unknown} position */
    show(position) {
        this.#queue = [];
        this.#time = 0;
        this.#frame = still(position);
        this.#acted = true;
        this.repaint();
    }

    /** @param {Frame} frame @param {{backwards?: boolean, won?: boolean, done?: () => void}} [how] */
    animate(frame, { backwards = false, won = false, done } = {}) {
        this.#queue.push({ frame, backwards, won, done });
        this.repaint();
    }

    repaint() {
        if (this.#painted !== null) return;
        this.#painted = performance.now();
        requestAnimationFrame(() => this.#tick());
    }

    #tick() {
        const elapsed = (performance.now() - (this.#painted ?? 0)) / 1000;
        this.#painted = null;
        if (this.closed) return;
        if (this.#queue.length > 0) this.#advance(elapsed);
        // Going by the window, the board does not turn when a panel opens beside it.
        const aspect = innerWidth / (boardShare * innerHeight);
        const camera = { follows: this.#acted, share: 1 - Math.exp(-7 * elapsed) };
        if (this.pointedOut) this.viewport.closeIn();
        if (this.viewport.paint(this.#frame, aspect, camera)) this.repaint();
        this.#acted = false;
        if (this.pointedOut && this.#queue.length === 0)
            drawArrow(penOf(this.canvas), this.view.routeOf(this.#frame.to, this.pointedOut));
    }

    /** @param {number} elapsed */
    #advance(elapsed) {
        const { frame, backwards, won, done } = this.#queue[0];
        const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        // A quick player is not kept waiting: the more moves are queued, the faster each is shown.
        this.#time += elapsed * this.#queue.length ** 1.5 * (backwards ? 2 : 1) * (calm ? 4 : 1);
        const seconds = this.view.seconds(frame);
        const progress = Math.min(this.#time / seconds, 1);
        const triumph = won ? clamp((this.#time - seconds) / triumphSeconds, 0, 1) : 0;
        this.#frame = { ...frame, progress: backwards ? 1 - progress : progress, triumph };
        this.#acted = true;
        if ((won ? triumph : progress) === 1) {
            if (!won) this.#frame = still(backwards ? frame.from : frame.to);
            this.#queue.shift();
            this.#time = 0;
            done?.();
        }
        this.repaint();
    }
}
