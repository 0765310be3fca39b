/**
 * Strings among the children become text, and never markup.
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
function make(tag, classes, ...children) {
    const element = document.createElement(tag);
    element.className = classes;
    element.append(...children);
    return element;
}

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Cell} cell
 * @param {string} classes
 */
function makeCell(cell, classes = "", tag = "div") {
    return make(tag, `${cell.tone} ${classes}`, cell.text);
}

/**
 * Puts it between two shares of its parent's width.
 * @param {HTMLElement} element
 * @param {number} from
 * @param {number} [to]
 */
function place(element, from, to) {
    element.style.left = `${100 * from}%`;
    if (to !== undefined) {
        element.style.width = `${100 * (to - from)}%`;
    }
    return element;
}
