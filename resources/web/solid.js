// Cuboids, and the camera that looks at them. x runs along the columns, y along the rows, and z up.

import { fill, lighter, mixed, stroke } from "./paint.js";
import { offsets } from "./rules.js";

/** @import { Box, Pen, Point } from "./paint.js" */
/** @import { Way } from "./rules.js" */
/** @typedef {[x: number, y: number, z: number]} Vector */

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
const sum = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const radians = Math.PI / 180;
const [sinDown, cosDown] = [Math.sin(46 * radians), Math.cos(46 * radians)];

export class Camera {
    /** @param {number} quarters How often it has gone a quarter of the way round the board. */
    constructor(quarters) {
        const angle = (22 - 90 * quarters) * radians;
        this.sin = Math.sin(angle);
        this.cos = Math.cos(angle);
        /** @type {Vector} From the board to the eye. */
        this.eye = [-this.sin * cosDown, this.cos * cosDown, sinDown];
    }

    /** @param {Vector} point @returns {Point} */
    project([x, y, z]) {
        return [x * this.cos + y * this.sin, (y * this.cos - x * this.sin) * sinDown - z * cosDown];
    }

    /** The point of the ground that shows there. @param {Point} point @returns {Point} */
    ground([across, down]) {
        const depth = down / sinDown;
        return [across * this.cos - depth * this.sin, across * this.sin + depth * this.cos];
    }

    /** @param {Vector} point */
    nearness(point) {
        return dot(point, this.eye);
    }

    /** Whether `box` is wholly beyond one of the near sides of `other`. @param {Box} box @param {Box} other */
    seesBefore(box, other) {
        const slack = 0.05;
        const [x, y] = this.eye;
        return (
            (x > 0 ? box.left - other.right : other.left - box.right) > -slack ||
            (y > 0 ? box.top - other.bottom : other.top - box.bottom) > -slack
        );
    }

    /** Draws with the pen laid flat at that height. @param {Pen} pen @param {Vector} origin @param {() => void} draw */
    flat(pen, origin, draw) {
        pen.save();
        pen.transform(this.cos, -this.sin * sinDown, this.sin, this.cos * sinDown, ...this.project(origin));
        draw();
        pen.restore();
    }

    /** A face that looks up keeps its colour. @param {string} colour @param {Vector} normal */
    lit(colour, normal) {
        const [across] = this.project(normal);
        const towards = normal[1] * this.cos - normal[0] * this.sin;
        return mixed(
            colour,
            "#0a0e28",
            Math.max(0.27 - 0.12 * across - 0.04 * towards - 0.27 * normal[2], 0),
        );
    }
}

/** What of a polygon is above the ground (`side` 1) or under it (-1). @param {Vector[]} corners @param {number} side */
function cut(corners, side) {
    const shows = (/** @type {Vector} */ corner) => corner[2] * side > -1e-3;
    return corners.flatMap((corner, i) => {
        const before = corners[(i + corners.length - 1) % corners.length];
        const crossing = sum(before, sum(corner, before, -1), before[2] / (before[2] - corner[2]));
        return [...(shows(corner) === shows(before) ? [] : [crossing]), ...(shows(corner) ? [corner] : [])];
    });
}

export class Solid {
    /** @param {Vector} centre @param {Vector[]} halves From the centre to three of the faces. */
    constructor(centre, halves) {
        this.centre = centre;
        this.halves = halves;
    }

    /** @param {Box} base @param {number} low @param {number} high */
    static on({ left, top, right, bottom }, low, high) {
        return new Solid(
            [(left + right) / 2, (top + bottom) / 2, (low + high) / 2],
            [
                [(right - left) / 2, 0, 0],
                [0, (bottom - top) / 2, 0],
                [0, 0, (high - low) / 2],
            ],
        );
    }

    /** @param {Vector} by @param {number} [times] */
    moved(by, times = 1) {
        return new Solid(sum(this.centre, by, times), this.halves);
    }

    /** Turned about a line on the ground, with its top going that way.
     * @param {Point} pivot @param {Way} way @param {number} degrees */
    tipped([x, y], way, degrees) {
        /** @type {Vector} */
        const along = [offsets[way][1], offsets[way][0], 0];
        const [sin, cos] = [Math.sin(degrees * radians), Math.cos(degrees * radians)];
        const turned = (/** @type {Vector} */ vector) => {
            const [ahead, up] = [dot(vector, along), vector[2]];
            return sum(sum(vector, along, ahead * cos + up * sin - ahead), [
                0,
                0,
                up * cos - ahead * sin - up,
            ]);
        };
        return new Solid(sum(turned(sum(this.centre, [x, y, 0], -1)), [x, y, 0]), this.halves.map(turned));
    }

    /** The ground beneath it. @returns {Box} */
    footprint() {
        const [x, y] = this.centre;
        const [across, down] = [0, 1].map((axis) =>
            this.halves.reduce((total, half) => total + Math.abs(half[axis]), 0),
        );
        return { left: x - across, top: y - down, right: x + across, bottom: y + down };
    }

    /**
     * @param {Pen} pen @param {Camera} camera @param {string} colour
     * @param {{side?: number, panelled?: boolean}} [finish] `side` 1 or -1 paints only what is above or under the ground.
     */
    paint(pen, camera, colour, { side = 0, panelled = false } = {}) {
        this.halves.forEach((half, axis) => {
            const sign = camera.nearness(half) > 0 ? 1 : -1;
            const face = (/** @type {number} */ inset) => {
                const [u, v] = [1, 2]
                    .map((i) => this.halves[(axis + i) % 3])
                    .map((edge) => sum(edge, edge, -inset / Math.hypot(...edge)));
                const middle = sum(this.centre, half, sign);
                const corners = [-1, 1, 1, -1].map((along, i) =>
                    sum(sum(middle, u, along), v, i < 2 ? -1 : 1),
                );
                const path = new Path2D();
                for (const corner of cut(corners, side)) path.lineTo(...camera.project(corner));
                path.closePath();
                return path;
            };
            const tone = camera.lit(colour, sum([0, 0, 0], half, sign / Math.hypot(...half)));
            fill(pen, face(0), tone);
            if (!panelled) return;
            stroke(pen, face(0), lighter(tone, 0.3), 0.022);
            fill(pen, face(0.13), lighter(tone, 0.115));
        });
    }
}
