/**
 * @typedef {"bad-input" | "bad-argument" | "no-memory" | "out-of-time" | "not-found"
 *     | "cancelled" | "bad-link" | "broken"} ErrorCode
 */
/** @typedef {import("./engine.js").Words} Words */
/** @typedef {{code: ErrorCode, words: Words, line?: number, column?: number}} Failure */

/** A failure that the page can show: it is also a Message. */
export class EngineError extends Error {
    /** @param {Failure} failure */
    constructor({ code, words, line = 0, column = 0 }) {
        super(words.en);
        this.name = "EngineError";
        this.code = code;
        this.words = words;
        this.line = line;
        this.column = column;
    }
}
