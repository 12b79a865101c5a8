// What tools/bundle.js puts into the page.
declare module "fewest:built" {
    export const EXAMPLES: import("./engine.js").Example[];
    export const KOREAN: Record<string, string>;
    export const WASM_BASE64: string;
    export const WORKER_SOURCE: string;
}
