/** Keeps a list's scroll position through layout changes, and when the page moves the list in the DOM. */

/** Enough rows to cover the margin within which `content-visibility: auto` renders them. */
const PRERENDERED_ROW_COUNT = 60;

export class ScrollPosition {
  /** @type {HTMLElement | null} The row that is kept a third of the way down, until the user scrolls. */
  #anchorRow = null;
  #scrollTop = 0;
  #observer = new ResizeObserver(() => this.#restore());
  #list;

  /**
   * @param {HTMLElement} list The scroll container, and the offset parent of its rows.
   * @param {AbortSignal} signal
   */
  constructor(list, signal) {
    this.#list = list;
    list.addEventListener("scroll", () => this.#recordScroll(), { passive: true });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** Call this after the rows have been replaced. */
  observeRows() {
    this.#observer.disconnect();
    for (const element of [this.#list, ...this.#list.children]) this.#observer.observe(element);
  }

  /** @param {HTMLElement} row */
  anchorTo(row) {
    // Rows have estimated heights until they are rendered. Rendering those above `row` later would shift it.
    let previous = /** @type {Element | null} */ (row);
    for (let count = 0; previous instanceof HTMLElement && count < PRERENDERED_ROW_COUNT; count += 1) {
      previous.style.contentVisibility = "visible";
      previous = previous.previousElementSibling;
    }
    this.#setAnchor(row);
    this.#restore();
  }

  /** @param {HTMLElement} row */
  isInView({ offsetTop, offsetHeight }) {
    const { scrollTop, clientHeight } = this.#list;
    return offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
  }

  /** Moving an ancestor in the DOM resets `scrollTop` to 0, with no scroll event. */
  restoreIfReset() {
    if (this.#list.scrollTop === 0 && this.#scrollTop > 0) this.#restore();
  }

  /** @param {HTMLElement | null} row */
  #setAnchor(row) {
    this.#anchorRow = row;
    // `#recordScroll` would take the browser's own scroll anchoring for the user's scrolling.
    this.#list.style.overflowAnchor = row ? "none" : "";
  }

  #recordScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#list;
    const expected = Math.min(this.#scrollTop, scrollHeight - clientHeight);
    if (clientHeight === 0 || Math.abs(scrollTop - expected) < 1) return;
    this.#setAnchor(null);
    this.#scrollTop = scrollTop;
  }

  #restore() {
    const list = this.#list;
    if (list.clientHeight === 0) return;
    // `scrollIntoView` would scroll the page as well.
    if (this.#anchorRow) list.scrollTop = this.#anchorRow.offsetTop - list.clientHeight / 3;
    else if (list.scrollTop === 0) list.scrollTop = this.#scrollTop;
    this.#scrollTop = list.scrollTop;
  }
}
