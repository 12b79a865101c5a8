// Long calls to the engine, with the progress bar and the Cancel button that they share.
import { EngineError } from "../engine.js";
import { find } from "./dom.js";
import { phrase, say } from "./language.js";
import { english } from "./strings/en.js";
import { korean } from "./strings/ko.js";

/** Work that ends sooner than this never shows the bar, which would only flicker. */
const PATIENCE_MILLISECONDS = 250;

/** @typedef {{cancel: () => void, resume: () => void, isSlow: boolean}} Run */

/** @type {Set<Run>} */
const running = new Set();
/** @type {Set<Run>} */
const cancelled = new Set();

/** @param {"cancelled" | "broken"} code */
const faultFor = (code) =>
    new EngineError({ code, words: { en: english[code], ko: korean[code] } });

/** @param {unknown} error */
export function asFault(error) {
    if (error instanceof EngineError) return error;
    reportError(error);
    return faultFor("broken");
}

function showControls() {
    const isWorking = [...running].some((run) => run.isSlow);
    find("working").hidden = !isWorking;
    find("resume").hidden = isWorking || cancelled.size === 0;
    if (!isWorking) say(find("progress"));
}

/** @param {import("../engine.js").Progress} progress */
function showProgress({ states, seconds }) {
    say(find("progress"), phrase("progress", { states, seconds: Math.floor(seconds) }));
}

/** A place for one call at a time: starting another drops the last, whose callbacks never run. */
export function createJob() {
    let stop = () => {};

    /**
     * @template T
     * @param {(task: import("../engine.js").Task) => Promise<T>} call
     * @param {(result: T) => void} onDone
     * @param {(fault: EngineError) => void} onFault
     */
    function start(call, onDone, onFault) {
        stop();
        const controller = new AbortController();
        /** @type {Run} */
        const run = {
            isSlow: false,
            resume: () => start(call, onDone, onFault),
            cancel() {
                stop();
                cancelled.add(run);
                onFault(faultFor("cancelled"));
            },
        };
        const timer = setTimeout(() => {
            run.isSlow = true;
            showControls();
        }, PATIENCE_MILLISECONDS);
        const finish = () => {
            const wasRunning = running.delete(run);
            cancelled.delete(run);
            clearTimeout(timer);
            showControls();
            return wasRunning;
        };
        stop = () => void (finish() && controller.abort());
        running.add(run);
        call({ signal: controller.signal, onProgress: showProgress }).then(
            (result) => running.has(run) && finish() && onDone(result),
            (error) => running.has(run) && finish() && onFault(asFault(error)),
        );
    }

    return { start, stop: () => stop() };
}

export function startJobs() {
    find("cancel").addEventListener("click", () => {
        for (const run of [...running]) run.cancel();
        showControls();
        find("resume").focus();
    });
    find("resume").addEventListener("click", () => {
        for (const run of [...cancelled]) run.resume();
        find("board").focus();
    });
}
