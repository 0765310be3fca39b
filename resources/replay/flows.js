/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function makeShape(tag, attributes) {
    const shape = document.createElementNS(byId("flows").namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) {
        shape.setAttribute(name, String(value));
    }
    return shape;
}

/**
 * Where that part of the scene is on the stage.
 * @param {string} selector
 */
function sidesOf(selector, index = 0) {
    const stage = byId("stage").getBoundingClientRect();
    const box = byId("scene").querySelectorAll(selector)[index].getBoundingClientRect();
    return { left: box.left - stage.left, right: box.right - stage.left, middle: box.top + box.height / 2 - stage.top };
}

/**
 * An arrow's line, and the share of its length at which a fault breaks it.
 * @param {Flow} flow
 * @returns {[string, number]}
 */
function pathOf(flow) {
    const row = sidesOf(`#node-${flow.broker}`);
    if (flow.kind === "copy") {
        const [from, to] = [flow.broker, flow.follower].map((node) => sidesOf(`#node-${node} .log:nth-child(${flow.log + 2}) .role`));
        const far = Math.abs(to.middle - from.middle) > 1.6 * byId(`node-${flow.broker}`).offsetHeight;
        const bulge = from.left - (from.left - sidesOf(`#node-${flow.broker} .log`, flow.log).left) * (far ? 1.2 : 0.75);
        return [`M${from.left},${from.middle} C${bulge},${from.middle} ${bulge},${to.middle} ${to.left - 8},${to.middle} h6`, 0.7];
    }
    const other = sidesOf({ write: ".producers", read: ".consumer", heartbeat: ".elector" }[flow.kind]);
    const y = row.middle + { write: 0, read: -12, heartbeat: 12 }[flow.kind];
    if (Math.abs(other.left - row.left) < 2) {
        const edge = flow.kind === "read" ? 12 : 22;
        return flow.kind === "write" ? [`M${other.left},${other.middle} h-20 V${y} h18`, 1]
            : [`M${row.right},${y} h${edge} V${other.middle} h${2 - edge}`, 0];
    }
    const [x1, y1, x2, y2] = flow.kind === "write" ? [other.right, other.middle, row.left - 2, y]
        : [row.right, y, other.left - 2, other.middle];
    const x = (x1 + x2) / 2;
    return [`M${x1},${y1} C${x},${y1} ${x - 8},${y2} ${x2 - 9},${y2} h9`, flow.kind === "write" ? 0.6 : 0.25];
}

/**
 * @param {Moment} moment
 * @param {Flow} flow
 */
function drawFlow(moment, flow) {
    const [d, breakAt] = pathOf(flow);
    const group = byId("flows").appendChild(makeShape("g", { class: `flow ${flow.kind} ${flow.state}` }));
    if (litIf(moment, { write: "producers", copy: "followers", read: "consumers", heartbeat: "controller" }[flow.kind])) {
        group.append(makeShape("path", { class: "halo", d }));
    }
    const line = /** @type {SVGPathElement} */ (group.appendChild(makeShape("path", { class: "line", d })));
    if (flow.state === "moving") {
        group.append(makeShape("path", { class: "dots", d }));
    }
    const length = line.getTotalLength();
    const tip = line.getPointAtLength(length);
    const back = line.getPointAtLength(length - 2).x < tip.x ? -10 : 10;
    group.append(makeShape("path", { class: "head", d: `M${tip.x - back / 5},${tip.y} l${back},-6 v12 z` }));
    if (flow.state === "broken" || flow.state === "impaired") {
        const { x, y } = line.getPointAtLength(Math.min(Math.max(length * breakAt, 10), length - 17));
        group.append(makeShape("circle", { cx: x, cy: y, r: 10 }));
        group.appendChild(makeShape("text", { x, y: y + 5.5 })).append(flow.state === "broken" ? "×" : "!");
    }
}

/** @param {Moment} moment */
function drawFlows(moment) {
    byId("flows").replaceChildren();
    const rank = (/** @type {Flow} */ flow) => flow.state === "broken" ? 2 : flow.kind === "heartbeat" ? 0 : 1;
    const legend = new Map();
    for (const flow of moment.flows.toSorted((a, b) => rank(a) - rank(b))) {
        drawFlow(moment, flow);
        legend.set(flow.kind, make("span", "", make("b", flow.kind, "→"), flow.kindName));
        if (flow.state !== "moving") {
            const sign = { still: "⇢", impaired: "!", broken: "×" }[flow.state];
            legend.set(`~${flow.state}`, make("span", "", make("b", flow.state, sign), flow.stateName));
        }
    }
    const order = ["write", "copy", "read", "heartbeat", "~still", "~impaired", "~broken"];
    byId("legend").replaceChildren(...order.map((key) => legend.get(key) ?? ""), make("span", "", moment.logs[0]?.scale ?? ""));
}
