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

const OWN_WORDS = {
    cancelled: { en: "the work was cancelled", ko: "작업을 취소했습니다" },
    "no-memory": { en: "there is not enough memory", ko: "메모리가 부족합니다" },
    "bad-argument": {
        en: "a number is not whole, or is out of range",
        ko: "정수가 아니거나 범위를 벗어난 수가 있습니다",
    },
    broken: {
        en: "the solver stopped; reload the page, in a browser that runs WebAssembly",
        ko: "풀이기가 멈췄습니다. WebAssembly를 지원하는 브라우저에서 페이지를 새로 고치세요",
    },
};

/**
 * A failure that the library had no chance to put into words.
 * @param {keyof typeof OWN_WORDS} code
 */
export const ownError = (code) => new EngineError({ code, words: OWN_WORDS[code] });
