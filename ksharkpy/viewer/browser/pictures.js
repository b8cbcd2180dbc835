// Keeps a picture of each lane that is in sight or near it, and asks Python for those that are old.
// One request is under way at a time, so the windows that pass meanwhile are never asked for.

import { afterPause } from "./dom.js";
import { StripPainter } from "./strips.js";
import { textsOf } from "./times.js";

const MOST_AT_ONCE = 200;
const MARGIN_PIXELS = 900;
const MARGIN_PAUSE = 120;

/**
 * @typedef {object} Shot What a picture was made for.
 * @property {string} key
 * @property {import("./types.js").Stretch} stretch
 * @property {number} width
 */
/** @typedef {import("./types.js").Caption} Caption */
/** @typedef {Shot & {bitmap: HTMLCanvasElement, captions: Caption[]}} Picture */

export class Pictures {
  /**
   * @param {import("./store.js").Store} store
   * @param {{layout: import("./layout.js").Layout, width: number, redraw: () => void}} graph
   */
  constructor(store, graph) {
    this.store = store;
    this.graph = graph;
    /** @type {Map<string, Picture>} */
    this.ofLane = new Map();
    /** @type {(Shot & import("./types.js").Frame) | undefined} */
    this.frame = undefined;
    this.painter = new StripPainter(store);
    this.edition = 0;
    this.isAsking = false;
    this.restedAt = "";
    this.fillMargins = afterPause(MARGIN_PAUSE, () => {
      this.restedAt = this.key;
      this.update();
    });
    store.on(["theme"], () => (this.painter = new StripPainter(store)));
    store.on(["lanes", "list", "span", "theme"], () => (this.edition += 1));
  }

  get key() {
    return [...textsOf(this.store.stretch), this.graph.width, this.edition].join();
  }

  /** @param {number} margin */
  outdated(margin) {
    const key = this.key;
    return this.graph.layout.visible(margin).filter(({ id }) => this.ofLane.get(id)?.key !== key);
  }

  get isCurrent() {
    return this.frame?.key === this.key && this.outdated(0).length === 0;
  }

  /** While the time moves it asks only for the lanes in sight, and then for their neighbours. */
  async update() {
    const { key, graph, store } = this;
    if (this.isAsking || graph.width < 1) return;
    const isAtRest = this.restedAt === key;
    if (!isAtRest) this.fillMargins();
    const lanes = this.outdated(isAtRest ? MARGIN_PIXELS : 0).slice(0, MOST_AT_ONCE);
    if (lanes.length === 0 && this.isCurrent) return;
    const shot = { key, stretch: store.stretch, width: graph.width };
    this.isAsking = true;
    const frame = await store.channel.ask("frame", {
      window: textsOf(shot.stretch),
      pixels: shot.width,
      lanes: lanes.map(({ id }) => id),
    });
    this.isAsking = false;
    if (!frame) return;
    this.keep(shot, lanes, frame);
    graph.redraw();
  }

  /**
   * @param {Shot} shot
   * @param {import("./layout.js").Placed[]} lanes
   * @param {import("./types.js").Frame} frame
   */
  keep(shot, lanes, frame) {
    let offset = frame.bytes.byteOffset;
    lanes.forEach((lane, place) => {
      const { strips, captions } = frame.lanes[place];
      /** @type {[string, DataView][]} */
      const runs = strips.map(([style, count]) => {
        offset += 8 * count;
        return [style, new DataView(frame.bytes.buffer, offset - 8 * count, 8 * count)];
      });
      const bitmap = this.painter.bitmap(lane, shot.width, runs);
      this.ofLane.set(lane.id, { ...shot, bitmap, captions });
    });
    this.frame = { ...shot, ...frame };
    const near = new Set(this.graph.layout.visible(2 * MARGIN_PIXELS).map(({ id }) => id));
    for (const id of this.ofLane.keys()) if (!near.has(id)) this.ofLane.delete(id);
  }
}
