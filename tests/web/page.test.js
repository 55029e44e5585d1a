// Plays an exported page in Chromium, with real keys, touches and a mouse. `./dev test-web` runs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, folder, here, open, press, rendered } from "./browser.js";
import { movesOn, onPage, phone, plain, pointOf, resultOn, solved, touch, touchCells } from "./player.js";

test("the page is small, and holds nothing that the author did not share", () => {
    const page = readFileSync(plain, "utf8");
    assert.ok(Buffer.byteLength(page) < 1_000_000);
    assert.ok(Buffer.byteLength(page.replace(/"engine": "[^"]+"/, "")) < 200_000);
    assert.doesNotMatch(page, /A draft|hush-hush|"solution": \{/);
    assert.match(readFileSync(solved, "utf8"), /"solution": \{/);
});

test("no key of the author's own reaches the page, from any object", () => {
    for (const name of [
        "faults/private.json",
        "version-1/every-key.json",
        "version-2/every-key.json",
        "version-3/every-key.json",
    ]) {
        const pack = JSON.parse(readFileSync(here(`../data/${name}`), "utf8"), (_, value) =>
            value?.constructor === Object ? { ...value, "x-own": "SECRET", unheardOf: "SECRET" } : value,
        );
        const page = rendered(JSON.stringify(pack), "--solutions", "moves");
        // Notes are written for players, and the page shows them.
        assert.doesNotMatch(page, /SECRET(?!-(pack)?notes)|"x-|"marks"|"intents"|"locked"/);
    }
    // Keys whose values could not be read have no effect in the studio, so they must have none here.
    const stored = rendered(readFileSync(here("../data/stored/keys-of-later-releases.json"), "utf8"));
    assert.doesNotMatch(stored, /"(glides|after|out)": "/);
});

onPage("text stays text, and blockwright.play judges what solve prints", plain, {}, async (page) => {
    const pack = JSON.parse(readFileSync(here("pack.json"), "utf8"));
    assert.equal(await page.textContent("h1"), pack.title);
    assert.deepEqual(await page.locator("h2").allTextContents(), ["<!-- One", "Two", "Three"]);
    assert.equal(await page.locator("img, b").count(), 0);

    /** @type {(level: number, moves: unknown) => Promise<string>} */
    const play = (level, moves) => page.evaluate(`blockwright.play(${level}, ${JSON.stringify(moves)})`);
    const lines = cli("solve", "--json", here("pack.json")).trim().split("\n");
    const answers = lines.map((line) => JSON.parse(line)).filter(({ title }) => title !== "A draft");
    for (const [i, { moves }] of answers.entries()) {
        assert.equal(await play(i + 1, moves), "won");
        assert.equal(await play(i + 1, moves.slice(0, -1)), "playing");
        assert.equal(await play(i + 1, [{ roll: "X" }, ...moves]), "illegal");
    }
    assert.equal(await play(5, []), "illegal");
    assert.equal(await play(1, [null]), "illegal");
});

onPage("keys play, and the record keeps what happened", solved, {}, async (page) => {
    await open(page, 1);
    await press(page, "ArrowDown", "ArrowRight", "z");
    assert.equal(await movesOn(page), "0");
    await press(page, "ArrowRight", "r", "d", "d");
    assert.equal(await resultOn(page), "Perfect!");
    await press(page, "Enter");
    await page.getByText("Make way").waitFor();
    await press(page, "Space", "Space", "ArrowUp", "ArrowRight");
    assert.equal(await movesOn(page), "1");
    await press(page, "Escape");
    await page.getByText("1 of 4 solved").waitFor();
    await page.reload();
    await page.getByText("1 of 4 solved").waitFor();

    const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("Save record").click(),
    ]);
    const record = JSON.parse(readFileSync(await download.path(), "utf8"));
    // The studio's own tests read this sample, so the two agree on the format.
    const sample = JSON.parse(readFileSync(here("../data/playtest-2/record.json"), "utf8"));
    delete sample.name;
    delete sample.levels[0].rating;
    delete sample.levels[0].comment;
    delete sample.levels[0].attempts[0].hints;
    const timeless = (/** @type {unknown} */ value) =>
        JSON.stringify(
            value,
            (key, inner) => (["ms", "began", "player"].includes(key) ? typeof inner : inner),
            1,
        );
    assert.equal(timeless(record), timeless(sample));
});

onPage(
    "touches play on a dark Chinese phone",
    solved,
    { ...phone, locale: "zh-CN", colorScheme: "dark" },
    async (page) => {
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        assert.equal(await page.getAttribute("html", "data-theme"), "dark");
        await open(page, 1);
        for (let i = 0; i < 2; ++i)
            await touch(page, [
                { x: 100, y: 200 },
                { x: 160, y: 190 },
                { x: 220, y: 180 },
            ]);
        assert.equal(await resultOn(page), "完美！");
        await open(page, 3);
        await touchCells(page, [0, 0], [1, 0]);
        assert.equal(await movesOn(page), "0");
        await touchCells(page, [1, 1], [1, 2], [1, 2.8]);
        await touchCells(page, [0, 0], [0.6, 0]);
        assert.equal(await resultOn(page), "完美！");
    },
);

onPage("a mouse drags round a corner, and a solution plays to its end", solved, {}, async (page) => {
    await open(page, 2);
    for (const route of [
        [
            [1, 1],
            [0, 1],
            [0, 2],
        ],
        [
            [0, 0],
            [0, 1],
            [1, 1],
        ],
    ]) {
        for (const [i, cell] of route.entries()) {
            const { x, y } = await pointOf(page, cell);
            await page.mouse.move(x, y);
            if (i === 0) await page.mouse.down();
        }
        await page.mouse.up();
    }
    assert.equal(await resultOn(page), "Perfect!");
    await open(page, 4);
    await page.getByRole("button", { name: "Solution" }).click();
    await page.locator(".moves b", { hasText: `${await page.textContent(".par b")}` }).waitFor();
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

const mechanisms = join(folder, "mechanisms.html");
const mechanismsPack = here("../../resources/levels/8-mechanisms.json");
cli("render", mechanismsPack, "-o", mechanisms, "--solutions", "moves");
onPage(
    "each mechanism's level is drawn and played out, and a refusal says why",
    mechanisms,
    phone,
    async (page) => {
        const answers = cli("solve", "--json", mechanismsPack).trim().split("\n");
        for (const [i, { moves }] of answers.map((line) => JSON.parse(line)).entries()) {
            assert.equal(await page.evaluate(`blockwright.play(${i + 1}, ${JSON.stringify(moves)})`), "won");
            await open(page, i + 1);
            await page.getByRole("button", { name: "Solution" }).click();
            await press(page, ...moves.map(() => "ArrowRight"));
            assert.equal(await movesOn(page), `${moves.length}`);
        }
        await open(page, 1);
        await touchCells(page, [2, 1], [1, 1]);
        assert.match((await page.textContent(".refusal")) ?? "", /locked/);
        assert.equal(await movesOn(page), "0");
    },
);
