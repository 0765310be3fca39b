/**
 * @param {string} name
 * @param {Segment[]} segments
 * @param {number} length
 */
function drawLane(name, segments, length) {
    const row = make("div", "");
    byId("lanes").append(make("div", "lane", make("span", "", name), row));
    const boxes = segments.map((segment) => {
        const box = make("div", `segment ${segment.tone} ${segment.strong ? "strong" : ""}`, segment.label);
        box.title = segment.label;
        return row.appendChild(place(box, segment.from / length, segment.to / length));
    });
    // A label that does not fit gives way to the brief one, and that to none: a cut figure would be a wrong one.
    for (const shorter of [segments.map((segment) => segment.brief), []]) {
        boxes.map((box) => box.scrollWidth > box.clientWidth).forEach((cut, index) => {
            if (cut) {
                boxes[index].textContent = shorter[index] ?? "";
            }
        });
    }
}

/** @param {Replay} replay */
function drawLatency(replay) {
    const chart = make("div", "chart");
    for (const mark of replay.latency.grid) {
        chart.appendChild(make("span", "", mark.label)).style.bottom = `${100 * mark.at}%`;
    }
    for (const column of replay.latency.columns) {
        const heights = { "warning max": column.max, "info": column.median, "bad": column.errors ? 0.1 : 0 };
        for (const [classes, height] of Object.entries(heights)) {
            const bar = place(make("i", classes), column.from / replay.length, Math.min(column.to / replay.length, 1));
            bar.style.height = `${100 * height}%`;
            chart.append(height > 0 ? bar : "");
        }
    }
    byId("lanes").append(make("div", "lane", make("span", "", byId("lanes").dataset.latency ?? ""), chart));
}

/** @param {Replay} replay */
function drawTimeline(replay) {
    byId("lanes").replaceChildren();
    // Faults that overlap get a row each.
    const rows = /** @type {Segment[][]} */ ([]);
    for (const band of replay.bands) {
        const free = rows.find((row) => row[row.length - 1].to <= band.from) ?? rows[rows.push([]) - 1];
        free.push(band);
    }
    rows.forEach((row) => drawLane("", row, replay.length));
    drawLatency(replay);
    replay.lanes.forEach((lane) => drawLane(lane.name, lane.segments, replay.length));
    byId("lanes").appendChild(make("div", "")).id = "future";
}
