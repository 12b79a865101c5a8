import { EngineError, ownError } from "./engine-error.js";

/** @import {Task} from "./engine.js" */
/** @import {CallName, Report} from "./worker.js" */
/**
 * @typedef {object} Job
 * @property {CallName} name
 * @property {object} request
 * @property {Task["onProgress"]} onProgress
 * @property {(value: any) => void} resolve
 * @property {(error: EngineError) => void} reject
 */

/** Most cancelled work ends by itself this soon, which saves the worker and all that it holds. */
const GRACE_MILLISECONDS = 150;

/** Runs jobs in turn on one worker, which it starts again whenever it has had to end it. */
export class Runner {
    #startWorker;
    #mostBytes;
    /** @type {Worker | null} */
    #worker = null;
    /** @type {Job[]} The first is running. */
    #jobs = [];

    /**
     * @param {() => Worker} startWorker
     * @param {number} mostBytes WebAssembly never gives memory back, so a worker past this is ended
     */
    constructor(startWorker, mostBytes) {
        this.#startWorker = startWorker;
        this.#mostBytes = mostBytes;
    }

    get isIdle() {
        return this.#jobs.length === 0;
    }

    /** @param {CallName} name @param {Task & Record<string, unknown>} options @returns {Promise<any>} */
    run(name, { signal, onProgress, ...request }) {
        if (signal?.aborted) return Promise.reject(ownError("cancelled"));
        const ended = new AbortController();
        return new Promise((resolve, reject) => {
            const job = { name, request, onProgress, resolve, reject };
            signal?.addEventListener("abort", () => this.#cancel(job), { signal: ended.signal });
            if (this.#jobs.push(job) === 1) this.#startFirst();
        }).finally(() => ended.abort());
    }

    #startFirst() {
        const { name, request } = this.#jobs[0];
        try {
            if (!this.#worker) {
                this.#worker = this.#startWorker();
                this.#worker.onmessage = (event) => this.#receive(event.data);
                this.#worker.onerror = () => this.#fail(ownError("broken"));
            }
            this.#worker.postMessage({ name, request });
        } catch {
            this.#fail(ownError("broken"));
        }
    }

    /** @param {Report} report */
    #receive(report) {
        const job = this.#jobs[0];
        if ("progress" in report) {
            job.onProgress?.(report.progress);
        } else if ("failure" in report) {
            this.#fail(new EngineError(report.failure));
        } else {
            job.resolve(report.value);
            this.#moveOn(report.bytes > this.#mostBytes);
        }
    }

    /** @param {EngineError} error */
    #fail(error) {
        this.#jobs[0]?.reject(error);
        this.#moveOn(error.code === "broken" || error.code === "no-memory");
    }

    /** @param {Job} job */
    #cancel(job) {
        job.reject(ownError("cancelled"));
        job.onProgress = undefined;
        const place = this.#jobs.indexOf(job);
        if (place > 0) this.#jobs.splice(place, 1);
        else setTimeout(() => this.#jobs[0] === job && this.#moveOn(true), GRACE_MILLISECONDS);
    }

    /** @param {boolean} endsWorker */
    #moveOn(endsWorker) {
        if (endsWorker && this.#worker) {
            this.#worker.onmessage = this.#worker.onerror = null;
            this.#worker.terminate();
            this.#worker = null;
        }
        this.#jobs.shift();
        if (!this.isIdle) this.#startFirst();
    }
}
