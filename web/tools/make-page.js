// node web/tools/make-page.js MODULE.wasm PAGE.html
import { readFileSync, writeFileSync } from "node:fs";
import { bundlePage } from "./bundle.js";

const [wasm, page] = process.argv.slice(2);
writeFileSync(page, await bundlePage(readFileSync(wasm)));
