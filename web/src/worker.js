// A worker's first message holds the module. It answers each later one, in order.
import { EngineError, ownError } from "./engine-error.js";
import { createCalls } from "./worker-calls.js";
import { startModule } from "./worker-module.js";

/** @typedef {keyof ReturnType<typeof createCalls>} CallName */
/**
 * @typedef {{progress: import("./engine.js").Progress}
 *     | {value: unknown, bytes: number}
 *     | {failure: import("./engine-error.js").Failure}} Report
 */

const PROGRESS_MILLISECONDS = 100;

/** @param {Report} report */
const send = (report) => postMessage(report);

let lastProgress = 0;

/** @param {import("./engine.js").Progress} progress */
function sendProgress(progress) {
    if (performance.now() - lastProgress < PROGRESS_MILLISECONDS) return;
    lastProgress = performance.now();
    send({ progress });
}

/** @param {{wasm: BufferSource, korean: Record<string, string>}} parts */
async function start({ wasm, korean }) {
    const module = await startModule(wasm, korean, sendProgress);
    return { calls: createCalls(module), size: module.size };
}

/** @param {ReturnType<typeof start>} started @param {{name: CallName, request: any}} job */
async function answer(started, { name, request }) {
    try {
        const { calls, size } = await started;
        lastProgress = performance.now();
        send({ value: calls[name](request), bytes: size() });
    } catch (error) {
        if (!(error instanceof EngineError)) console.error(error);
        const { code, words, line, column } =
            error instanceof EngineError ? error : ownError("broken");
        send({ failure: { code, words, line, column } });
    }
}

self.onmessage = (first) => {
    const started = start(first.data);
    self.onmessage = (event) => answer(started, event.data);
};
