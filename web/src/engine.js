// The page's only way to the library, which runs as WebAssembly in workers.
//
// Quick calls share one worker, and the search and its layers another. Any other long call has one
// to itself. Aborting a signal ends the worker. A call that fails rejects with an EngineError.
import { EXAMPLES, WASM_BASE64, WORKER_SOURCE, KOREAN } from "fewest:built";
import { EngineError } from "./engine-error.js";
import { createPool } from "./engine-pool.js";

export { EngineError };

/** @typedef {{en: string, ko: string}} Words A sentence in each of the page's languages. */

/**
 * @typedef {object} Message
 * @property {Words} words without the place; plain text, never markup
 * @property {number} line from 1, or 0 if there is no place
 * @property {number} column from 1, in characters (code points), or 0
 */

/**
 * @typedef {object} Rules Of a snakes board; a marble board ignores them.
 * @property {number} squares 100 by default
 * @property {number} die 6 by default
 * @property {0 | 1} start 1 by default
 * @property {"stay" | "bounce" | "win"} overshoot "stay" by default
 * @property {boolean} chain false by default
 */

/** @typedef {{text: string, rules?: Partial<Rules>}} Source A board as text. A Board is one too. */

/**
 * @typedef {object} BoardFacts
 * @property {string} text clean, in the judges' form
 * @property {Rules} rules with the defaults filled in
 * @property {boolean} legal whether the judge could have set it
 * @property {Message | null} reason why it is not legal
 * @property {Message[]} notes about the text, such as that lines were skipped
 * @property {number} boards how many the text held; this is the first
 */

/**
 * `cells` holds rows * cols of "#.ORB", row by row.
 * @typedef {BoardFacts & {puzzle: "marbles", rows: number, cols: number, cells: string}} MarblesBoard
 */
/** @typedef {{from: number, to: number}} Jump */
/** @typedef {BoardFacts & {puzzle: "snakes", jumps: Jump[]}} SnakesBoard */
/** @typedef {MarblesBoard | SnakesBoard} Board */

/** @typedef {{depth: number, states: number, bytes: number, seconds: number}} Progress */

/**
 * @typedef {object} Task What every long call takes.
 * @property {AbortSignal} [signal] cancels the call, which rejects with the code "cancelled"
 * @property {(progress: Progress) => void} [onProgress] called about ten times a second
 * @property {number} [megabytes] the memory limit; 512 by default
 * @property {number} [seconds] the time limit; none by default
 */

/** @typedef {"no-memory" | "out-of-time"} Limit */

/**
 * @typedef {object} Solution It has no cap.
 * @property {"solved" | "unsolvable" | "gave-up"} status
 * @property {number | null} moves null unless solved
 * @property {string | null} path "LDRDL" or "5,6,2"; null unless solved
 * @property {number} atLeast no solution is shorter
 * @property {Limit | null} stoppedBy if it gave up
 * @property {boolean} overJudgeCap solved, but the judge's answer is -1: it allows 10 tilts
 */

/**
 * A marble in one tilt. Places are indexes into `cells`. Every marble that was on the board is
 * listed, moving or not, and keeps its `id`: its rank in the first position, in reading order.
 * @typedef {{id: number, blue: boolean, from: number, to: number, drops: boolean}} Track
 */
/** @typedef {{move: string, marbles: Track[]}} Tilt */
/**
 * The token goes from `from` to `landed`, then by any jumps to `to`.
 * @typedef {{move: string, from: number, landed: number, to: number}} Roll
 */

/**
 * @typedef {object} PlayFacts
 * @property {"wins" | "unfinished" | "loses" | "overruns"} outcome
 * @property {number} moves in the whole path
 * @property {number} played until the game or the path ended; the length of `steps`
 * @property {Message} reason the outcome in words
 */
/** @typedef {PlayFacts & {puzzle: "marbles", cells: string, steps: Tilt[]}} MarblesPlay */
/** @typedef {PlayFacts & {puzzle: "snakes", square: number, steps: Roll[]}} SnakesPlay */
/** @typedef {MarblesPlay | SnakesPlay} Play With the position in which it ends. */

/**
 * @typedef {object} Search A breadth-first search of every position in which the game is open.
 * @property {"solved" | "unsolvable" | "gave-up"} status
 * @property {number | null} moves the win is one move on from layer `moves - 1`
 * @property {Limit | null} stoppedBy why some of this is unknown
 * @property {string | null} shortestPaths how many, in decimal
 * @property {number | null} states
 * @property {number | null} deadStates those from which no win is left
 * @property {number[]} layers how many states are first reached after 0, 1, 2... moves
 */

/**
 * @typedef {object} State
 * @property {number} id
 * @property {number} parent the id of the state from which it was first reached; -1 for the start
 * @property {string} move the one that did so; "" for the start
 * @property {string} path from the start to here
 * @property {number | "lost" | null} distance the fewest moves from here to a win; null if unknown
 * @property {string} [cells] for marbles
 * @property {number} [square] for snakes
 * @property {number} [parentSquare] for snakes; -1 for the start
 */

/**
 * @typedef {object} Layer
 * @property {number} layer
 * @property {number} size
 * @property {number} visited the states in this layer and all before it
 * @property {State[]} states all of the layer, or an even sample of it
 * @property {{red: number[], blue: number[]}} [frontier] for marbles: for each cell, how many of
 *     this layer's states have a red, or a blue, there
 * @property {{red: number[], blue: number[]}} [seen] the same over all the visited states
 * @property {number[]} [firstReached] for snakes: for each square from 0 to the last, the layer
 *     in which the token first rests there, or -1 if that is not this layer or one before it
 */

/**
 * @typedef {object} Odds Of a snakes game with a fair die. What does not exist, or is too large
 *     for a number, is null.
 * @property {"always" | "maybe" | "never"} ends
 * @property {number} finishChance
 * @property {number | null} moves of a shortest game
 * @property {number | null} shortestChance
 * @property {number | null} mean
 * @property {number | null} stddev
 * @property {number | null} median
 * @property {number | null} mode
 * @property {(number | null)[]} percentiles [p] is the length within which p% end, p from 1 to 99
 * @property {number[] | null} lengthChance [n] is the chance that a game ends with roll n
 * @property {number[]} jumpChance that each of the board's jumps is taken at least once
 * @property {number[] | null} winBySeat
 * @property {number | null} meanTotalRolls
 */

/**
 * @typedef {object} Wish The board to generate. Without a size, it is legal for the judge.
 * @property {"snakes" | "marbles"} puzzle
 * @property {number} seed a whole number below 2 ** 53
 * @property {number} [moves] the exact answer; -1 for no solution; any by default
 * @property {number} [rows] with the border
 * @property {number} [cols]
 * @property {number} [reds] 1 by default
 * @property {number} [blues] 1 by default
 * @property {number} [holes] 1 by default
 * @property {boolean} [tight] one shortest path, and no idle wall or marble
 */

/**
 * @typedef {object} Example
 * @property {string} name the file's, such as "marbles" or "8x8-54"
 * @property {boolean} record whether it is among the hardest boards known
 * @property {string} text
 */

/** @type {readonly Example[]} */
export const examples = EXAMPLES;

const pool = createPool(WORKER_SOURCE, WASM_BASE64, KOREAN);

/** @param {Source} board @returns {Source} without the parts that a worker has no use for */
const sourceOf = ({ text, rules }) => ({ text, rules });

/**
 * Quick. Text that is not a board rejects with the code "bad-input" and its place.
 * @param {string} text in any format that the command reads
 * @param {Partial<Rules>} [rules]
 * @returns {Promise<Board>}
 */
export function parse(text, rules) {
    return pool.quick("parse", { text, rules });
}

/**
 * Quick. Plays a path from the start.
 * @param {Source} board
 * @param {string} path tilts or rolls, which commas may part; "" gives the start
 * @returns {Promise<Play>}
 */
export function play(board, path) {
    return pool.quick("play", { ...sourceOf(board), path });
}

/**
 * Quick. Draws the board, and a path if there is one, as the text of an SVG file.
 * @param {Source} board
 * @param {{path?: string, animated?: boolean}} [options]
 * @returns {Promise<string>}
 */
export function drawSvg(board, options) {
    return pool.quick("drawSvg", { ...sourceOf(board), ...options });
}

/**
 * Long. With `after`, it solves the position to which that path leads: the first move of the
 * answer is a hint, and "unsolvable" means that no win is left. A game already won takes 0 moves.
 * @param {Source} board
 * @param {Task & {after?: string}} [options]
 * @returns {Promise<Solution>}
 */
export function solve(board, options) {
    return pool.long("solve", { ...sourceOf(board), ...options });
}

/**
 * Long. A search that reaches a limit gives the layers that it finished.
 * @param {Source} board
 * @param {Task} [options]
 * @returns {Promise<Search>}
 */
export function search(board, options) {
    return pool.search("search", { ...sourceOf(board), ...options });
}

/**
 * Long, but fast after `search` on the same board under the same limits, whose work is kept.
 * @param {Source} board
 * @param {number} layer an index into the search's `layers`
 * @param {Task & {most?: number}} [options] `most` bounds the sample; 24 by default
 * @returns {Promise<Layer>}
 */
export function searchLayer(board, layer, options) {
    return pool.search("searchLayer", { ...sourceOf(board), layer, ...options });
}

/**
 * Long. For a snakes board.
 * @param {Source} board
 * @param {Task & {players?: number}} [options]
 * @returns {Promise<Odds>}
 */
export function odds(board, options) {
    return pool.long("odds", { ...sourceOf(board), ...options });
}

/**
 * Long. Gives the board that `fewest generate` prints first for the same seed.
 * @param {Wish} wish
 * @param {Task} [options]
 * @returns {Promise<Board>}
 */
export function generate(wish, options) {
    return pool.long("generate", { ...wish, ...options });
}
