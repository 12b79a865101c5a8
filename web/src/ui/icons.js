// Small line drawings for buttons and moves.
import { make, makeSvg } from "./dom.js";
import { label, phrase } from "./language.js";

const SHAPES = {
    L: "M19 12H5m6-6-6 6 6 6",
    R: "M5 12h14m-6-6 6 6-6 6",
    U: "M12 19V5m-6 6 6-6 6 6",
    D: "M12 5v14m-6-6 6 6 6-6",
    back: "m15 6-6 6 6 6",
    forward: "m9 6 6 6-6 6",
    run: "M8 5v14l11-7z",
    pause: "M8 6v12m8-12v12",
    remove: "m7 7 10 10m0-10L7 17",
};

const PIPS = [
    "M12 12h0",
    "M6 18h0M18 6h0",
    "M6 18h0M12 12h0M18 6h0",
    "M6 6h0M18 6h0M6 18h0M18 18h0",
    "M6 6h0M18 6h0M12 12h0M6 18h0M18 18h0",
    "M6 6h0M18 6h0M6 12h0M18 12h0M6 18h0M18 18h0",
];

/** @typedef {"L" | "R" | "U" | "D"} Tilt */

/** @param {string} d @param {string} kind */
const drawing = (d, kind) =>
    makeSvg(
        "svg",
        { class: kind, viewBox: "0 0 24 24", "aria-hidden": "true" },
        makeSvg("path", { d }),
    );

/** @param {keyof typeof SHAPES} name */
export const icon = (name) => drawing(SHAPES[name], "icon");

/** @param {string} move @returns {move is Tilt} */
const isTilt = (move) => /^[LRUD]$/.test(move);

/** @param {string} move a tilt's letter or a roll's number */
export const moveName = (move) => (isTilt(move) ? phrase(move) : phrase("rollOf", { n: move }));

/**
 * @param {"button" | "span"} tag
 * @param {string} move
 * @param {boolean} [asDie] whether a roll is shown in pips
 */
export function moveElement(tag, move, asDie) {
    const pips = asDie && PIPS[Number(move) - 1];
    const face = isTilt(move) ? icon(move) : pips ? drawing(pips, "icon pips") : move;
    return label(make(tag, tag === "span" ? { role: "img" } : {}, face), moveName(move));
}
