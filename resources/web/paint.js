// Colours, timing and small figures that both kinds of level are painted with.

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {[x: number, y: number]} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
/** @type {(from: number, to: number, share: number) => number} */
export const between = (from, to, share) => from + (to - from) * share;
/** Starts and ends gently. @type {(progress: number) => number} */
export const eased = (progress) => progress * progress * (3 - 2 * progress);
/** How far `time` is through the part of a motion from `begin` to `end`.
 * @type {(time: number, begin: number, end: number) => number} */
export const phase = (time, begin, end) => (time >= end ? 1 : clamp((time - begin) / (end - begin), 0, 1));
/** @type {(box: Box) => Point} */
export const middleOf = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
/** @type {(box: Box, margin: number) => Box} */
export const grown = ({ left, top, right, bottom }, margin) => ({
    left: left - margin,
    top: top - margin,
    right: right + margin,
    bottom: bottom + margin,
});

/** @param {Point[]} points @returns {Box} */
export function boxAround(points) {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @param {import("./rules.js").Cell[]} cells */
export function boxOfCells(cells) {
    const box = boxAround(cells.map(([row, column]) => [column, row]));
    return { ...box, right: box.right + 1, bottom: box.bottom + 1 };
}

/** @type {(light: string, dark: string) => string} */
export const themed = (light, dark) => (document.documentElement.dataset.theme === "dark" ? dark : light);
export const accent = () => themed("#1c64d9", "#8dbbff");
export const gold = "#ffc933";

/** @param {string} colour As #rrggbb, like every colour here. */
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {string} from @param {string} to @param {number} share */
export function mixed(from, to, share) {
    const target = channels(to);
    const digits = channels(from).map((value, i) =>
        Math.round(between(value, target[i], share)).toString(16),
    );
    return `#${digits.map((pair) => pair.padStart(2, "0")).join("")}`;
}

/** @type {(colour: string, share: number) => string} */
export const lighter = (colour, share) => mixed(colour, "#ffffff", share);
/** @type {(colour: string, share: number) => string} */
export const darker = (colour, share) => mixed(colour, "#000000", share);

/** @param {string} ground */
export function inkOn(ground) {
    const [red, green, blue] = channels(ground);
    return (red * 11 + green * 16 + blue * 5) / 32 > 152 ? darker(ground, 0.78) : "#ffffff";
}

/** @type {(canvas: HTMLCanvasElement) => Pen} */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

/** The opaque colour that a user's text names, if any. @param {string} [name] */
export function cssColour(name) {
    if (!name) return undefined;
    const pen = penOf(document.createElement("canvas"));
    pen.fillStyle = "transparent";
    pen.fillStyle = name;
    return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}

/** Draws with the origin moved, and then puts the pen back as it was.
 * @param {Pen} pen @param {Point} origin @param {() => void} draw @param {number} [opacity] */
export function at(pen, [x, y], draw, opacity = 1) {
    pen.save();
    pen.translate(x, y);
    pen.globalAlpha *= clamp(opacity, 0, 1);
    draw();
    pen.restore();
}

/** @param {Pen} pen @param {Path2D} path @param {string | CanvasGradient} colour */
export function fill(pen, path, colour) {
    pen.fillStyle = colour;
    pen.fill(path);
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width @param {number[]} [dashes] */
export function stroke(pen, path, colour, width, dashes = []) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.setLineDash(dashes);
    pen.stroke(path);
}

/** @param {Box} box @param {number} radius @param {Path2D} [path] The one to add to. */
export function rounded({ left, top, right, bottom }, radius, path = new Path2D()) {
    path.roundRect(left, top, right - left, bottom - top, radius);
    return path;
}

/** The unit square, drawn in. @type {(inset: number, radius?: number) => Path2D} */
export const square = (inset, radius = 0.07) => rounded(grown(boxOfCells([[0, 0]]), -inset), radius);

/** @param {number} radius @param {Point} [centre] */
export function disc(radius, [x, y] = [0.5, 0.5]) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    return path;
}

/** @type {[colour: string, english: string, chinese: string][]} */
const namedColours = [
    ["#2f7fd6", "blue", "蓝"],
    ["#2fa25f", "green", "绿"],
    ["#db5c9f", "pink", "粉"],
    ["#8a5cd0", "purple", "紫"],
    ["#9a6a42", "brown", "棕"],
    ["#1ba8b8", "cyan", "青"],
    ["#ee8529", "orange", "橙"],
    ["#86962a", "olive", "榄"],
    ["#edc233", "yellow", "黄"],
    ["#414f9c", "navy", "靛"],
    ["#737d8c", "grey", "灰"],
    ["#d9463b", "red", "红"],
];

/** A team's or a bridge's colour, as the studio gives it: "red" is red, and so is "红队". @param {string} name */
export function colourOfName(name) {
    const text = name.toLowerCase().replaceAll("gray", "grey");
    const named = namedColours.find(
        ([, english, chinese]) => text.split(" ").includes(english) || text.includes(chinese),
    );
    const sum = text
        .split("")
        .reduce((total, letter) => total + letter.charCodeAt(0), namedColours.length - 1);
    return (named ?? namedColours[sum % namedColours.length])[0];
}

const emblems = [
    "M0-1A1 1 0 1 1 0 1A1 1 0 1 1 0-1",
    "M0-1.1L1.1 .8H-1.1Z",
    "M-.85-.85H.85V.85H-.85Z",
    "M0-1.2L1.1 0 0 1.2-1.1 0Z",
    "M0-1.2L.35-.4 1.15-.35 .55 .2 .72 1 0 .58-.72 1-.55 .2-1.15-.35-.35-.4Z",
    "M-.35-1H.35V-.35H1V.35H.35V1H-.35V.35H-1V-.35H-.35Z",
    "M0 1L-.95 0A.55 .55 0 0 1 0-.6A.55 .55 0 0 1 .95 0Z",
].map((outline) => new Path2D(outline));

/**
 * A small shape that says which things belong together, for those who cannot tell by colour.
 * @param {Pen} pen @param {number} index @param {Point} centre @param {number} radius @param {string} colour
 */
export function drawEmblem(pen, index, centre, radius, colour) {
    at(pen, centre, () => {
        pen.scale(radius, radius);
        const shape = emblems[index % emblems.length];
        if (Math.floor(index / emblems.length) % 2 === 0) fill(pen, shape, colour);
        else stroke(pen, shape, colour, 0.35);
    });
}

/**
 * Bold text in the middle of the box, at most `height` tall. Chinese runs down a tall box.
 * @param {Pen} pen @param {Box} box @param {string} text @param {string} colour @param {number} height
 */
export function drawLabel(pen, box, text, colour, height) {
    const [width, room] = [box.right - box.left, box.bottom - box.top];
    const lines = room > 1.5 * width && /^\p{Script=Han}+$/u.test(text) ? [...text] : [text];
    // Browsers enlarge fonts of less than a few pixels, so the text is set large and scaled down.
    const size = 64;
    at(pen, middleOf(box), () => {
        Object.assign(pen, {
            font: `bold ${size}px system-ui, sans-serif`,
            textAlign: "center",
            textBaseline: "middle",
        });
        pen.fillStyle = colour;
        const fitted = Math.min(
            height,
            room / lines.length,
            (width * size) / pen.measureText(lines[0]).width,
        );
        const scale = Math.max(fitted, 0.14) / size;
        pen.scale(scale, scale);
        lines.forEach((line, i) =>
            pen.fillText(line, 0, (i - (lines.length - 1) / 2 + 0.05) * size * 1.08, width / scale),
        );
    });
}

/** @type {(box: Box) => Point[]} */
export const cornersOf = ({ left, top, right, bottom }) => [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
];
