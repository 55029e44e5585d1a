// The sample pages, and a player's hands and eyes on them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, cli, folder, here } from "./browser.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const phone = {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
};
export const [plain, solved] = [join(folder, "plain.html"), join(folder, "solved.html")];
cli("render", here("pack.json"), "-o", plain);
cli("render", here("pack.json"), "-o", solved, "--solutions", "moves");

/**
 * A test on a newly opened page, which must neither throw nor load anything.
 * @param {string} name @param {string} file @param {BrowserContextOptions} device @param {(page: Page) => Promise<void>} act
 */
export function onPage(name, file, device, act) {
    test(name, async () => {
        const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", ...device });
        page.setDefaultTimeout(120_000);
        const address = pathToFileURL(file).href;
        /** @type {string[]} */
        const faults = [];
        page.on("pageerror", (error) => faults.push(`${error.stack}`));
        page.on(
            "request",
            (request) =>
                request.url().startsWith(address) ||
                request.url().startsWith("blob:") ||
                faults.push(request.url()),
        );
        await page.goto(address);
        await act(page);
        assert.deepEqual(faults, []);
        await page.close();
    });
}

/** Where the middle of a sliding level's cell is on the screen. @param {Page} page @param {number[]} cell */
export const pointOf = (page, cell) =>
    page.locator(".board").evaluate((/** @type {HTMLCanvasElement} */ canvas, [row, column]) => {
        const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(
            canvas.getContext("2d")?.getTransform(),
        );
        const { left, top } = canvas.getBoundingClientRect();
        return { x: left + x / devicePixelRatio, y: top + y / devicePixelRatio };
    }, cell);

/** @param {Page} page @param {{x: number, y: number}[]} points */
export async function touch(page, points) {
    const session = await page.context().newCDPSession(page);
    for (const [i, point] of points.entries())
        await session.send("Input.dispatchTouchEvent", {
            type: i === 0 ? "touchStart" : "touchMove",
            touchPoints: [point],
        });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @type {(page: Page, ...cells: number[][]) => Promise<void>} */
export const touchCells = async (page, ...cells) =>
    touch(page, await Promise.all(cells.map((cell) => pointOf(page, cell))));
export const movesOn = (/** @type {Page} */ page) => page.textContent(".moves b");
export const resultOn = (/** @type {Page} */ page) => page.locator(".result:visible h2").textContent();
