// The list of records. It holds one page of them, and its scroll bar stands for all.

import { afterPause, clamp, element, wheelPixels } from "./dom.js";
import { shareOf } from "./times.js";

const ROW_HEIGHT = 19;
const ROWS_IN_SIGHT = 11;
const SPARE_ROWS = 30;
const TALLEST_LIST = 4e6; // pixels; browsers cap an element's height
const FOLLOW_PAUSE = 100;
const HEADINGS = ["#", "Time", "CPU", "Task", "Event", "Info"];

/**
 * @param {string} name
 * @param {string[]} cells
 */
function listRow(name, cells) {
  const row = element("div", name, ...cells.map((cell) => element("span", "", cell)));
  cells.forEach((cell, place) => row.children[place].setAttribute("title", cell));
  return row;
}

export class RecordList {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
    this.rows = element("div", "rows");
    this.content = element("div", "", this.rows);
    this.scroller = element("div", "scroller", this.content);
    this.element = element("div", "list", listRow("columns", HEADINGS), this.scroller);
    this.scroller.tabIndex = 0;
    this.scroller.style.height = this.rows.style.height = `${ROWS_IN_SIGHT * ROW_HEIGHT}px`;
    this.first = 0;
    this.ownScroll = 0;
    this.wheelRest = 0;
    /** @type {import("./types.js").Page | null} */
    this.page = null;
    /** @type {number | null} The row that the arrow keys have reached, ahead of Python's answer. */
    this.chosen = null;
    this.scroller.addEventListener("scroll", () => this.scrolled());
    this.scroller.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.scroller.addEventListener("keydown", (event) => this.key(event));
    this.rows.addEventListener("mousedown", (event) => {
      // The row is made anew, so the browser could not find the focus from it.
      event.preventDefault();
      this.scroller.focus({ preventScroll: true });
      const row = Math.floor((event.clientY - this.rows.getBoundingClientRect().top) / ROW_HEIGHT);
      if (event.button === 0 && this.first + row < this.count) this.pick(this.first + row, event);
    });
    const follow = afterPause(FOLLOW_PAUSE, () => this.followGraph());
    store.on(["list"], () => this.reset());
    store.on(["record"], () => this.followRecord());
    store.on(["stretch", "list", "span"], follow);
    this.reset();
    this.followRecord();
    this.followGraph();
  }

  get count() {
    return this.store.state.list.count;
  }

  get lastFirst() {
    return Math.max(this.count - ROWS_IN_SIGHT, 0);
  }

  get scrollRange() {
    return Math.min(this.lastFirst * ROW_HEIGHT, TALLEST_LIST);
  }

  reset() {
    this.page = null;
    this.content.style.height = `${this.scrollRange + ROWS_IN_SIGHT * ROW_HEIGHT}px`;
    this.element.style.setProperty("--ks-digits", `${String(this.count).length}ch`);
    this.scrollTo(this.first);
  }

  /** @param {number} first */
  scrollTo(first) {
    this.first = clamp(first, 0, this.lastFirst);
    this.scroller.scrollTop = (this.first * this.scrollRange) / Math.max(this.lastFirst, 1);
    this.ownScroll = this.scroller.scrollTop;
    this.show();
  }

  /** A pixel of the scroll bar may be many rows, so only the user's own scrolling counts. */
  scrolled() {
    const { scrollTop } = this.scroller;
    if (scrollTop === this.ownScroll) return;
    this.ownScroll = scrollTop;
    const share = scrollTop > this.scrollRange - 1 ? 1 : scrollTop / this.scrollRange;
    this.first = Math.round(share * this.lastFirst);
    this.show();
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    this.wheelRest += wheelPixels(event).y / ROW_HEIGHT;
    const rows = Math.trunc(this.wheelRest);
    this.wheelRest -= rows;
    this.scrollTo(this.first + rows);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const step = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -ROWS_IN_SIGHT,
      PageDown: ROWS_IN_SIGHT,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (!step || this.count === 0) return;
    event.preventDefault();
    this.pick(clamp((this.chosen ?? this.first - 1) + step, 0, this.count - 1), event);
  }

  /**
   * @param {number} number
   * @param {{shiftKey: boolean}} event
   */
  pick(number, event) {
    this.chosen = number;
    this.scrollTo(clamp(this.first, number - ROWS_IN_SIGHT + 1, number));
    this.store.channel.askLatest("pick", { number, marker: Number(event.shiftKey) });
  }

  followRecord() {
    if (this.store.channel.heldBack.has("pick")) return;
    const number = (this.chosen = this.store.state.record?.number ?? null);
    const row = number === null ? 0 : number - this.first;
    const isInSight = 0 <= row && row < ROWS_IN_SIGHT;
    this.scrollTo(this.first + (isInSight ? 0 : row - Math.floor(ROWS_IN_SIGHT / 2)));
  }

  /** Without a chosen record in the graph, the list starts where the span or the window does. */
  followGraph() {
    const { state, stretch, channel } = this.store;
    const isShown = (/** @type {string} */ time) => Math.abs(shareOf(stretch, time) - 0.5) <= 0.5;
    const hasRecord = () => this.chosen !== null && state.record && isShown(state.record.ts);
    if (hasRecord()) return;
    const ts = state.span && isShown(state.span.start) ? state.span.start : String(stretch.start);
    channel.askLatest("locate", { ts }, (number) => hasRecord() || this.scrollTo(number));
  }

  show() {
    const { page, first } = this;
    const { list } = this.store.state;
    const end = Math.min(first + ROWS_IN_SIGHT, this.count);
    const isLoaded = page && page.first <= first && end <= page.first + page.rows.length;
    this.element.setAttribute("aria-busy", String(!isLoaded));
    if (!isLoaded) {
      const count = ROWS_IN_SIGHT + 2 * SPARE_ROWS;
      const wanted = { first: Math.max(first - SPARE_ROWS, 0), count };
      this.store.channel.askLatest("page", wanted, (answer) => {
        if (list !== this.store.state.list) return;
        this.page = answer;
        const width = answer.rows.at(-1)?.[0].length ?? 12;
        this.element.style.setProperty("--ks-time-width", `${width + 0.5}ch`);
        this.draw();
        if (!this.store.channel.heldBack.has("page")) this.show();
      });
    }
    this.draw();
  }

  draw() {
    const { page, first } = this;
    const length = Math.min(ROWS_IN_SIGHT, this.count - first);
    const rows = Array.from({ length }, (_, place) => {
      const number = first + place;
      const row = listRow("row", [String(number), ...(page?.rows[number - page.first] ?? [])]);
      row.classList.toggle("ks-chosen", number === this.chosen);
      row.classList.toggle("ks-match", Boolean(page?.isMatch[number - page.first]));
      row.style.height = `${ROW_HEIGHT}px`;
      return row;
    });
    this.rows.replaceChildren(...rows);
  }
}
