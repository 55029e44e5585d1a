// The packed npm file, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, cli, folder, here } from "./browser.js";

const packed = readdirSync(here("../../build/web")).find((name) => name.endsWith(".tgz"));
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", here(`../../build/web/${packed}`)], {
    cwd: folder,
});
const installed = join(folder, "node_modules/blockwright");
const { solve, play, generate } = await import(pathToFileURL(join(installed, "index.js")).href);

test("the manual's example runs", () => {
    const page = readFileSync(here("../../docs/in-your-game.md"), "utf8");
    writeFileSync(join(folder, "hint.js"), /^```js\n(.*?)^```/ms.exec(page)?.[1] ?? "");
    copyFileSync(here("../data/version-1/two.json"), join(folder, "levels.json"));
    assert.equal(
        execFileSync("node", ["hint.js"], { cwd: folder, encoding: "utf8" }),
        "{ piece: 'A', path: 'RD' }\n",
    );
});

test("the module is within its size", () =>
    assert.ok(statSync(join(installed, "blockwright.wasm")).size <= 900_000));

test("it agrees with the command line, and its solutions win", async () => {
    for (const name of ["1-huarong-dao", "5-rolling-further", "7-gliding", "8-mechanisms"]) {
        const path = here(`../../resources/levels/${name}.json`);
        const lengths = cli("solve", "--judge", path).trim().split("\n").map(Number);
        for (const [i, level] of JSON.parse(readFileSync(path, "utf8")).levels.entries()) {
            const { length, optimal, moves } = await solve(level);
            assert.deepEqual([length, optimal, (await play(level, moves)).status], [lengths[i], true, "won"]);
        }
    }
});

test("it generates, keeps to a time limit and refuses bad input", async () => {
    const { levels } = await generate({ kind: "doors", size: "5x5", "min-detours": 1, seed: 1 });
    assert.equal((await solve(levels[0])).length, levels[0].par.move);
    assert.equal((await generate({ kind: "sliding", "min-length": 900, timeout: 0.2 }))["x-status"], "limit");
    assert.equal((await solve({ kind: "sliding" })).status, "invalid");
});

test("it runs in a browser's worker, with no special headers", async () => {
    const page = await browser.newPage();
    const worker = `import { solve } from "./index.js";
        postMessage(await solve({ kind: "rolling", board: ["...."], start: [[0, 0]], goal: [0, 3] }));`;
    await page.context().route("**/*", (route) => {
        const name = new URL(route.request().url()).pathname.slice(1);
        if (name === "worker.js") return route.fulfill({ contentType: "text/javascript", body: worker });
        return route.fulfill(name ? { path: join(installed, name) } : { contentType: "text/html", body: "" });
    });
    await page.goto("http://game.test/");
    const length = await page.evaluate(
        () =>
            new Promise(
                (done) =>
                    (new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => done(data.length)),
            ),
    );
    assert.equal(length, 2);
    await page.close();
});
