// The engine's workers, in a real browser and without the views.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { bundleScript } from "../tools/bundle.js";
import { inTab, launchBrowser, textOf, wasm } from "./support.js";

/** @type {typeof import("../src/engine.js")} Only code that runs in the tab sees the real one. */
const engine = Object.create(null);

const script = await bundleScript("src/engine.js", wasm, "engine");
const browser = await launchBrowser();
after(() => browser.close());

const BOARDS = {
    easy: { text: textOf("examples/marbles.txt") },
    hard: { text: textOf("tests/boards/too-hard.txt") },
};

/** @param {(boards: typeof BOARDS) => Promise<unknown>} work @param {unknown} expected */
const assertGives = (work, expected) =>
    inTab(browser, "about:blank", async (page) => {
        await page.addScriptTag({ content: script });
        assert.deepEqual(await page.evaluate(work, BOARDS), expected);
    });

test("a long search reports progress, holds up no other call, and can be cancelled", () =>
    assertGives(
        async ({ easy, hard }) => {
            const stop = new AbortController();
            /** @type {Promise<unknown> | undefined} */
            let ending;
            const { states } = await new Promise((onProgress) => {
                ending = engine
                    .solve(hard, { signal: stop.signal, onProgress })
                    .catch((e) => e.code);
            });
            const { outcome } = await engine.play(await engine.parse(easy.text), "RDR");
            const { moves } = await engine.solve(easy);
            stop.abort();
            return [states > 0, outcome, moves, await ending];
        },
        [true, "wins", 3, "cancelled"],
    ));

test("cancelling ends the worker, and the next call gets a new one", { timeout: 60_000 }, () =>
    inTab(browser, "about:blank", async (page) => {
        await page.addScriptTag({ content: script });
        const closed = new Promise((resolve) => page.once("worker", (w) => w.on("close", resolve)));
        const endings = await page.evaluate(({ easy, hard }) => {
            const [first, second] = [new AbortController(), new AbortController()];
            const searches = [
                engine.search(hard, { signal: first.signal, onProgress: () => first.abort() }),
                engine.search(hard, { signal: second.signal }),
                engine.search(hard, { signal: AbortSignal.abort() }),
                engine.search(easy),
            ];
            second.abort();
            return Promise.all(
                searches.map((call) =>
                    call.then(
                        (s) => s.moves,
                        (e) => e.code,
                    ),
                ),
            );
        }, BOARDS);
        assert.deepEqual(endings, ["cancelled", "cancelled", "cancelled", 3]);
        await closed;
    }),
);

test("a failure arrives as an EngineError, and the next call works", () =>
    assertGives(
        async ({ easy }) => {
            const error = await engine.parse("1 3\nR?O\n").catch((caught) => caught);
            const { legal } = await engine.parse(easy.text);
            return [
                error instanceof engine.EngineError,
                error.code,
                error.line,
                error.column,
                legal,
            ];
        },
        [true, "bad-input", 2, 2, true],
    ));

test("each record among the examples takes the moves in its name", () =>
    assertGives(async () => {
        const records = engine.examples.filter(({ record }) => record);
        const wrong = [];
        for (const example of records)
            if (!example.name.endsWith(`-${(await engine.solve(example)).moves}`))
                wrong.push(example.name);
        return [records.length > 0, wrong];
    }, [true, []]));
