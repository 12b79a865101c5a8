// The engine's calls, as a worker answers them.
import { ownError } from "./engine-error.js";
import { withDefaults } from "./engine-rules.js";
import { bytesOf } from "./worker-module.js";

/** @import {Board, Layer, Odds, Play, Rules, Search, Solution, Source, Wish} from "./engine.js" */
/** @typedef {{megabytes?: number, seconds?: number}} Limits */

const USUAL_MEGABYTES = 512;
const USUAL_SAMPLE = 24;

// The numbers that the C headers give these names.
const PUZZLES = { snakes: 1, marbles: 2 };
const OVERSHOOTS = { stay: 0, bounce: 1, win: 2 };
const NONE = -1;

/**
 * WebAssembly would wrap or round any other number without a word.
 * @param {number} value
 */
function whole(value, least = 0, most = 2 ** 31 - 1) {
    if (!Number.isInteger(value) || value < least || value > most) throw ownError("bad-argument");
    return value;
}

/** @param {number | undefined} count */
const countOption = (count) => (count === 0 ? NONE : whole(count ?? 0));

/** @param {string} path in which a NUL would end the C string early */
const pathBytes = (path) => bytesOf(path.replaceAll("\0", "\uFFFD"));

/** @param {any} reply @param {Rules} rules @returns {Board} */
function boardFrom({ squares, ...reply }, rules) {
    return {
        boards: 1,
        notes: [],
        ...reply,
        rules: { ...rules, squares: squares ?? rules.squares },
    };
}

/** @param {Awaited<ReturnType<typeof import("./worker-module.js").startModule>>} module */
export function createCalls({ ask, setLimits }) {
    /** What the module's board was read from. While that stays, so does its analysis. */
    let held = "";

    /** @param {Source} source */
    function parse({ text, rules: given }) {
        const rules = withDefaults(given);
        const bytes = bytesOf(text);
        held = "";
        const reply = ask(
            "page_parse",
            bytes,
            bytes.length,
            // Left at 0, it lets a matrix set its own size.
            rules.squares === withDefaults().squares ? 0 : whole(rules.squares, 1),
            whole(rules.die, 1),
            whole(rules.start, 0, 1),
            whole(OVERSHOOTS[rules.overshoot]),
            rules.chain,
        );
        held = JSON.stringify([text, given]);
        return boardFrom(reply, rules);
    }

    /** @param {Limits} limits */
    function limit({ megabytes = USUAL_MEGABYTES, seconds = 0 }) {
        setLimits(whole(megabytes, 1), seconds);
    }

    /** @param {Source & Limits} request */
    function hold(request) {
        if (held !== JSON.stringify([request.text, request.rules])) parse(request);
        limit(request);
    }

    return {
        parse,
        /** @param {Source & {path: string}} request @returns {Play} */
        play(request) {
            hold(request);
            return ask("page_play", pathBytes(request.path));
        },
        /** @param {Source & {path?: string, animated?: boolean}} request @returns {string} */
        drawSvg(request) {
            hold(request);
            return ask("page_draw_svg", pathBytes(request.path ?? ""), !!request.animated).svg;
        },
        /** @param {Source & Limits & {after?: string}} request @returns {Solution} */
        solve(request) {
            hold(request);
            return ask("page_solve", pathBytes(request.after ?? ""));
        },
        /** @param {Source & Limits} request @returns {Search} */
        search(request) {
            hold(request);
            return ask("page_search");
        },
        /** @param {Source & Limits & {layer: number, most?: number}} request @returns {Layer} */
        searchLayer(request) {
            hold(request);
            const most = whole(request.most ?? USUAL_SAMPLE);
            return ask("page_search_layer", whole(request.layer), most);
        },
        /** @param {Source & Limits & {players?: number}} request @returns {Odds} */
        odds(request) {
            hold(request);
            return ask("page_odds", whole(request.players ?? 1, 1));
        },
        /** @param {Wish & Limits} wish */
        generate(wish) {
            limit(wish);
            held = "";
            const reply = ask(
                "page_generate",
                whole(PUZZLES[wish.puzzle]),
                whole(wish.seed, 0, Number.MAX_SAFE_INTEGER),
                whole(wish.moves ?? 0, -1),
                whole(wish.rows ?? 0),
                whole(wish.cols ?? 0),
                ...[wish.reds, wish.blues, wish.holes].map(countOption),
                !!wish.tight,
            );
            return boardFrom(reply, withDefaults());
        },
    };
}
