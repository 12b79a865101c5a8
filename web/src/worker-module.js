// Starts the WebAssembly module, and carries numbers, text and replies across its edge.
import { EngineError, ownError } from "./engine-error.js";

/** @typedef {import("./engine.js").Progress} Progress */
/** @typedef {number | boolean | Uint8Array} Argument Bytes arrive as a pointer, and end in a NUL. */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {string} text */
export const bytesOf = (text) => encoder.encode(text);

/**
 * @param {BufferSource} wasm
 * @param {Record<string, string>} korean the library's patterns, with their translations
 * @param {(progress: Progress) => void} onProgress
 */
export async function startModule(wasm, korean, onProgress) {
    const noFiles = () => {
        throw ownError("broken");
    };
    const { instance } = await WebAssembly.instantiate(wasm, {
        page: {
            /** @type {(depth: number, states: number, bytes: number, seconds: number) => void} */
            progress: (depth, states, bytes, seconds) =>
                onProgress({ depth, states, bytes, seconds }),
        },
        wasi_snapshot_preview1: {
            /** @type {(clock: number, precision: bigint, address: number) => number} */
            clock_time_get: (_clock, _precision, address) => {
                const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
                new DataView(memory.buffer).setBigUint64(address >>> 0, nanoseconds, true);
                return 0;
            },
            // libc's snprintf links these in, but never calls them.
            fd_close: noFiles,
            fd_seek: noFiles,
            fd_write: noFiles,
        },
    });
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const exports = /** @type {Record<string, (...values: number[]) => number>} */ (
        instance.exports
    );

    /** @param {number} pointer which JavaScript sees as negative above 2 GiB */
    function memoryAt(pointer) {
        if (pointer === 0) throw ownError("no-memory");
        return new Uint8Array(memory.buffer, pointer >>> 0);
    }

    /** @param {Uint8Array} bytes */
    function copyIn(bytes) {
        const pointer = exports.page_alloc(bytes.length + 1);
        const room = memoryAt(pointer);
        room.set(bytes);
        room[bytes.length] = 0;
        return pointer;
    }

    /** @param {number} pointer */
    function takeReply(pointer) {
        const bytes = memoryAt(pointer);
        const reply = JSON.parse(decoder.decode(bytes.subarray(0, bytes.indexOf(0))));
        exports.page_free(pointer);
        if (reply.error) throw new EngineError(reply.error);
        return reply;
    }

    /** @param {string} name of an export that replies @param {...Argument} values */
    function ask(name, ...values) {
        /** @type {number[]} */
        const copies = [];
        try {
            const numbers = values.map((value) => {
                if (!(value instanceof Uint8Array)) return Number(value);
                copies.push(copyIn(value));
                return copies[copies.length - 1];
            });
            return takeReply(exports[name](...numbers));
        } finally {
            for (const copy of copies) exports.page_free(copy);
        }
    }

    exports._initialize();
    const catalogue = Object.entries(korean).map(([pattern, words]) => `${pattern}\0${words}\0`);
    exports.page_set_korean(copyIn(bytesOf(catalogue.join(""))));
    return { ask, setLimits: exports.page_set_limits, size: () => memory.buffer.byteLength };
}
