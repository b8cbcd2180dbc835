// The mouse on the graph: it zooms, pans, selects, clicks and hovers.

import { clamp, element, wheelPixels } from "./dom.js";
import { bandOf } from "./layout.js";
import { panned, textsOf, timeAt, zoomed } from "./times.js";

const WHEEL_PIXELS_TO_DOUBLE = 240;
const LEAST_DRAG = 4;

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Press How things stood when the button went down.
 * @property {import("./types.js").Stretch} stretch
 * @property {number} scrolled
 * @property {boolean} selects
 * @property {boolean} hasMoved
 */

export class Pointer {
  /** @param {import("./graph.js").Graph} graph */
  constructor(graph) {
    this.graph = graph;
    this.store = graph.store;
    this.tooltip = element("div", "tooltip");
    /** @type {Point | null} */
    this.point = null;
    /** @type {(Point & Press) | null} */
    this.press = null;
    const { canvas } = graph;
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.moved(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", () => (this.press = graph.draggedMarkers = null));
    canvas.addEventListener("pointerleave", () => {
      this.point = null;
      this.tell(null);
    });
    graph.element.addEventListener("scroll", () => this.tell(null));
    this.store.on(["stretch", "lanes"], () => this.tell(null));
    this.tell(null);
  }

  /** Keys zoom at this share of the width. */
  get share() {
    return this.point ? this.point.x / this.graph.width : 0.5;
  }

  /** @param {MouseEvent} event */
  follow(event) {
    const box = this.graph.canvas.getBoundingClientRect();
    this.point = { x: event.clientX - box.left, y: event.clientY - box.top };
    return this.point;
  }

  /**
   * Describes a point as the requests "hover" and "click" take it.
   * @param {Point} point
   */
  place({ x, y }) {
    const { layout, width } = this.graph;
    const lane = layout.at(y);
    const band = lane && bandOf(lane);
    return {
      window: textsOf(this.store.stretch),
      pixels: width,
      lane: lane?.id ?? "",
      x: clamp(Math.floor(x), 0, width - 1),
      y: lane && band ? (y - lane.y - band.top) / band.height : 0,
    };
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    const { store, graph } = this;
    const { x, y } = wheelPixels(event);
    event.preventDefault();
    this.follow(event);
    if (event.shiftKey) graph.element.scrollTop += x + y;
    else if (Math.abs(x) > Math.abs(y)) store.move(panned(store.stretch, x / graph.width));
    else {
      const factor = 2 ** clamp(y / WHEEL_PIXELS_TO_DOUBLE, -8, 8);
      store.move(zoomed(store.stretch, factor, this.share, store.whole));
    }
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0) return;
    const point = this.follow(event);
    const { layout, canvas } = this.graph;
    const selects = event.shiftKey || !layout.at(point.y);
    const { stretch } = this.store;
    this.press = { ...point, stretch, scrolled: layout.scrolled, selects, hasMoved: false };
    canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  moved(event) {
    const { store, graph, press } = this;
    const point = this.follow(event);
    if (!press) {
      const [{ stretch }, { scrolled }] = [store, graph.layout];
      store.channel.askLatest("hover", this.place(point), (found) => {
        const isInPlace = stretch === store.stretch && scrolled === graph.layout.scrolled;
        if (this.point && !this.press?.hasMoved && isInPlace) this.tell(found);
      });
      return;
    }
    if (Math.hypot(point.x - press.x, point.y - press.y) >= LEAST_DRAG) press.hasMoved = true;
    if (!press.hasMoved) return;
    if (press.selects) {
      const xs = [press.x, clamp(point.x, 0, graph.width)].sort((a, b) => a - b);
      graph.draggedMarkers = xs.map((x) => timeAt(store.stretch, x / graph.width));
      store.channel.askLatest("mark", { times: graph.draggedMarkers.map(String) }, () => {
        if (!this.press) this.dropMarkers();
      });
      this.tell(null);
    } else {
      graph.element.scrollTop = press.scrolled + press.y - point.y;
      store.move(panned(press.stretch, (press.x - point.x) / graph.width));
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { press } = this;
    this.press = null;
    if (!press) return;
    if (press.hasMoved) this.dropMarkers();
    else this.store.channel.ask("click", { ...this.place(press), marker: Number(event.shiftKey) });
  }

  /** The dragged markers are drawn until Python has heard where they are. */
  dropMarkers() {
    if (this.store.channel.heldBack.has("mark")) return;
    this.graph.draggedMarkers = null;
    this.graph.redraw();
  }

  /** @param {import("./types.js").Span | null} found A record has only `lines`. */
  tell(found) {
    const { tooltip, graph, point } = this;
    graph.hovered = found;
    graph.redraw();
    tooltip.hidden = !found;
    if (!found || !point) return;
    tooltip.replaceChildren(...found.lines.map((line) => element("div", "", line)));
    const left = graph.canvas.offsetLeft + point.x + 12;
    const room = graph.element.clientWidth - tooltip.offsetWidth;
    tooltip.style.left = `${clamp(left, 0, room)}px`;
    tooltip.style.top = `${graph.element.offsetTop + point.y + 18}px`;
  }
}
