import { engineOf } from "./engine.js";

/** @type {Promise<ReturnType<typeof engineOf>> | undefined} */
let engine;

/** @param {URL} url */
async function bytesAt(url) {
    if (url.protocol !== "file:") return (await fetch(url)).arrayBuffer();
    // By a name that bundlers for the browser do not follow.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
}

/** @param {BufferSource | Promise<BufferSource>} bytes */
const engineFrom = async (bytes) => engineOf(await WebAssembly.compile(await bytes));

/** @param {BufferSource} bytes */
export async function load(bytes) {
    await (engine = engineFrom(bytes));
}

/**
 * @param {import("./engine.js").Call} name
 * @param {unknown[]} values
 */
async function call(name, ...values) {
    engine ??= engineFrom(bytesAt(new URL("./blockwright.wasm", import.meta.url))).catch((fault) => {
        engine = undefined;
        throw fault;
    });
    return (await engine)(name, ...values);
}

/** @type {typeof import("./index.d.ts").solve} */
export const solve = (level, options) => call("solve", level, options);
/** @type {typeof import("./index.d.ts").play} */
export const play = (level, moves) => call("play", level, moves);
/** @type {typeof import("./index.d.ts").generate} */
export const generate = (options) => call("generate", options);
