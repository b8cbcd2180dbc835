// The graph: a canvas and labels that stay in place, in a box that scrolls through the lanes.

import { clamp, element } from "./dom.js";
import { labelOf } from "./labels.js";
import { Layout } from "./layout.js";
import { Pictures } from "./pictures.js";
import { Scene } from "./scene.js";

const LEAST_GRAPH_HEIGHT = 90;
const MOST_GRAPH_HEIGHT = 540;
const MOST_GRAPH_WIDTH = 8192;

export class Graph {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
    this.canvas = element("canvas", "canvas");
    this.labels = element("div", "labels");
    this.corner = element("div", "corner");
    this.sight = element("div", "sight", this.canvas, this.labels, this.corner);
    this.content = element("div", "", this.sight);
    this.element = element("div", "graph", this.content);
    this.layout = new Layout(store.state.lanes);
    this.width = 0;
    this.pictures = new Pictures(store, this);
    /** @type {import("./types.js").Span | null} */
    this.hovered = null;
    /** @type {bigint[] | null} */
    this.draggedMarkers = null;
    this.isDue = false;
    this.ownHeight = "";
    store.on(["lanes"], () => this.arrange());
    store.on(["focus"], () => this.scrollToFocus());
    store.on(["stretch", "markers", "list", "span", "record", "theme"], () => this.redraw());
    this.element.addEventListener("scroll", () => this.measure());
    new ResizeObserver(() => this.measure()).observe(this.element);
    this.arrange();
  }

  arrange() {
    const { style } = this.element;
    this.layout = new Layout(this.store.state.lanes);
    this.content.style.height = `${this.layout.fullHeight}px`;
    // A height that the user has dragged to stays.
    if (style.height === this.ownHeight) {
      const height = clamp(this.layout.fullHeight, LEAST_GRAPH_HEIGHT, MOST_GRAPH_HEIGHT);
      this.ownHeight = style.height = `${height}px`;
    }
    this.measure();
  }

  measure() {
    const { layout, element: box } = this;
    const isFirst = this.width === 0;
    layout.height = Math.min(box.clientHeight, layout.fullHeight);
    layout.scrolled = Math.round(box.scrollTop);
    this.sight.style.height = `${layout.height}px`;
    this.width = Math.min(this.canvas.clientWidth, MOST_GRAPH_WIDTH);
    if (isFirst && this.width > 0) this.scrollToFocus();
    const labels = layout.visible().map((lane) => labelOf(this.store.channel, lane));
    this.labels.replaceChildren(...labels);
    this.draw();
  }

  scrollToFocus() {
    const { layout } = this;
    const lane = layout.find(this.store.state.focus);
    if (!lane || lane.isFixed) return;
    const lowest = Math.max(layout.height - 3 * lane.height, layout.fixedBottom);
    this.element.scrollTop = layout.scrolled + lane.y - clamp(lane.y, layout.fixedBottom, lowest);
  }

  /** However often it is called, it draws once for each frame of the screen. */
  redraw() {
    this.element.setAttribute("aria-busy", "true");
    this.pictures.update();
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  draw() {
    const { canvas, pictures } = this;
    const pen = canvas.getContext("2d");
    if (!pen || this.width < 1) return;
    const size = [this.width, this.layout.height].map((css) => Math.round(css * devicePixelRatio));
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    new Scene(this, pen).draw();
    this.corner.textContent = pictures.frame?.corner ?? "";
    this.element.setAttribute("aria-busy", String(!pictures.isCurrent));
    pictures.update();
  }
}
