// Which worker takes which call.
import { Runner } from "./engine-runner.js";

/** @typedef {Runner["run"]} Run */

const MOST_IDLE_BYTES = 64 * 1024 * 1024;

/**
 * @param {string} workerSource
 * @param {string} wasmBase64
 * @param {Record<string, string>} korean
 * @returns {{quick: Run, search: Run, long: Run}}
 */
export function createPool(workerSource, wasmBase64, korean) {
    const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    const wasm = Uint8Array.from(atob(wasmBase64), (letter) => letter.charCodeAt(0));

    function startWorker() {
        const worker = new Worker(url);
        worker.postMessage({ wasm, korean });
        return worker;
    }

    const quick = new Runner(startWorker, MOST_IDLE_BYTES);
    // It keeps the last search, however large, so that stepping through the layers is fast.
    const search = new Runner(startWorker, Infinity);
    /** @type {Runner[]} */
    const others = [];

    function idleRunner() {
        if (!others.some((runner) => runner.isIdle))
            others.push(new Runner(startWorker, MOST_IDLE_BYTES));
        return others.filter((runner) => runner.isIdle)[0];
    }

    return {
        quick: (name, request) => quick.run(name, request),
        search: (name, request) => search.run(name, request),
        long: (name, request) => idleRunner().run(name, request),
    };
}
