/** @returns {Promise<Replay>} */
function unpack() {
    const bytes = Uint8Array.from(atob(byId("data").textContent ?? ""), (character) => character.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

class Player {
    at = 0;
    /** @type {number | undefined} Where the playing stops; nothing while it is paused. */
    until;
    /** @type {Moment | undefined} */
    shown;
    prediction = -1;
    frame = 0;
    scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
    speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    options = [...document.querySelectorAll("#question button")];

    /** @param {Replay} replay */
    constructor(replay) {
        this.replay = replay;
        this.scrubber.max = String(replay.length);
        this.scrubber.oninput = () => this.seek(Number(this.scrubber.value));
        byId("back").onclick = () => this.back();
        byId("play").onclick = () => this.toggle();
        byId("next").onclick = () => this.next();
        byId("steps").append(...replay.steps.map((step) => {
            const button = make("button", "", step.text);
            button.onclick = () => this.seek(step.at);
            const item = make("li", "", button);
            item.setAttribute("value", String(step.step + 1));
            return item;
        }));
        this.options.forEach((option, index) => option.addEventListener("click", () => this.predict(index)));
        addEventListener("keydown", (event) => this.obey(event));
        addEventListener("resize", () => this.layOut());
        byId("player").hidden = false;
        this.layOut();
    }

    layOut() {
        drawTimeline(this.replay);
        this.shown = undefined;
        this.show();
    }

    /** @param {KeyboardEvent} event */
    obey(event) {
        const faster = (/** @type {number} */ steps) => {
            this.speed.selectedIndex = Math.min(Math.max(this.speed.selectedIndex + steps, 0), this.speed.length - 1);
        };
        const nudge = event.target === this.scrubber;
        /** @type {Record<string, () => void>} */
        const actions = {
            ArrowRight: () => nudge ? this.seek(this.at + 1000) : this.next(),
            ArrowLeft: () => nudge ? this.seek(this.at - 1000) : this.back(),
            Home: () => this.seek(0),
            End: () => this.seek(this.replay.length),
            p: () => this.toggle(),
            "+": () => faster(1),
            "-": () => faster(-1),
            ...Object.fromEntries(this.options.map((_, index) => [index + 1, () => this.predict(index)])),
        };
        // Tables and commands scroll by the same keys.
        const scrolls = event.target instanceof Element && event.target.matches(".table, pre, select");
        const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
        if (action && !scrolls && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            action();
        }
    }

    /** @param {number} option */
    predict(option) {
        this.prediction = option;
        this.options.forEach((button, index) => button.setAttribute("aria-pressed", String(index === option)));
        this.shown = undefined;
        this.show();
        byId("player").scrollIntoView({ block: "start" });
    }

    /** @param {number} at */
    seek(at) {
        this.at = Math.min(Math.max(at, 0), this.replay.length);
        this.until = undefined;
        cancelAnimationFrame(this.frame);
        this.show();
    }

    /** @param {number} until */
    play(until) {
        this.until = until;
        let last = performance.now();
        const advance = () => {
            const now = performance.now();
            this.at += (now - last) * Number(this.speed.value);
            last = now;
            if (this.at >= until) {
                this.seek(until);
            } else {
                this.show();
                this.frame = requestAnimationFrame(advance);
            }
        };
        advance();
    }

    toggle() {
        if (this.until !== undefined) {
            this.seek(this.at);
        } else {
            this.at %= this.replay.length;
            this.play(this.replay.length);
        }
    }

    /** Plays up to the next step. Pressed again, it jumps there. */
    next() {
        const stop = this.replay.stops.find((each) => each > this.at) ?? this.replay.length;
        if (this.until === undefined) {
            this.play(stop);
        } else {
            this.seek(stop);
        }
    }

    back() {
        this.seek(this.replay.stops.findLast((each) => each < this.at) ?? 0);
    }

    show() {
        const playing = this.until !== undefined;
        byId("player").classList.toggle("playing", playing);
        byId("play").textContent = byId("play").dataset[playing ? "pause" : "play"] ?? "";
        this.scrubber.value = String(this.at);
        byId("future").style.width = `calc((100% - var(--names)) * ${1 - this.at / this.replay.length})`;
        const moment = this.replay.moments.findLast((each) => each.at <= this.at) ?? this.replay.moments[0];
        if (moment !== this.shown) {
            this.shown = moment;
            this.draw(moment);
        }
    }

    /** @param {Moment} moment */
    draw(moment) {
        const { alarm, headline, guide } = moment;
        byId("headline").className = alarm ? `alarm ${alarm.tone}` : headline.tone;
        byId("headline").replaceChildren(...alarm
            ? [make("b", "", alarm.number), make("div", "", alarm.headline, make("small", "", alarm.detail))] : [headline.text]);
        byId("guide").hidden = this.replay.steps.length === 0;
        byId("guide").replaceChildren(make("p", "label", guide.label), make("b", "", guide.text), make("p", "", guide.why));
        byId("clock").textContent = moment.clock;
        this.scrubber.setAttribute("aria-valuetext", `${moment.clock}. ${headline.text}`);
        this.replay.steps.forEach((step, index) =>
            byId("steps").children[index].setAttribute("aria-current", step.step === guide.step ? "step" : "false"));
        drawScene(moment);
        drawFlows(moment);
        if (this.options.length > 0 && moment.at >= this.replay.length) {
            this.reveal();
        }
    }

    reveal() {
        const { outcome, marks } = this.replay.judgements[this.prediction + 1];
        this.options.forEach((option, index) => option.replaceChildren(option.childNodes[0],
            ...marks[index].map((mark) => makeCell(mark, "badge", "span"))));
        byId("outcome").replaceChildren(makeCell(outcome, "", "b"));
        byId("result").before(byId("question"));
        byId("result").setAttribute("open", "");
    }
}

if (document.getElementById("player")) {
    unpack().then((replay) => new Player(replay));
}
