// Turns keys, clicks, drags and swipes on the board into calls to the view that has the stage.

/**
 * @typedef {object} Gestures
 * @property {(event: KeyboardEvent) => boolean} [key] returns whether it used the key
 * @property {(place: number) => void} [press] as the pointer goes down
 * @property {(place: number) => void} [drag]
 * @property {(place: number) => void} [tap] unlike a press, it lets a finger scroll the page
 * @property {(direction: "L" | "R" | "U" | "D") => void} [swipe]
 */

const SWIPE_PIXELS = 24;

/** Keys belong to the board unless the focus is on something with its own use for them. @param {KeyboardEvent} event */
function isForBoard({ target, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
    return target.matches('body, canvas, [role="tabpanel"] button');
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Gestures} current
 * @param {(event: MouseEvent) => number | null} placeUnder
 */
export function listen(canvas, current, placeUnder) {
    /** @type {PointerEvent | null} */
    let down = null;
    /** @param {"press" | "drag" | "tap"} gesture @param {MouseEvent} event */
    const report = (gesture, event) => {
        const place = placeUnder(event);
        if (place !== null) current()[gesture]?.(place);
    };
    document.addEventListener("keydown", (event) => {
        if (isForBoard(event) && current().key?.(event)) event.preventDefault();
    });
    canvas.addEventListener("click", (event) => report("tap", event));
    canvas.addEventListener("pointerdown", (event) => {
        down = event.isPrimary && event.button === 0 ? event : null;
        if (!down) return;
        canvas.setPointerCapture(event.pointerId);
        report("press", event);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (down?.pointerId !== event.pointerId) return;
        for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) report("drag", each);
        const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
        const { swipe } = current();
        if (!swipe || Math.hypot(x, y) < SWIPE_PIXELS) return;
        down = null;
        if (Math.abs(x) > Math.abs(y)) swipe(x < 0 ? "L" : "R");
        else swipe(y < 0 ? "U" : "D");
    });
    canvas.addEventListener("lostpointercapture", () => (down = null));
}
