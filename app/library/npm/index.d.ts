/** Row and column, from 0 at the top left. */
export type Cell = [number, number];
export type Metric = "move" | "slide" | "step";
/** A sliding piece and its route, a letter for each cell; or a roll, with its cube while the block is split. */
export type Move = { piece: string; path: string } | { roll: "U" | "D" | "L" | "R"; cube?: Cell };
/** One of the `levels` of a level file. */
export type Level = { kind: string; [key: string]: unknown };

export interface Limits {
    metric?: Metric;
    /** In seconds. By default there is none. */
    timeout?: number;
    /** In MiB. By default 1024. */
    memory?: number;
}

export interface SolveOptions extends Limits {
    /** At a limit, answer with the best solution found. */
    any?: boolean;
    /** Play these first, and solve from there. */
    after?: Move[];
    method?: "shortest" | "rows";
}

export interface GenerateOptions extends Limits {
    kind?: "rolling" | "sliding" | "rush-hour" | "tiles" | "doors";
    /** Rows and columns, such as "5x4". */
    size?: string;
    "max-size"?: string;
    count?: number;
    "min-length"?: number;
    "max-length"?: number;
    "min-detours"?: number;
    "max-detours"?: number;
    with?: string | string[];
    teams?: number;
    fill?: number;
    tidy?: boolean;
    symmetric?: boolean;
    gradual?: boolean;
    like?: Level;
    seed?: number;
}

export interface Invalid {
    status: "invalid";
    reason: string;
    code: string;
}

export interface Solved {
    status: "solved";
    metric: Metric;
    length: number;
    /** Whether it is proven shortest. */
    optimal: boolean;
    lowerBound?: number;
    moves: Move[];
    stages?: { name: string; moves: number; placed: string[]; advice: string }[];
}

export interface Unsolved {
    /** "unsolvable" is proven. */
    status: "unsolvable" | "limit";
    lowerBound?: number;
    best?: { length: number; moves: Move[] };
}

export interface Played {
    status: "won" | "playing" | "illegal";
    /** The number of the illegal move, from 1. The position is the one before it. */
    move?: number;
    reason?: string;
    code?: string;
    position:
        | { pieces: { id: string; at: Cell; team?: string }[]; left: number }
        | { cells: Cell[]; extended: string[]; gems: Cell[]; crumbled: Cell[] };
}

export interface Pack {
    format: "blockwright";
    version: number;
    levels: Level[];
    /** Present if a limit came before all that was asked for. */
    "x-status"?: "limit";
}

export function solve(level: Level, options?: SolveOptions): Promise<Solved | Unsolved | Invalid>;
export function play(level: Level, moves?: Move[]): Promise<Played | Invalid>;
export function generate(options: GenerateOptions): Promise<Pack | Invalid>;
/** Uses these bytes of `blockwright.wasm`, where it cannot be loaded from beside this module. */
export function load(bytes: BufferSource): Promise<void>;
