// Draws the graph's canvas once. A picture of another window is stretched until the next one comes.

import { clamp } from "./dom.js";
import { AXIS_HEIGHT, bandOf } from "./layout.js";
import { isLightRgb } from "./theme.js";
import { shareOf } from "./times.js";

const ARROW_HEAD = 6;
const ARROW_ANGLE = 0.45;
const MOST_STRETCH = 200;

export class Scene {
  /**
   * @param {import("./graph.js").Graph} graph
   * @param {CanvasRenderingContext2D} pen
   */
  constructor(graph, pen) {
    this.graph = graph;
    this.pen = pen;
    this.store = graph.store;
    this.width = graph.width;
    this.height = graph.layout.height;
    const style = getComputedStyle(graph.canvas);
    this.colour = (/** @type {string} */ name) => style.getPropertyValue(`--ks-${name}`);
    pen.font = `11px ${style.fontFamily}`;
    pen.textBaseline = "middle";
    pen.imageSmoothingEnabled = false;
  }

  /** @param {bigint | string} time */
  xOf(time) {
    return shareOf(this.store.stretch, time) * this.width;
  }

  /**
   * Gives a function from the pixels of a shot to those of the canvas.
   * @param {import("./pictures.js").Shot} shot
   */
  mapping(shot) {
    const [left, right] = [this.xOf(shot.stretch.start), this.xOf(shot.stretch.end)];
    return (/** @type {number} */ x) => left + (x * (right - left)) / shot.width;
  }

  /**
   * @param {string} colour
   * @param {[x: number, y: number, width: number, height: number]} box
   */
  fill(colour, ...box) {
    this.pen.fillStyle = this.colour(colour);
    this.pen.fillRect(...box);
  }

  draw() {
    const { graph, store } = this;
    this.fill("ground", 0, 0, this.width, this.height);
    for (const lane of graph.layout.visible()) this.drawLane(lane);
    this.drawArrows();
    this.outline(store.state.span, 2);
    this.outline(graph.hovered, 1);
    this.drawAxis();
    this.drawMarkers();
  }

  /** @param {import("./layout.js").Placed} lane */
  drawLane(lane) {
    const isHeading = lane.subject === "heading";
    this.fill(isHeading ? "panel" : "ground", 0, lane.y, this.width, lane.height);
    if (lane.label) this.fill("rule", 0, lane.y, this.width, 1);
    const picture = this.graph.pictures.ofLane.get(lane.id);
    if (!picture) return;
    const at = this.mapping(picture);
    if (at(1) - at(0) > MOST_STRETCH) return;
    this.pen.drawImage(picture.bitmap, at(0), lane.y, at(picture.width) - at(0), lane.height);
    for (const [left, width, name, key, text] of picture.captions) {
      const { extent, palette } = this.store.looks.styles[name];
      const [band, rgb] = [bandOf(lane), parseInt(this.store.themed(palette[key]).slice(1), 16)];
      const x = Math.max(at(left), 0) + 3;
      if (band.height * (extent[1] - extent[0]) < 10) continue;
      if (this.pen.measureText(text).width > at(left + width) - x - 2) continue;
      this.pen.fillStyle = isLightRgb(rgb >> 16, (rgb >> 8) & 255, rgb & 255) ? "#111" : "#fff";
      this.pen.fillText(text, x, lane.y + band.top + (band.height * (extent[0] + extent[1])) / 2);
    }
  }

  drawArrows() {
    const { pen, graph } = this;
    if (!graph.pictures.frame) return;
    const at = this.mapping(graph.pictures.frame);
    pen.beginPath();
    for (const [from, tailId, to, tipId] of graph.pictures.frame.arrows) {
      const [tail, tip] = [graph.layout.find(tailId), graph.layout.find(tipId)];
      if (!tail || !tip || [tail, tip].some((lane) => this.isCovered(lane))) continue;
      const [x0, y0] = [at(from), tail.y + 0.25 * tail.height];
      const [x1, y1] = [at(to), tip.y + 0.6 * tip.height];
      // A canvas loses lines that reach very far, so each is cut at the edges.
      const yAt = (/** @type {number} */ x) => y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
      pen.moveTo(Math.max(x0, 0), x0 < 0 ? yAt(0) : y0);
      pen.lineTo(Math.min(x1, this.width), x1 > this.width ? yAt(this.width) : y1);
      for (const side of [-ARROW_ANGLE, ARROW_ANGLE]) {
        const angle = Math.atan2(y0 - y1, x0 - x1) + side;
        pen.moveTo(x1, y1);
        pen.lineTo(x1 + ARROW_HEAD * Math.cos(angle), y1 + ARROW_HEAD * Math.sin(angle));
      }
    }
    Object.assign(pen, { strokeStyle: this.colour("ink"), lineWidth: 1 }).stroke();
  }

  /** @param {import("./layout.js").Placed} lane */
  isCovered(lane) {
    return !lane.isFixed && lane.y + lane.height / 2 < this.graph.layout.fixedBottom;
  }

  /**
   * @param {import("./types.js").Span | null} span
   * @param {number} lineWidth
   */
  outline(span, lineWidth) {
    if (!span?.start) return;
    const [left, right] = [span.start, span.end].map((t) => clamp(this.xOf(t), -9, this.width + 9));
    const lane = this.graph.layout.find(span.lane);
    if (span === this.store.state.span) this.fill("shade", left, 0, right - left, this.height);
    if (!lane || this.isCovered(lane)) return;
    Object.assign(this.pen, { strokeStyle: this.colour("ink"), lineWidth });
    this.pen.strokeRect(left, lane.y + 1.5, right - left, bandOf(lane).height + 1);
  }

  drawAxis() {
    const { frame } = this.graph.pictures;
    this.fill("ground", 0, 0, this.width, AXIS_HEIGHT);
    if (!frame) return;
    const at = this.mapping(frame);
    for (const [x, label] of frame.ticks) {
      this.fill("faint", Math.floor(at(x)), 6, 1, AXIS_HEIGHT - 6);
      this.pen.fillStyle = this.colour("ink");
      const fits = at(x) + 4 + this.pen.measureText(label).width <= this.width;
      if (fits) this.pen.fillText(label, at(x) + 4, AXIS_HEIGHT / 2);
    }
  }

  drawMarkers() {
    const { record, markers } = this.store.state;
    const times = this.graph.draggedMarkers ?? markers.times;
    const xs = times.map((t) => (t === null ? null : clamp(this.xOf(t), -99, this.width + 99)));
    const [a, b] = xs;
    if (a !== null && b !== null) this.fill("selected", a, 0, b - a, this.height);
    if (record) this.fill("record", Math.floor(this.xOf(record.ts)) - 1, 0, 3, this.height);
    xs.forEach((x, place) => {
      if (x === null) return;
      this.fill("accent", Math.floor(x), 0, 1, this.height);
      this.fill("accent", Math.floor(x) - 7, 2, 15, 15);
      this.pen.fillStyle = this.colour("ground");
      this.pen.fillText("AB"[place], Math.floor(x) - 3, 10);
    });
  }
}
