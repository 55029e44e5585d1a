// Steers a sliding level: choosing a piece, dragging it round corners, and showing it move.

import { at, between, clamp, eased, fill, grown, middleOf, phase, square } from "./paint.js";
import { SlidingRules, holds, offsets, ways } from "./rules.js";
import { PieceFigure, drawDoor, drawFence, drawTile, floorColour, onSide } from "./sliding_figures.js";
import { SlidingScene } from "./sliding_scene.js";

/** @import { Pen, Point } from "./paint.js" */
/** @import { Cell, Move, Piece, Place, SlidingLevel, SlidingPosition, Way } from "./rules.js" */
/** @import { Frame, View } from "./stage.js" */

/** @type {(point: Point, way: Way, cells: number) => Point} */
const advanced = ([x, y], way, cells) => [x + offsets[way][1] * cells, y + offsets[way][0] * cells];

/** @implements {View<SlidingPosition>} */
export class SlidingView {
    #held = -1;
    /** @type {{offset: Point, place: Cell, point: Point, moved: boolean} | null} The held piece, while it is dragged. */
    #grip = null;
    /** @type {WeakMap<Move, Point>} Where the hand let go of a dragged move. */
    #drops = new WeakMap();

    /** @param {SlidingLevel} level */
    constructor(level) {
        this.level = level;
        this.rules = new SlidingRules(level);
        this.scene = new SlidingScene(this.rules);
        this.paintGoal =
            this.scene.goals.length > 1 ? (/** @type {Pen} */ pen) => this.scene.paintGoals(pen) : undefined;
    }

    boundsFor() {
        return grown(this.scene.tray, 0.45);
    }

    focus() {
        return middleOf(this.scene.tray);
    }

    /** @param {Frame<SlidingPosition>} frame */
    seconds({ from, to, move = {} }) {
        if (from === to) return 0.16;
        const leaving = to[this.rules.numberOf(move.piece)] === "out" ? 0.25 : 0;
        return leaving + 0.1 + (this.#drops.has(move) ? 0 : 0.2 * Math.sqrt(move.path?.length ?? 0));
    }

    legend() {
        const { board, pieces, goals, doors, fences } = this.level;
        /** @type {(traits: Partial<Piece>, hasGoal?: boolean) => (pen: Pen) => void} */
        const sample =
            (traits, hasGoal = false) =>
            (pen) => {
                const look = { colour: hasGoal ? "#d9463b" : "#4a82bd", team: -1, label: "", hasGoal };
                new PieceFigure({ id: "", at: [0, 0], shape: ["X"], ...traits }, [[0, 0]], look).paint(pen, {
                    wait: traits.after,
                });
            };
        /** @type {(draw: (pen: Pen) => void) => (pen: Pen) => void} */
        const onFloor = (draw) => (pen) => {
            fill(pen, square(0), floorColour());
            at(pen, [0, -0.4], () => onSide(pen, [0, 0], "D", () => draw(pen)));
        };
        /** @type {[unknown, import("./texts.js").RuleName, (pen: Pen) => void][]} */
        const lines = [
            [this.scene.goals.length === 1, "goal", sample({}, true)],
            [this.scene.goals.length > 1, "goals", sample({}, true)],
            [
                goals.some((goal) => goal.out),
                goals.filter((goal) => goal.out).length === pieces.length ? "allOut" : "out",
                sample({}, true),
            ],
            [pieces.some((piece) => piece.axis), "axis", sample({ axis: "horizontal" })],
            [board.some((line) => line.includes("-")), "gate", (pen) => drawTile(pen, "-")],
            [doors?.length, "door", onFloor((pen) => drawDoor(pen, "#d9463b", 0))],
            [pieces.some((piece) => piece.after), "frozen", sample({ after: 2 })],
            [pieces.some((piece) => piece.glides), "glide", sample({ glides: true })],
            [fences?.length, "fence", onFloor(drawFence)],
            [pieces.some((piece) => !piece.glides), this.rules.metric, sample({})],
        ];
        return lines.filter(([used]) => used).map(([, rule, draw]) => ({ rule, draw }));
    }

    /** @param {SlidingPosition} position @param {Way} way */
    key(position, way) {
        const able = this.#movers(position, [way]);
        const covered = position.flatMap((place, piece) => this.rules.cellsAt(piece, place)).length;
        // With one empty cell, as in a tile puzzle, the direction alone tells which piece is meant.
        const evident = this.level.board.join("").replaceAll("#", "").length - covered === 1;
        if (evident || (position[this.#held] ?? "out") === "out") this.#held = able[0] ?? -1;
        this.#grip = null;
        return this.#held < 0 ? null : this.#pushed(position, way);
    }

    /** @param {SlidingPosition} position */
    chooseNext(position) {
        const able = this.#movers(position, ways);
        this.#held = able[(able.indexOf(this.#held) + 1) % able.length] ?? -1;
        this.#grip = null;
    }

    /** @param {SlidingPosition} position @param {Point} point */
    press(position, [x, y]) {
        this.#held = position.findIndex((place, piece) =>
            holds(this.rules.cellsAt(piece, place), [Math.floor(y), Math.floor(x)]),
        );
        const place = position[this.#held] ?? "out";
        this.#grip =
            place === "out"
                ? null
                : { offset: [x - place[1], y - place[0]], place, point: [place[1], place[0]], moved: false };
    }

    /** The piece follows the hand as far as it can. Only leaving and gliding are moves before it is let go.
     * @param {SlidingPosition} position @param {Point} point */
    drag(position, [x, y]) {
        const grip = this.#grip;
        if (!grip) return null;
        const step = this.rules.stepper(position, this.#held);
        const { glides } = this.level.pieces[this.#held];
        const pull = (/** @type {Way} */ way) =>
            offsets[way][1] * (x - grip.offset[0] - grip.place[1]) +
            offsets[way][0] * (y - grip.offset[1] - grip.place[0]);
        for (;;) {
            const wanted = ways.filter((way) => pull(way) > 0).sort((a, b) => pull(b) - pull(a));
            grip.moved ||= wanted.some((way) => pull(way) > 0.15);
            const way = wanted.slice(0, glides ? 1 : 2).find((way) => step(grip.place, way));
            const next = way && pull(way) > (glides ? 0.3 : 0.51) && step(grip.place, way);
            grip.point = advanced(
                [grip.place[1], grip.place[0]],
                way ?? "D",
                way && !glides ? Math.min(pull(way), 0.5) : 0,
            );
            if (!way || !next) return null;
            if (glides) return this.#letGo(this.#pushed(position, way), false);
            if (next === "out") return this.#letGo(this.#moveTo(position, grip.place, way), true);
            grip.place = next;
        }
    }

    /** A tap moves a piece that has just one way to go. @param {SlidingPosition} position */
    release(position) {
        const grip = this.#grip;
        if (!grip) return null;
        if (grip.moved) return this.#letGo(this.#moveTo(position, grip.place), true);
        const routes = [...this.#routes(position).values()].filter((path) => path);
        return this.#letGo(
            routes.length === 1 ? this.#pushed(position, /** @type {Way} */ (routes[0])) : null,
            false,
        );
    }

    /** @param {Pen} pen @param {Frame<SlidingPosition>} frame */
    paint(pen, frame) {
        const mover = this.rules.numberOf(frame.move?.piece);
        const sightings = frame.to.map((place, piece) => {
            if (piece === mover) return this.#moving(frame, piece);
            if (piece === this.#held && this.#grip) return { point: this.#grip.point, opacity: 1 };
            return {
                point: /** @type {Point} */ (place === "out" ? [0, 0] : [place[1], place[0]]),
                opacity: +(place !== "out"),
            };
        });
        this.scene.paint(
            pen,
            frame.progress < 1 ? frame.from : frame.to,
            sightings,
            this.#held,
            frame.triumph,
        );
    }

    /** @param {Frame<SlidingPosition>} frame @param {number} piece */
    #moving({ from, to, move = {}, progress }, piece) {
        const [row, column] = /** @type {Cell} */ (from[piece]);
        const path = /** @type {Way[]} */ ([...(move.path ?? "")]);
        const last = path[path.length - 1];
        if (from === to)
            return { point: advanced([column, row], last, 0.07 * Math.sin(progress * Math.PI)), opacity: 1 };
        const leaves = to[piece] === "out";
        if (leaves) path.push(last);
        /** @type {(cells: number) => Point} */
        const after = (cells) =>
            path.reduce(
                (point, way, i) => advanced(point, way, clamp(cells - i, 0, 1)),
                /** @type {Point} */ ([column, row]),
            );
        const [drop, end] = [this.#drops.get(move), after(path.length)];
        /** @type {Point} */
        const point = drop
            ? [between(drop[0], end[0], progress), between(drop[1], end[1], progress)]
            : after(eased(progress) * path.length);
        return { point, opacity: leaves ? 1 - phase(progress, drop ? 0.2 : 0.6, 1) : 1 };
    }

    /** The pieces that can go one of those ways, in reading order. @param {SlidingPosition} position @param {Way[]} allowed */
    #movers(position, allowed) {
        const rank = (/** @type {number} */ piece) =>
            Number(position[piece][0]) * this.scene.tray.right + Number(position[piece][1]);
        const canGo = (/** @type {number} */ piece) =>
            allowed.some((way) => this.rules.push(position, piece, way).path);
        return [...position.keys()].filter(canGo).sort((a, b) => rank(a) - rank(b));
    }

    /** If it is blocked, the move is one that the rules refuse. @param {SlidingPosition} position @param {Way} way */
    #pushed(position, way) {
        const { piece, path } = this.rules.push(position, this.#held, way);
        return { piece, path: path || way };
    }

    /** The path to each place that the held piece can reach, with the fewest counted moves. @param {SlidingPosition} position */
    #routes(position) {
        const step = this.rules.stepper(position, this.#held);
        const routes = new Map([[`${position[this.#held]}`, ""]]);
        /** @type {Place[]} */
        const queue = [position[this.#held]];
        for (const from of queue)
            for (const way of ways) {
                let path = routes.get(`${from}`) + way;
                for (
                    let to = step(from, way);
                    to;
                    to = this.rules.metric === "slide" ? step(to, way) : null, path += way
                )
                    if (!routes.has(`${to}`)) {
                        routes.set(`${to}`, path);
                        queue.push(to);
                    }
            }
        return routes;
    }

    /** @param {SlidingPosition} position @param {Cell} place @param {string} [onwards] @returns {Move | null} */
    #moveTo(position, place, onwards = "") {
        const path = (this.#routes(position).get(`${place}`) ?? "") + onwards;
        return path ? { piece: this.level.pieces[this.#held].id, path } : null;
    }

    /** @param {Move | null} move @param {boolean} dragged */
    #letGo(move, dragged) {
        if (move && dragged && this.#grip) this.#drops.set(move, this.#grip.point);
        this.#grip = null;
        return move;
    }
}
