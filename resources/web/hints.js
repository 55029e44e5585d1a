// Asks the engine, in a worker, for the way on from a position.
import { engineOf } from "./engine.js";

/** @import { Level, Move, Rules } from "./rules.js" */

/** @typedef {{status: "solved" | "unsolvable" | "limit" | "invalid", moves?: Move[]}} Answer */

const limits = { any: true, timeout: 4, memory: 256 };

/** The worker's whole program. It is sent as text. @param {typeof engineOf} makeEngine */
function serve(makeEngine) {
    /** @type {Promise<ReturnType<typeof engineOf>>} */
    let engine;
    /** @param {string} packed */
    const unpack = async (packed) => {
        const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
        const module = new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate")));
        return makeEngine(await WebAssembly.compile(await module.arrayBuffer()));
    };
    onmessage = ({ data, ports: [reply] }) => {
        if (!reply) engine = unpack(data);
        else
            engine
                .then((call) => call("solve", data.level, data.options))
                .catch(() => ({ status: "limit" }))
                .then((answer) => reply.postMessage(answer));
    };
}

export class Solver {
    /** @type {Promise<unknown> | undefined} Settles if the worker cannot run. */
    #broken;
    /** @type {Worker | undefined} */
    #worker;
    /** @type {{level: Level, moves: string[], way: Move[]} | undefined} The last way found, from the start. */
    #known;

    /** @param {string | undefined} packed The engine, as the page holds it. */
    constructor(packed) {
        this.packed = packed;
        this.works = !!packed && "DecompressionStream" in window;
    }

    /** A way that is being followed is kept to, since another that is not the shortest might lead back.
     * @param {Level} level @param {Move[]} after @returns {Promise<Answer>} */
    async wayOn(level, after, ask = () => this.#ask(level, after)) {
        const known = this.#known;
        if (known?.level === level && after.every((move, i) => spelt(move) === known.moves[i]))
            return { status: "solved", moves: known.way.slice(after.length) };
        const answer = await ask();
        if (answer.status === "solved") {
            const way = [...after, ...(answer.moves ?? [])];
            this.#known = { level, moves: way.map(spelt), way };
        }
        return answer;
    }

    /** Several of a player's gestures may count as one move towards a deadline, and the last may yet go on.
     * @param {Rules} rules @param {Move[]} gestures */
    wayAfterGestures(rules, gestures) {
        const ask = (/** @type {Move[]} */ ...more) =>
            this.#ask(rules.level, rules.regrouped([...gestures, ...more]));
        return this.wayOn(rules.level, gestures, async () => {
            const answer = await ask();
            if (answer.status !== "unsolvable") return answer;
            const position = gestures.reduce((from, gesture) => rules.play(from, gesture), rules.start);
            for (const rest of rules.restsOf?.(position) ?? []) {
                const { status, moves } = await ask(rest);
                if (status === "solved") return { status, moves: [rest, ...(moves ?? [])] };
                if (status !== "unsolvable") return { status };
            }
            return answer;
        });
    }

    /** How many of some gestures that lose the level can stay. -1 if it has no solution at all.
     * @param {Rules} rules @param {Move[]} moves */
    async movesBeforeLoss(rules, moves) {
        let [open, lost] = [-1, moves.length];
        while (lost - open > 1) {
            const middle = Math.floor((open + lost) / 2);
            const { status } = await this.wayAfterGestures(rules, moves.slice(0, middle));
            if (status === "unsolvable") lost = middle;
            else open = middle;
        }
        return open;
    }

    /** @param {Level} level @param {Move[]} after @returns {Promise<Answer>} */
    async #ask(level, after) {
        if (!this.works) return { status: "limit" };
        if (!this.#worker) {
            const worker = new Worker(
                URL.createObjectURL(new Blob([`(${serve})(${engineOf})`], { type: "text/javascript" })),
            );
            this.#broken = new Promise((settle) => (worker.onerror = settle));
            worker.postMessage(this.packed);
            this.#worker = worker;
        }
        const { port1, port2 } = new MessageChannel();
        this.#worker.postMessage({ level, options: { ...limits, after } }, [port2]);
        return new Promise((answer) => {
            port1.onmessage = ({ data }) => answer(data);
            this.#broken?.then(() => answer({ status: "limit" }));
        });
    }
}

/** The same for moves that are the same. @type {(move: Move | undefined) => string} */
export const spelt = (move) => JSON.stringify([move?.roll, move?.cube, move?.piece, move?.path]);
