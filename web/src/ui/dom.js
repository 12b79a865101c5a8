// Finding and making elements. Text only ever enters the page as text.

/**
 * @template {Element} T
 * @param {string} name its data-testid
 * @param {new () => T} kind
 */
export function findAs(name, kind) {
    const element = document.querySelector(`[data-testid="${name}"]`);
    if (!(element instanceof kind)) throw new Error(`the page has no ${name}`);
    return element;
}

/** @param {string} name */
export const find = (name) => findAs(name, HTMLElement);

/** @param {string} name */
export const findInput = (name) => findAs(name, HTMLInputElement);

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.append(...children);
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function makeSvg(tag, attributes, ...children) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Unlike `disabled`, this lets a button keep the focus. Its handler must check for itself.
 * @param {Element} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
    button.setAttribute("aria-disabled", `${!usable}`);
}

/** @param {HTMLElement} form @param {() => void} action */
export function onSubmit(form, action) {
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        action();
    });
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
