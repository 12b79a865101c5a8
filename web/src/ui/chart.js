// A bar chart over whole numbers, with one bar picked out.
import { clamp, makeSvg } from "./dom.js";
import { say } from "./language.js";

const WIDTH = 360;
const LINE = 15;
const MOST_BARS = 180;

/** @typedef {import("./language.js").Phrase} Phrase */

/**
 * @typedef {object} Bars
 * @property {number[]} values from 0 along the axis
 * @property {number} height
 * @property {{at: number, name: Phrase}[]} marks
 * @property {(value: number) => Phrase} scale names the height of the tallest bar
 * @property {(at: number) => void} onPick
 */

/** About five round numbers below `count`. @param {number} count */
function ticksBelow(count) {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(count / 8)));
    const gap = power * ([1, 2, 5].find((times) => times * power * 8 >= count) ?? 10);
    return Array.from({ length: Math.ceil(count / gap) }, (_, i) => i * gap);
}

/** Past MOST_BARS, a bar is the tallest of its neighbours. @param {number[]} values */
function gather(values) {
    const span = Math.ceil(values.length / MOST_BARS);
    const tallest = Array(Math.ceil(values.length / span)).fill(0);
    values.forEach((value, at) => {
        const bar = Math.floor(at / span);
        tallest[bar] = Math.max(tallest[bar], value);
    });
    return { span, tallest };
}

/** Each name has a line to itself, and faces away from the edge. @param {Bars} bars */
function markElements({ marks, values, height }) {
    const leftFirst = [...marks].sort((a, b) => a.at - b.at);
    return leftFirst.flatMap(({ at, name }, rank) => {
        const x = ((at + 0.5) * WIDTH) / values.length;
        const y = rank * LINE + 2;
        const side =
            x > WIDTH * 0.7
                ? { x: x - 5, "text-anchor": "end" }
                : { x: x + 5, "text-anchor": "start" };
        return [
            makeSvg("line", { class: "mark", x1: x, x2: x, y1: y, y2: height - LINE }),
            say(makeSvg("text", { ...side, y: y + 10 }), name),
        ];
    });
}

/**
 * @param {SVGSVGElement} svg
 * @param {Bars} bars
 * @returns {(at: number) => void} picks out a bar
 */
export function drawBars(svg, bars) {
    const { values, height, marks, scale, onPick } = bars;
    const { span, tallest } = gather(values);
    const peak = Math.max(...tallest);
    const [top, base] = [Math.max(marks.length, 1) * LINE + 4, height - LINE];
    const unit = WIDTH / values.length;
    const gap = unit * span > 4 ? unit * span * 0.16 : 0;
    const rectangles = tallest.map((value, bar) => {
        const tall = value > 0 ? Math.max(1, (value / peak) * (base - top)) : 0;
        const x = bar * span * unit + gap / 2;
        return makeSvg("rect", { x, y: base - tall, width: unit * span - gap, height: tall });
    });
    const scaleAtLeft = marks.some(({ at }) => at > values.length * 0.6);
    const scaleAt = { x: scaleAtLeft ? 0 : WIDTH, "text-anchor": scaleAtLeft ? "start" : "end" };
    svg.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
    svg.replaceChildren(
        ...[top, base].map((y) => makeSvg("line", { x1: 0, x2: WIDTH, y1: y, y2: y })),
        say(makeSvg("text", { ...scaleAt, y: top - 4 }), scale(peak)),
        ...rectangles,
        ...ticksBelow(values.length).map((at) =>
            makeSvg("text", { x: (at + 0.5) * unit, y: height, "text-anchor": "middle" }, `${at}`),
        ),
        ...markElements(bars),
    );
    svg.onpointerdown = svg.onpointermove = ({ buttons, clientX }) => {
        const { left, width } = svg.getBoundingClientRect();
        const at = Math.floor(((clientX - left) / width) * values.length);
        if (buttons === 1) onPick(clamp(at, 0, values.length - 1));
    };
    return (at) => {
        const picked = Math.floor(at / span);
        rectangles.forEach((rectangle, bar) =>
            rectangle.setAttribute(
                "class",
                bar < picked ? "behind" : bar > picked ? "ahead" : "here",
            ),
        );
    };
}
