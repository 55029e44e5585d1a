// Blockwright's rules, for the levels of a level file. This module needs no DOM and no other module,
// so a web game can take it as it is. A level must be valid: `blockwright-cli check` tells.

/**
 * @typedef {[row: number, column: number]} Cell
 * @typedef {"U" | "D" | "L" | "R"} Way
 * @typedef {"move" | "slide" | "step"} Metric
 * @typedef {{roll?: string, cube?: Cell, piece?: string, path?: string}} Move As `solve` prints it.
 *
 * @typedef {object} Annotations
 * @property {string} [id]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [notes]
 * @property {string} [chapter]
 * @property {Partial<Record<Metric, number | null>>} [par]
 * @property {{moves: Move[]}} [solution]
 *
 * @typedef {{bridge: string, action: "toggle" | "extend" | "retract"}} Effect
 * @typedef {{at: Cell, kind: "soft" | "heavy", effects?: Effect[]}} Switch
 * @typedef {Annotations & {
 *     kind: "rolling", board: string[], block?: number[], start: Cell[], goal: Cell | Cell[], gems?: Cell[],
 *     bridges?: {id: string, cells?: Cell[], extended?: boolean}[], switches?: Switch[],
 *     splitters?: {at: Cell, to: Cell[]}[], teleporters?: {at: Cell, to: Cell}[]}} RollingLevel
 *
 * @typedef {{id: string, at: Cell, shape: string[], axis?: "horizontal" | "vertical", passesGates?: boolean,
 *     team?: string, glides?: boolean, after?: number, label?: string, color?: string}} Piece
 * @typedef {{piece: string, at?: Cell, orAlike?: boolean, out?: boolean}} Goal
 * @typedef {{cells?: Cell[], way: Way, team?: string}} Door
 * @typedef {Annotations & {
 *     kind: "sliding", board: string[], pieces: Piece[], goals: Goal[], metric?: Metric,
 *     fences?: [Cell, Cell][], doors?: Door[]}} SlidingLevel
 *
 * @typedef {RollingLevel | SlidingLevel} Level
 */

/**
 * What both kinds of level offer. A position is never changed: `play` makes a new one, or gives null for an
 * illegal move. `regrouped` splits and joins legal moves so that each counts as one.
 * @template [Position=unknown]
 * @typedef {{
 *     start: Position, metric: Metric, play(position: Position, move: Move): Position | null,
 *     isWon(position: Position): boolean, regrouped(moves: Move[]): Move[]}} Rules
 */

/** @type {Record<Way, Cell>} */
export const offsets = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
export const ways = /** @type {Way[]} */ (Object.keys(offsets));

/** @type {(cell: Cell, by: Cell) => Cell} */
export const plus = (cell, by) => [cell[0] + by[0], cell[1] + by[1]];
/** @type {(a: Cell, b: Cell) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const holds = (cells, cell) => cells.some((other) => same(other, cell));
/** @type {(level: Level, cell: Cell) => string} */
export const tileAt = (level, [row, column]) => level.board[row]?.[column] ?? "#";

/** @type {(letter: unknown) => letter is Way} */
const isWay = (letter) => ways.some((way) => way === letter);
/** @type {(cells: Cell[], way: Way) => Cell[]} */
const shifted = (cells, way) => cells.map((cell) => plus(cell, offsets[way]));
/** @type {(cells: Cell[]) => Cell[]} */
const inReadingOrder = (cells) => [...cells].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/**
 * @typedef {object} RollingPosition
 * @property {Cell[]} cells Those covered, in reading order.
 * @property {string[]} extended Bridges, by id.
 * @property {Cell[]} crumbled
 * @property {Cell[]} gems Those still to collect.
 *
 * @typedef {object} Roll The course of one roll.
 * @property {Cell[]} mover Where the block, or the one cube, began.
 * @property {Cell[]} resting The other cube.
 * @property {Cell[]} tipped Where the mover came down.
 * @property {Cell[]} landed Where it stopped sliding.
 * @property {Cell[]} unsupported Those cells of `landed` that gave way.
 * @property {RollingPosition | null} to Null after a fall.
 */

export class RollingRules {
    /** @param {RollingLevel} level */
    constructor(level) {
        this.level = level;
        /** @type {Metric} */
        this.metric = "move";
        this.edges = [...(level.block ?? [1, 1, 2])].sort();
        this.goal = inReadingOrder(
            /** @type {Cell[]} */ (Array.isArray(level.goal[0]) ? level.goal : [level.goal]),
        );
        const bridges = level.bridges ?? [];
        this.bridgeAt = new Map(
            bridges.flatMap(({ id, cells = [] }) => cells.map((cell) => [`${cell}`, id])),
        );
        this.switchAt = new Map(level.switches?.map((trigger) => [`${trigger.at}`, trigger]));
        this.arrivalsFrom = new Map(level.splitters?.map(({ at, to }) => [`${at}`, inReadingOrder(to)]));
        for (const { at, to } of level.teleporters ?? []) this.arrivalsFrom.set(`${at}`, [to]);
        /** @type {RollingPosition} */
        this.start = {
            cells: inReadingOrder(level.start),
            extended: bridges.filter((bridge) => bridge.extended).map((bridge) => bridge.id),
            crumbled: [],
            gems: level.gems ?? [],
        };
    }

    /** @param {RollingPosition} position */
    isSplit({ cells }) {
        return (
            cells.length === 2 &&
            Math.abs(cells[0][0] - cells[1][0]) + Math.abs(cells[0][1] - cells[1][1]) > 1
        );
    }

    /** @param {RollingPosition} position */
    isWon({ cells, gems }) {
        return gems.length === 0 && `${cells}` === `${this.goal}`;
    }

    /** How tall the whole block is when it covers these cells. @param {Cell[]} cells */
    heightOn(cells) {
        return (this.edges[0] * this.edges[1] * this.edges[2]) / cells.length;
    }

    /** @param {RollingPosition} position @param {Move} move */
    play(position, move) {
        return this.roll(position, move)?.to ?? null;
    }

    /** @param {Move[]} moves */
    regrouped(moves) {
        return moves;
    }

    /**
     * @param {RollingPosition} from
     * @param {Move} move
     * @returns {Roll | null} Null if the move cannot even be tried.
     */
    roll(from, { roll: way, cube }) {
        const split = this.isSplit(from);
        if (!isWay(way) || this.isWon(from) || (split ? !cube || !holds(from.cells, cube) : cube))
            return null;
        const mover = cube ? [cube] : from.cells;
        const resting = from.cells.filter((cell) => !holds(mover, cell));
        const tipped = split ? shifted(mover, way) : this.#tipped(mover, way);

        let landed = tipped;
        const stops = (/** @type {Cell} */ cell) => tileAt(this.level, cell) === "W" || holds(resting, cell);
        while (landed.every((cell) => tileAt(this.level, cell) === "I") && !shifted(landed, way).some(stops))
            landed = shifted(landed, way);

        const stands = !split && this.edges[0] < this.edges[2] && this.heightOn(landed) === this.edges[2];
        const unsupported = landed.filter((cell) => !this.#bears(from, cell, stands));
        const course = { mover, resting, tipped, landed, unsupported };
        if (unsupported.length > 0) return { ...course, to: null };

        const covered = inReadingOrder([...landed, ...resting]);
        const to = {
            cells: (covered.length === 1 && this.arrivalsFrom.get(`${covered[0]}`)) || covered,
            extended: this.#fired(from.extended, landed, stands),
            crumbled: [...from.crumbled, ...mover.filter((cell) => tileAt(this.level, cell) === "C")],
            gems: from.gems.filter((gem) => !holds(landed, gem)),
        };
        return { ...course, to };
    }

    /** @param {Cell[]} cells @param {Way} way */
    #tipped(cells, way) {
        const axis = way === "U" || way === "D" ? 0 : 1;
        const edge = cells[way === "U" || way === "L" ? 0 : cells.length - 1][axis];
        let line = cells.filter((cell) => cell[axis] === edge);
        return inReadingOrder(
            Array.from({ length: this.heightOn(cells) }, () => (line = shifted(line, way))).flat(),
        );
    }

    /** @param {RollingPosition} position @param {Cell} cell @param {boolean} stands */
    #bears(position, cell, stands) {
        const bridge = this.bridgeAt.get(`${cell}`);
        if (bridge !== undefined) return position.extended.includes(bridge);
        return !holds(position.crumbled, cell) && !(stands ? "#WE" : "#W").includes(tileAt(this.level, cell));
    }

    /** @param {string[]} before @param {Cell[]} landed @param {boolean} stands */
    #fired(before, landed, stands) {
        const extended = new Set(before);
        const southFirst = [...landed].sort((a, b) => b[0] - a[0] || a[1] - b[1]);
        for (const trigger of southFirst.map((cell) => this.switchAt.get(`${cell}`))) {
            if (!trigger || (trigger.kind === "heavy" && !stands)) continue;
            for (const { bridge, action } of trigger.effects ?? []) {
                if (action === "extend" || (action === "toggle" && !extended.has(bridge)))
                    extended.add(bridge);
                else extended.delete(bridge);
            }
        }
        return [...extended];
    }
}

/**
 * @typedef {Cell | "out"} Place
 * @typedef {Place[]} SlidingPosition The place of each piece, in the level's order.
 */

export class SlidingRules {
    /** @param {SlidingLevel} level */
    constructor(level) {
        this.level = level;
        this.metric = level.metric ?? "move";
        /** @type {SlidingPosition} */
        this.start = level.pieces.map((piece) => piece.at);
        this.shapes = level.pieces.map(({ shape }) =>
            shape.flatMap((line, row) =>
                [...line].flatMap((mark, column) =>
                    mark === "X" ? [/** @type {Cell} */ ([row, column])] : [],
                ),
            ),
        );
        this.likenesses = level.pieces.map(({ shape, axis, passesGates, team, glides, after }) =>
            JSON.stringify([shape, axis, !!passesGates, team, !!glides, after ?? 0]),
        );
        this.fences = new Set(level.fences?.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
        this.doorAt = new Map(
            level.doors?.flatMap((door) => (door.cells ?? []).map((cell) => [`${cell} ${door.way}`, door])),
        );
    }

    /** The piece's number, or -1. @param {string | undefined} id */
    numberOf(id) {
        return this.level.pieces.findIndex((piece) => piece.id === id);
    }

    /** @param {number} piece @param {Place} place */
    cellsAt(piece, place) {
        return place === "out" ? [] : this.shapes[piece].map((offset) => plus(place, offset));
    }

    /** How many more must leave before the piece can move. @param {SlidingPosition} position @param {number} piece */
    wait(position, piece) {
        return Math.max(
            (this.level.pieces[piece].after ?? 0) - position.filter((at) => at === "out").length,
            0,
        );
    }

    /** Whether that piece may be the one to meet the goal. @param {number} piece @param {Goal} goal */
    serves(piece, goal) {
        const named = this.numberOf(goal.piece);
        return piece === named || (!!goal.orAlike && this.likenesses[piece] === this.likenesses[named]);
    }

    /** @param {SlidingPosition} position */
    isWon(position) {
        return this.level.goals.every((goal) =>
            position.some((place, piece) => `${place}` === `${goal.at ?? "out"}` && this.serves(piece, goal)),
        );
    }

    /**
     * Tells where one step takes a piece from any place, while the others stay as they are.
     * @param {SlidingPosition} position
     * @param {number} piece
     * @returns {(place: Place, way: Way) => Place | null}
     */
    stepper(position, piece) {
        const { axis, passesGates, team } = this.level.pieces[piece];
        const allowed =
            this.wait(position, piece) > 0 ? "" : axis ? { horizontal: "LR", vertical: "UD" }[axis] : "UDLR";
        const taken = new Set(
            position.flatMap((at, other) => (other === piece ? [] : this.cellsAt(other, at).map(String))),
        );
        const fenced = (/** @type {Cell} */ a, /** @type {Cell} */ b) => this.fences.has(`${a} ${b}`);
        const canShift = (/** @type {Cell[]} */ cells, /** @type {Way} */ way) =>
            shifted(cells, way).every(
                (to, i, all) =>
                    (passesGates ? ".-" : ".").includes(tileAt(this.level, to)) &&
                    !taken.has(`${to}`) &&
                    !fenced(cells[i], to) &&
                    ![plus(to, offsets.D), plus(to, offsets.R)].some(
                        (next) => fenced(to, next) && holds(all, next),
                    ),
            );

        return (place, way) => {
            if (place === "out" || !allowed.includes(way)) return null;
            const doorFor = (/** @type {Cell} */ cell) => this.doorAt.get(`${cell} ${way}`);
            const passes = (/** @type {Cell} */ cell) =>
                doorFor(cell) && (doorFor(cell)?.team ?? team) === team;
            let cells = this.cellsAt(piece, place);
            if (!cells.some(doorFor)) return canShift(cells, way) ? plus(place, offsets[way]) : null;
            for (; (cells = cells.filter((cell) => !passes(cell))).length > 0; cells = shifted(cells, way))
                if (!canShift(cells, way)) return null;
            return "out";
        };
    }

    /**
     * One step of a piece or, if it glides, the whole glide. The path is empty if it is blocked.
     * @param {SlidingPosition} position @param {number} piece @param {Way} way
     * @returns {Move}
     */
    push(position, piece, way) {
        const { id, glides } = this.level.pieces[piece];
        const step = this.stepper(position, piece);
        let path = "";
        for (let at = step(position[piece], way); at; at = glides ? step(at, way) : null) path += way;
        return { piece: id, path };
    }

    /** @param {SlidingPosition} position @param {Move} move */
    play(position, { piece: id, path }) {
        const piece = this.numberOf(id);
        if (piece < 0 || typeof path !== "string" || !isWay(path[0])) return null;
        if (this.level.pieces[piece].glides && this.push(position, piece, path[0]).path !== path) return null;
        const step = this.stepper(position, piece);
        const to = [...position];
        for (const way of path) {
            const place = isWay(way) && step(to[piece], way);
            if (!place) return null;
            to[piece] = place;
        }
        return to;
    }

    /** @param {Move[]} moves */
    regrouped(moves) {
        /** @type {{piece?: string, path: string}[]} */
        const groups = [];
        for (const { piece, path = "" } of moves) {
            const { glides } = this.level.pieces[this.numberOf(piece)];
            for (const leg of glides ? [path] : path) {
                const last = groups.at(-1);
                const goesOn =
                    this.metric === "move" || (this.metric === "slide" && last?.path.endsWith(leg));
                if (last && last.piece === piece && !glides && goesOn) last.path += leg;
                else groups.push({ piece, path: leg });
            }
        }
        return groups;
    }
}

/** @type {(level: Level) => Rules} */
export const rulesFor = (level) =>
    level.kind === "rolling" ? new RollingRules(level) : new SlidingRules(level);

/**
 * Plays the moves from the level's start.
 * @param {Level} level
 * @param {Move[]} moves
 * @returns {"won" | "playing" | "illegal"}
 */
export function play(level, moves) {
    const rules = rulesFor(level);
    let position = rules.start;
    for (const move of moves) {
        position = move && rules.play(position, move);
        if (!position) return "illegal";
    }
    return rules.isWon(position) ? "won" : "playing";
}
