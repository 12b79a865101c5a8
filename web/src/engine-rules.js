/** @typedef {import("./engine.js").Rules} Rules */

/** @type {Readonly<Rules>} Those of problem 16928. */
const DEFAULT_RULES = { squares: 100, die: 6, start: 1, overshoot: "stay", chain: false };

/** @param {Partial<Rules>} [rules] @returns {Rules} */
export function withDefaults(rules) {
    const given = Object.entries(rules ?? {}).filter(([, value]) => value !== undefined);
    return { ...DEFAULT_RULES, ...Object.fromEntries(given) };
}
