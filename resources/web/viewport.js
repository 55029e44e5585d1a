// Which part of a level a canvas shows, and how large.

import { between, clamp, middleOf, penOf } from "./paint.js";

/** @import { Box, Pen, Point } from "./paint.js" */
/** @import { Frame, View } from "./stage.js" */

const pixelsPerCell = { comfortable: 36, most: 120 };
/** More than these take too long to paint for each frame of a move. */
const mostCellsShown = 4000;
const cellsInCloseUp = 300;

/**
 * Clears a canvas, and gives a pen that has `centre` in the middle and `scale` CSS pixels to a unit.
 * @param {HTMLCanvasElement} canvas @param {Point} centre @param {number} scale
 */
function aimed(canvas, [x, y], scale) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = penOf(canvas);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    const zoom = scale * devicePixelRatio;
    pen.setTransform(zoom, 0, 0, zoom, width / 2 - x * zoom, height / 2 - y * zoom);
    return pen;
}

/** @type {(canvas: HTMLCanvasElement, box: Box) => number} */
const scaleToFit = (canvas, box) =>
    Math.min(canvas.clientWidth / (box.right - box.left), canvas.clientHeight / (box.bottom - box.top));

/** A pen with which `box` fills the canvas. @type {(canvas: HTMLCanvasElement, box: Box) => Pen} */
export const fittedPen = (canvas, box) => aimed(canvas, middleOf(box), scaleToFit(canvas, box));

/** A level that is too large to paint whole, from above, at a pixel for each cell.
 * @param {HTMLCanvasElement} canvas @param {import("./rules.js").RollingLevel} level */
function paintMap(canvas, { board, start, goal }) {
    const [width, height] = [board[0].length, board.length];
    const map = Object.assign(document.createElement("canvas"), { width, height });
    const image = new ImageData(width, height);
    board.forEach((row, y) => {
        for (let x = 0; x < width; ++x)
            if (row[x] !== "#") image.data.set([150, 160, 178, 255], 4 * (y * width + x));
    });
    penOf(map).putImageData(image, 0, 0);
    const dot = Math.max(width, height) / 60;
    const pen = fittedPen(canvas, { left: -dot, top: -dot, right: width + dot, bottom: height + dot });
    pen.imageSmoothingEnabled = width > canvas.width;
    pen.drawImage(map, 0, 0);
    [start.flat(), goal.flat()].forEach(([row, column], isGoal) => {
        pen.fillStyle = isGoal ? "#2f9e5b" : "#d9463b";
        pen.beginPath();
        pen.arc(column + 0.5, row + 0.5, dot, 0, 2 * Math.PI);
        pen.fill();
    });
}

/** Shows the whole level until the player zooms in, and then keeps the action in sight. */
export class Viewport {
    /** CSS pixels to a cell, as last painted. */
    scale = 1;
    /** Whether the cells are small when all is shown. */
    zooms = false;
    /** @type {Point} As last painted. */
    #centre = [0, 0];
    /** @type {Point | null} Where the centre is heading. */
    #target = null;
    #chosenScale = 0;
    /** Whether a vast level is still shown as a map. */
    #showsMap = true;

    /** @param {HTMLCanvasElement} canvas @param {View} view */
    constructor(canvas, view) {
        this.canvas = canvas;
        this.view = view;
    }

    get #isVast() {
        const { board } = this.view.level;
        return board.length * board[0].length > mostCellsShown;
    }

    /** @param {Point} pixel In CSS pixels from the canvas's corner. @returns {Point} */
    pointAt([x, y]) {
        const { clientWidth, clientHeight } = this.canvas;
        return [
            this.#centre[0] + (x - clientWidth / 2) / this.scale,
            this.#centre[1] + (y - clientHeight / 2) / this.scale,
        ];
    }

    /** Leaves the map of a vast level for the action. */
    closeIn() {
        this.#showsMap = false;
    }

    /** Enlarges the level, and brings what showed at one pixel to another. @param {Point} from @param {Point} to @param {number} factor */
    zoom(from, to, factor) {
        if (factor > 1 && this.#showsMap && this.#isVast) return this.closeIn();
        const held = this.pointAt(from);
        this.scale = this.#chosenScale = Math.min(this.scale * factor, pixelsPerCell.most);
        const [x, y] = this.pointAt(to);
        this.#target = this.#centre = [this.#centre[0] + held[0] - x, this.#centre[1] + held[1] - y];
    }

    /**
     * @param {Frame} frame
     * @param {number} aspect That of the room which the level is laid out for.
     * @param {{follows?: boolean, share?: number}} [camera] Whether it turns to the action, and how much of the way it goes now.
     * @returns {boolean} Whether the camera has further to go.
     */
    paint(frame, aspect, { follows = true, share = 1 } = {}) {
        const { canvas, view } = this;
        const bounds = view.boundsFor(aspect);
        const fit = Math.min(scaleToFit(canvas, bounds), pixelsPerCell.most);
        const least = this.#isVast
            ? Math.sqrt((canvas.clientWidth * canvas.clientHeight) / cellsInCloseUp)
            : 0;
        this.zooms = fit < pixelsPerCell.comfortable;
        this.scale = Math.max(fit, least, this.zooms ? this.#chosenScale : 0);

        this.#showsMap &&= this.#isVast && frame.to === view.rules.start && !frame.move;
        if (this.#showsMap && view.level.kind === "rolling") {
            paintMap(canvas, view.level);
            return false;
        }
        const reach = [canvas.clientWidth, canvas.clientHeight].map((side) => side / this.scale / 2);
        const focus = follows ? view.focus(frame) : undefined;
        const before = this.#target ?? focus ?? middleOf(bounds);
        /** @type {(axis: 0 | 1, low: number, high: number) => number} */
        const along = (axis, low, high) => {
            const slack = reach[axis] / 2;
            const wanted = focus
                ? clamp(before[axis], focus[axis] - slack, focus[axis] + slack)
                : before[axis];
            const [first, last] = [low + reach[axis], high - reach[axis]];
            if (first >= last) return (this.#centre[axis] = (low + high) / 2);
            const target = clamp(wanted, first, last);
            this.#centre[axis] = clamp(
                between(this.#centre[axis], target, this.#target ? share : 1),
                first,
                last,
            );
            return target;
        };
        this.#target = [along(0, bounds.left, bounds.right), along(1, bounds.top, bounds.bottom)];

        const [x, y] = this.#centre;
        const visible = { left: x - reach[0], top: y - reach[1], right: x + reach[0], bottom: y + reach[1] };
        view.paint(aimed(canvas, this.#centre, this.scale), frame, visible);
        return Math.hypot(this.#target[0] - x, this.#target[1] - y) > 0.01;
    }
}
