/** Tells when elements come near the screen, at a small cost for each frame however many they are. */

/** How many screens away text counts as near. */
export const NEAR_SCREENS = 1;
/** The same for panes that scroll, in pixels. */
const PANE_MARGIN = 400;
/**
 * The browser checks every observed element in every frame. Past this many, a far element only
 * follows a neighbour just above it, and is observed while that leader is near.
 */
const CROWD = 2000;

export class Proximity {
  /** @type {Set<Element>} */
  near = new Set();
  /** @type {Set<Element>} */
  watched = new Set();
  /** @type {Map<Element, Set<Element>>} */
  #followers = new Map();
  /** @type {Map<Element, Element>} */
  #leaders = new Map();
  #observer;
  #signal;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#signal = signal;
    const options = {
      root: window === window.top ? null : document,
      rootMargin: `${NEAR_SCREENS * 100}% 0px`,
      scrollMargin: `${PANE_MARGIN}px 0px`,
    };
    this.#observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) this.#move(target, isIntersecting);
      if (this.watched.size > CROWD) this.#formGroups(entries);
      onChange();
    }, options);
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** @param {Element} element */
  watch(element) {
    if (this.watched.has(element) || this.#signal.aborted) return;
    this.watched.add(element);
    this.#observer.observe(element);
  }

  /** @param {Element} element */
  unwatch(element) {
    this.watched.delete(element);
    this.near.delete(element);
    this.#observer.unobserve(element);
    this.#disband(element);
    this.#followers.get(this.#leaders.get(element) ?? element)?.delete(element);
    this.#leaders.delete(element);
  }

  /** A leader that has been hidden would never come near. */
  replaceHiddenLeaders() {
    for (const leader of this.#followers.keys()) if (!leader.checkVisibility()) this.#disband(leader);
  }

  /**
   * @param {Element} element
   * @param {boolean} isNear
   */
  #move(element, isNear) {
    if (isNear && this.watched.has(element)) this.near.add(element);
    else this.near.delete(element);
    const leader = this.#leaders.get(element);
    for (const follower of leader ? [element] : (this.#followers.get(element) ?? [])) {
      if (this.near.has(leader ?? element)) this.#observer.observe(follower);
      else if (!this.near.has(follower)) this.#observer.unobserve(follower);
    }
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #formGroups(entries) {
    /** @type {IntersectionObserverEntry | undefined} */
    let leader;
    for (const entry of entries) {
      const { target, isIntersecting } = entry;
      const isGrouped = this.#leaders.has(target) || this.#followers.has(target);
      if (isIntersecting || isGrouped || !this.watched.has(target)) continue;
      if (!leader || !canFollow(entry, leader)) {
        leader = entry;
        continue;
      }
      this.#followers.set(leader.target, (this.#followers.get(leader.target) ?? new Set()).add(target));
      this.#leaders.set(target, leader.target);
      this.#observer.unobserve(target);
    }
  }

  /** @param {Element} leader */
  #disband(leader) {
    for (const follower of this.#followers.get(leader) ?? []) {
      this.#leaders.delete(follower);
      this.#observer.observe(follower);
    }
    this.#followers.delete(leader);
  }
}

/**
 * @param {IntersectionObserverEntry} entry
 * @param {IntersectionObserverEntry} leader
 */
function canFollow({ target, boundingClientRect: box }, { target: other, boundingClientRect: above }) {
  const isRendered = box.height > 0 && above.height > 0;
  const isJustBelow = box.top >= above.top && box.bottom - above.bottom < PANE_MARGIN;
  const isKin = target.parentElement?.parentElement === other.parentElement?.parentElement;
  return isRendered && isJustBelow && isKin && above.left >= 0 && above.left < innerWidth;
}
