/** Draws captions as YouTube's player does: a window a cue, or rows that roll up word by word. */

const ROLL_MS = 433;

export function node(tag, className, style = "") {
  const built = Object.assign(document.createElement(tag), { className });
  built.style.cssText = style;
  return built;
}

export class CaptionLayer {
  style = "background: rgba(8, 8, 8, 0.75); color: rgb(255, 255, 255)";
  /** The class that a redesign of YouTube would change. */
  segmentClass = "ytp-caption-segment";
  #rows = [];
  #windows = 0;
  #rebuild = 0;

  constructor(player) {
    this.player = player;
    this.replaceContainer();
  }

  replaceContainer() {
    this.container?.remove();
    this.container = node("div", "ytp-caption-window-container");
    this.container.id = "ytp-caption-window-container";
    this.player.append(this.container);
    this.clear();
  }

  clear() {
    clearTimeout(this.#rebuild);
    this.container.replaceChildren();
    this.#rows = [];
  }

  draw(events, ms) {
    const due = events.filter(
      ({ segs, aAppend, tStartMs, dDurationMs }) =>
        segs && !aAppend && tStartMs <= ms && ms < tStartMs + dDurationMs,
    );
    if (due.length === 0) this.clear();
    else if (due[0].wWinId) this.#rollUp(due.slice(-2), ms);
    else if (due[0] !== this.#rows[0]?.event) this.#popOn(due[0]);
  }

  #popOn(event) {
    this.clear();
    this.#rows = [{ event }];
    const text = this.#openWindow(`caption-window-_${++this.#windows}`, "");
    const rows = event.segs.map(({ utf8 }) => utf8).join("");
    for (const row of rows.split("\n")) this.#addLine(text).append(row);
  }

  #rollUp(due, ms) {
    const text = this.container.querySelector(".captions-text");
    const last = this.#rows.at(-1);
    if (!text || this.#rows.length > 3 || !due.some((event) => event === last?.event) || last.ms > ms)
      return this.#fill(due, ms);
    if (last.event !== due.at(-1)) {
      this.#rows.push({ event: due.at(-1), segment: this.#addLine(text), words: 0 });
      if (this.#rows.length > 2) this.#scroll(text, due);
    }
    for (const row of this.#rows) this.#grow(row, ms);
  }

  #scroll(text, due) {
    text.parentElement.classList.add("ytp-rollup-mode");
    text.style.transform = "translateY(-32px)";
    clearTimeout(this.#rebuild);
    this.#rebuild = setTimeout(() => this.#fill(due, this.#rows.at(-1).ms), ROLL_MS);
  }

  /** Empties the window, and builds it again out of new nodes. */
  #fill(due, ms) {
    clearTimeout(this.#rebuild);
    const text =
      this.container.querySelector(".captions-text") ??
      this.#openWindow("caption-window-1", "ytp-caption-window-rollup");
    text.parentElement.classList.remove("ytp-rollup-mode");
    text.style.transform = "";
    text.replaceChildren();
    this.#rows = due.map((event) => ({ event, segment: this.#addLine(text), words: 0 }));
    for (const row of this.#rows) this.#grow(row, ms);
  }

  #grow(row, ms) {
    const words = row.event.segs.filter(({ tOffsetMs = 0 }) => row.event.tStartMs + tOffsetMs <= ms);
    for (const { utf8 } of words.slice(row.words)) row.segment.append(utf8);
    Object.assign(row, { words: words.length, ms });
  }

  #openWindow(id, kind) {
    const box = node("div", `caption-window ytp-caption-window-bottom ${kind}`);
    Object.assign(box, { id, dir: "ltr", tabIndex: 0, draggable: true });
    this.container.append(box);
    return box.appendChild(node("span", "captions-text", "display: block"));
  }

  #addLine(text) {
    const style = `display: inline-block; white-space: pre-wrap; font-size: min(24px, 3.6cqw); ${this.style}`;
    const line = text.appendChild(node("span", "caption-visual-line", "display: block"));
    return line.appendChild(node("span", this.segmentClass, style));
  }
}
