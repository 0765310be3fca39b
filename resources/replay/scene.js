/**
 * The class of a part that the step points at.
 * @param {Moment} moment
 * @param {...string} names
 */
function litIf(moment, ...names) {
    return names.some((name) => moment.lit.includes(name)) ? "lit" : "";
}

/**
 * @param {Moment} moment
 * @param {Box} box
 */
function contentOf(moment, box) {
    return [make("b", "", box.title), ...box.lines.map((line) => makeCell(line)),
        ...box.badges.map((badge) => makeCell(badge, `badge ${litIf(moment, badge.tone)}`, "span"))];
}

/**
 * @param {Moment} moment
 * @param {Box} box
 * @param {string} classes
 */
function makeBox(moment, box, classes) {
    return make("div", `box ${classes} ${box.underFault ? "broken-box" : ""}`, ...contentOf(moment, box));
}

/**
 * @param {Moment} moment
 * @param {Logs} logs
 * @param {Strip} [strip]
 */
function makeLog(moment, logs, strip) {
    if (!strip) {
        return make("div", "log");
    }
    const spans = strip.spans.map((span) => place(make("i", span.kind), span.from, span.to));
    const notches = logs.notches.filter((at) => at < strip.spans[0]?.to).map((at) => place(make("i", "notch"), at));
    const track = make("div", `track ${strip.answering ? strip.leader ? "leads" : "" : "silent"} ${litIf(moment, "logs")}`,
        ...spans.slice(0, 1), ...notches, ...spans.slice(1));
    if (logs.watermark && strip.follows) {
        track.append(place(make("i", `watermark ${litIf(moment, "watermark")}`), logs.watermark.at));
    }
    const counted = strip.spans.findLast((span) => span.label);
    const notes = counted ? [make("b", counted.kind, counted.label)]
        : [makeCell(strip.remark, "", "span"), make("span", "unknown", strip.end)];
    const look = strip.leader ? "leader" : strip.inSync ? "" : "out";
    return make("div", `log ${litIf(moment, "partitions")}`,
        make("div", "", make("div", "which", moment.logs.length > 1 ? logs.title : ""),
            makeCell(strip.role, `role ${look} ${litIf(moment, strip.leader ? "leaders" : "followers")}`),
            makeCell(strip.state, `state ${litIf(moment, "isr")}`)),
        make("div", "", make("div", "notes", ...notes), track));
}

/**
 * A row above or below the brokers, in line with their logs.
 * @param {Moment} moment
 * @param {(logs: Logs) => [Node | string, HTMLElement[]]} parts
 */
function makeMargin(moment, parts) {
    return make("div", "margin", make("div", ""), ...moment.logs.map(parts).map(
        ([name, marks]) => make("div", "log", make("div", "", name), make("div", "scale", ...marks))));
}

/** @param {Moment} moment */
function drawScene(moment) {
    const brokers = moment.brokers.map((broker) => {
        const classes = `broker ${broker.underFault ? "broken-box" : ""} ${litIf(moment, "brokers", `node:${broker.node}`)}`;
        const row = make("div", classes, make("div", "name", ...contentOf(moment, broker)), ...moment.logs.map(
            (logs) => makeLog(moment, logs, logs.strips.find((strip) => strip.node === broker.node))));
        row.id = `node-${broker.node}`;
        return row;
    });
    const heading = makeMargin(moment, (logs) => [make("b", "", logs.title),
        logs.watermark ? [make("span", `high ${litIf(moment, "watermark")}`, logs.watermark.label)] : []]);
    const offsets = makeMargin(moment,
        (logs) => ["", logs.offsets.map((mark) => place(make("span", "unknown", mark.label), mark.at))]);
    const others = moment.consumers.map((box) => makeBox(moment, box, `consumer ${litIf(moment, "consumers", "coordinator")}`));
    if (moment.controller) {
        others.push(makeBox(moment, moment.controller, `elector ${litIf(moment, "controller", `node:${moment.controller.node}`)}`));
    }
    byId("scene").replaceChildren(
        make("div", "producers", ...moment.producers.map((box) => makeBox(moment, box, litIf(moment, "producers")))),
        make("div", "", heading, ...brokers, offsets), make("div", "others", ...others));
}
