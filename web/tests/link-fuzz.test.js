// Seeded mutations of links. FEWEST_LINK_MUTATIONS=10000000 makes a long run of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "./link-fuzz.js";

const MUTATIONS = Number(process.env.FEWEST_LINK_MUTATIONS ?? 10_000);
const KEPT_LINKS = 200;
const LONGEST_KEPT = 100;
const SEEDS = [
    "#v1&board=2x3-Ree-BwOz",
    "#v1&squares=30&die=4&start=0&overshoot=bounce&chain=true&board=1x0-3x22z",
];
const PIECES = [
    ..."#&=-xwezvORB0189%<. \n\0\ud800한",
    ..."&die=2 &start=1 &chain=false &overshoot=win &__proto__=1 99999999 1e9".split(" "),
];

let state = 1;
/** @param {number} bound */
const below = (bound) => (state = (state * 48271) % 0x7fffffff) % bound;

/** Replaces a stretch by a piece, or by a stretch from elsewhere. @param {string} link */
function mutate(link) {
    const [at, from] = [below(link.length + 1), below(link.length + 1)];
    const piece = below(3) ? PIECES[below(PIECES.length)] : link.slice(from, from + below(12));
    return link.slice(0, at) + piece + link.slice(at + below(2) * below(8));
}

test("a mutated link is refused, or holds plain text that survives a round trip", () => {
    const links = [...SEEDS];
    let accepted = 0;
    for (let i = 0; i < MUTATIONS; i++) {
        const link = mutate(links[below(links.length)]);
        if (check(link) && link.length < LONGEST_KEPT)
            links[SEEDS.length + (accepted++ % KEPT_LINKS)] = link;
    }
    assert.ok(accepted > KEPT_LINKS && accepted < MUTATIONS / 2);
});
