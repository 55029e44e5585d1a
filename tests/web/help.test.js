// That a stuck player is helped, in their own language, and that a tester can say what they think.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, open, press, rendered } from "./browser.js";
import { movesOn, onPage, phone, resultOn, touchCells } from "./player.js";

/** @import { Page } from "playwright-core" */

/** An upright phone would turn the long board. */
const onItsSide = { ...phone, viewport: { width: 802, height: 360 } };
const levels = [
    {
        kind: "sliding",
        title: "Make way",
        chapter: "First",
        translations: { zh: { title: "让路", notes: "<b>说明</b>", chapter: "第一章" } },
        board: ["...", "#.."],
        pieces: [
            { id: "A", at: [0, 0], shape: ["X"] },
            { id: "B", at: [1, 1], shape: ["X"] },
        ],
        goals: [{ piece: "A", at: [1, 1] }],
    },
    // Whoever rolls to the left comes back over tiles that then crumble.
    { kind: "rolling", title: "Trap", board: [".CC...."], start: [[0, 3]], goal: [0, 6] },
    {
        kind: "rolling",
        title: "Vast",
        board: Array(80).fill(".".repeat(80)),
        start: [[0, 0]],
        goal: [78, 78],
    },
];
const pack = JSON.stringify({
    format: "blockwright",
    version: 2,
    title: "Help",
    translations: { zh: { title: "帮助" } },
    levels,
});
/** @type {(name: string, ...options: string[]) => string} */
const pageOf = (name, ...options) => {
    writeFileSync(join(folder, name), rendered(pack, ...options));
    return join(folder, name);
};
const [helping, mute] = [pageOf("helping.html", "--solutions", "moves"), pageOf("mute.html", "--no-hints")];

/** @type {(page: Page, name: string) => Promise<void>} */
const tap = (page, name) => page.locator(`[data-action=${name}]:visible`).tap();
/** @type {(page: Page, level: number, moves: object[]) => Promise<unknown>} */
const hintOn = (page, level, moves) => page.evaluate(`blockwright.hint(${level}, ${JSON.stringify(moves)})`);
/** @param {Page} page */
async function recordOf(page) {
    await page.evaluate(() => (location.hash = ""));
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await tap(page, "copy");
    return JSON.parse(await page.inputValue("textarea"));
}

onPage(
    "a hint is an arrow first and then the move, and the record notes it",
    helping,
    phone,
    async (page) => {
        assert.ok((await page.content()).length < 1_000_000);
        await open(page, 1);
        for (const made of ["0", "1"]) {
            await tap(page, "hint");
            await page.locator(".refusal b").waitFor();
            assert.equal(await movesOn(page), made);
            await tap(page, "hint");
        }
        assert.equal(await resultOn(page), "Perfect!");
        await page.locator(".result .star").nth(3).tap();
        await page.locator(".result .comment").pressSequentially("=too hard");
        await page.evaluate(() => (location.hash = ""));
        await page.fill(".list .name", "Mei");
        const { version, name, levels } = await recordOf(page);
        assert.deepEqual(
            [version, name, levels[0].rating, levels[0].comment, levels[0].attempts[0].hints],
            [2, "Mei", 4, "=too hard", 2],
        );
    },
);

onPage("a lost level says so, and is undone to where it was not", helping, onItsSide, async (page) => {
    assert.deepEqual(await hintOn(page, 2, []), { roll: "R" });
    assert.equal(await hintOn(page, 2, [{ roll: "R" }, { roll: "R" }]), null);
    assert.equal(await hintOn(page, 2, [{ roll: "L" }, { roll: "L" }]), null);
    await assert.rejects(hintOn(page, 2, [{ roll: "U" }]));
    await open(page, 2);
    await press(page, "ArrowLeft", "ArrowLeft");
    await tap(page, "hint");
    await tap(page, "undoToSafety");
    assert.equal(await movesOn(page), "1");
});

const fused = join(folder, "fused.html");
const fusedLevel = {
    kind: "sliding",
    title: "One move",
    board: ["....", "...."],
    pieces: [{ id: "A", at: [0, 0], shape: ["X"] }],
    doors: [{ cells: [[0, 3]], way: "R" }],
    goals: [{ piece: "A", out: true, within: 1 }],
};
writeFileSync(fused, rendered(JSON.stringify({ format: "blockwright", version: 3, levels: [fusedLevel] })));

onPage("a hint goes on with a move that has burnt the last of a fuse", fused, onItsSide, async (page) => {
    await open(page, 1);
    await press(page, "ArrowRight", "ArrowDown");
    await tap(page, "hint");
    await page.locator(".refusal b").waitFor();
    await tap(page, "hint");
    assert.ok(await resultOn(page));
    assert.equal(await movesOn(page), "1");
});

onPage("the solution goes on from a position that it never passes", helping, phone, async (page) => {
    await open(page, 1);
    await touchCells(page, [0, 0], [0, 1], [0, 2]);
    await tap(page, "solution");
    await page.locator(".timeline input").waitFor();
    assert.equal(await page.getAttribute(".timeline input", "max"), "3");
    await tap(page, "myTurn");
    assert.equal(await movesOn(page), "1");
});

onPage("the author can turn hints off", mute, phone, async (page) => {
    await open(page, 1);
    assert.equal(await page.locator("[data-action=hint]").count(), 0);
    await assert.rejects(hintOn(page, 1, []));
    assert.ok((await page.content()).length < 250_000);
});

onPage("titles, notes and chapters are translated", helping, { ...phone, locale: "zh-CN" }, async (page) => {
    assert.deepEqual(await page.locator("h1, h2, .card strong").allTextContents(), [
        "帮助",
        "第一章",
        "让路",
        "",
        "Trap",
        "Vast",
    ]);
    await open(page, 1);
    assert.equal(await page.textContent(".rules .notes"), "<b>说明</b>");
});

onPage(
    "a level that was studied and left is recorded, and one passed through is not",
    mute,
    phone,
    async (page) => {
        await page.clock.install();
        await page.reload();
        await open(page, 1);
        await page.clock.fastForward(20_000);
        await page.clock.pauseAt(Date.now() + 60_000);
        await page.evaluate(() => (location.hash = "2"));
        await page.locator("h1", { hasText: "Trap" }).waitFor();
        await page.evaluate(() => (location.hash = ""));
        await page.locator(".list").waitFor();
        await page.clock.resume();
        const { levels } = await recordOf(page);
        assert.deepEqual([levels.length, levels[0].attempts[0].events], [1, []]);
    },
);

onPage("a vast level is whole at first", mute, phone, async (page) => {
    await open(page, 3);
    const cellsAcross = () =>
        page
            .locator(".board")
            .evaluate(
                (/** @type {HTMLCanvasElement} */ canvas) =>
                    canvas.width / (canvas.getContext("2d")?.getTransform().a ?? 0),
            );
    assert.ok((await cellsAcross()) >= 80);
    await press(page, "ArrowRight");
    await open(page, 3);
    assert.ok((await cellsAcross()) < 40);
});
