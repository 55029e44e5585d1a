// Runs libblockwright's WebAssembly module, for the npm package and for the page's hints.

/** @typedef {"solve" | "play" | "generate"} Call */

/**
 * The page sends this function to its worker as text, so it may use nothing from around it.
 * @param {WebAssembly.Module} module
 * @returns {(call: Call, ...values: unknown[]) => Promise<any>} Calls the C function of that name.
 */
export function engineOf(module) {
    /** @type {any} */
    let exports;
    const bytes = () => new Uint8Array(exports.memory.buffer);
    /** @type {Record<string, (...values: any[]) => number>} */
    const system = {
        clock_time_get(_clock, _precision, result) {
            const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
            new DataView(exports.memory.buffer).setBigUint64(result, nanoseconds, true);
            return 0;
        },
        random_get(start, length) {
            bytes().set(
                Array.from({ length }, () => Math.random() * 256),
                start,
            );
            return 0;
        },
        proc_exit() {
            throw new WebAssembly.RuntimeError("The engine has stopped.");
        },
    };
    /** @type {Record<string, Record<string, () => number>>} */
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
        (imports[group] ??= {})[name] = system[name] ?? (() => 0);
    }

    /** @param {unknown} value */
    const put = (value) => {
        const text = new TextEncoder().encode(`${JSON.stringify(value ?? null)}\0`);
        const start = exports.malloc(text.length) >>> 0;
        if (start === 0) throw new RangeError("There is not enough memory.");
        bytes().set(text, start);
        return start;
    };

    return async (call, ...values) => {
        while (!exports) {
            const instance = await WebAssembly.instantiate(module, imports);
            if (exports) break;
            exports = /** @type {any} */ (instance.exports);
            exports._initialize();
        }
        const texts = values.map(put);
        try {
            const start = exports[`blockwright_${call}`](...texts) >>> 0;
            const answer = new TextDecoder().decode(bytes().subarray(start, bytes().indexOf(0, start)));
            exports.blockwright_free(start);
            texts.forEach((text) => exports.free(text));
            // A module's memory never shrinks, so after a large search the next call gets a new one.
            if (bytes().length > 2 ** 27) exports = undefined;
            return JSON.parse(answer);
        } catch (fault) {
            exports = undefined;
            throw fault;
        }
    };
}
