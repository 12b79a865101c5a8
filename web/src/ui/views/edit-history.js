// Undo for drawing.
import { find, setUsable } from "../dom.js";
import { load, store } from "../store.js";

/** @type {import("../store.js").Draft[]} */
const earlier = [];

/**
 * @param {import("../store.js").Draft} draft
 * @param {boolean} continues whether it is undone together with the change before it
 */
export function change(draft, continues = false) {
    if (!continues) earlier.push(store.draft);
    setUsable(find("edit-undo"), true);
    load(draft);
}

export function undo() {
    const draft = earlier.pop();
    setUsable(find("edit-undo"), earlier.length > 0);
    if (draft) load(draft);
}

export function startHistory() {
    setUsable(find("edit-undo"), false);
    find("edit-undo").addEventListener("click", undo);
}
