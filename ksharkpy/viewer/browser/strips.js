// Turns the runs of one lane into a bitmap. `frames.py` describes the runs.

import { bandOf } from "./layout.js";

/** @typedef {{left: number, right: number, share: number, key: number, cap: number}} Run */

const MARK_COLOURS = { light: "#222222", dark: "#eeeeee" };

/**
 * Gives "#rrggbb" as an opaque pixel of ImageData.
 * @param {string} colour
 */
function pixelOf(colour) {
  const rgb = parseInt(colour.slice(1), 16);
  return new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer)[0];
}

export class StripPainter {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.looks = store.looks;
    this.markColour = pixelOf(store.isDark ? MARK_COLOURS.dark : MARK_COLOURS.light);
    this.palettes = new Map(
      Object.entries(store.looks.styles).map(([name, style]) => [
        name,
        Uint32Array.from(style.palette, (colour) => pixelOf(store.themed(colour))),
      ]),
    );
    this.pixels = new Uint32Array();
    this.width = 0;
  }

  /**
   * @param {{subject: string, height: number}} lane
   * @param {number} width
   * @param {[style: string, runs: DataView][]} strips
   */
  bitmap(lane, width, strips) {
    const image = new ImageData(width, lane.height);
    this.pixels = new Uint32Array(image.data.buffer);
    this.width = width;
    const band = bandOf(lane);
    for (const [name, bytes] of strips) {
      const runs = this.runsOf(bytes);
      if (name === "MARKS") {
        const top = band.top + band.height + 1;
        for (const run of runs) this.box(run.left, run.right, top, lane.height, this.markColour);
      } else {
        const { extent, fill } = this.looks.styles[name];
        const [top, bottom] = extent.map((share) => band.top + Math.round(share * band.height));
        const paint = { HATCH: this.hatch, LEVEL: this.level }[fill] ?? this.bars;
        const palette = this.palettes.get(name) ?? new Uint32Array();
        paint.call(this, runs, top, Math.max(bottom, top + 1), palette);
      }
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height: lane.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }

  /** @param {DataView} bytes */
  runsOf(bytes) {
    /** @type {Run[]} */
    const runs = [];
    for (let at = 0; at < bytes.byteLength; at += 8) {
      const share = bytes.getUint16(at + 2, true) / this.looks.fullHeight;
      if (share === 0) continue;
      runs.push({
        left: bytes.getUint16(at, true),
        right: at + 8 < bytes.byteLength ? bytes.getUint16(at + 8, true) : this.width,
        share,
        key: bytes.getUint16(at + 4, true),
        cap: bytes.getUint16(at + 6, true),
      });
    }
    return runs;
  }

  /**
   * @param {number} left
   * @param {number} right
   * @param {number} top
   * @param {number} bottom
   * @param {number} colour
   */
  box(left, right, top, bottom, colour) {
    for (let row = top * this.width; row < bottom * this.width; row += this.width) {
      for (let x = left; x < right; x++) this.pixels[row + x] = colour;
    }
  }

  /** @typedef {(runs: Run[], top: number, bottom: number, palette: Uint32Array) => void} Paint */

  /** @type {Paint} */
  bars(runs, top, bottom, palette) {
    for (const { left, right, share, key, cap } of runs) {
      const height = Math.ceil(share * (bottom - top));
      const middle = bottom - Math.floor(height * this.looks.mainShare);
      this.box(left, right, middle, bottom, palette[key]);
      this.box(left, right, bottom - height, middle, palette[cap]);
    }
  }

  /** @type {Paint} */
  hatch(runs, top, bottom, [ink, ground]) {
    runs.forEach(({ left, right }, place) => {
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          this.pixels[y * this.width + x] = (x + y) % this.looks.hatchPeriod ? ground : ink;
        }
      }
      if (runs[place - 1]?.right !== left) this.box(left, left + 1, top, bottom, ink);
      if (runs[place + 1]?.left !== right) this.box(right - 1, right, top, bottom, ink);
    });
  }

  /** @type {Paint} */
  level(runs, top, bottom, [ink]) {
    /** @param {Run} run */
    const rowOf = (run) => top + Math.round((1 - run.share) * (bottom - top - 1));
    runs.forEach((run, place) => {
      const row = rowOf(run);
      const before = runs[place - 1]?.right === run.left ? rowOf(runs[place - 1]) : row;
      this.box(run.left, run.right, row, row + 1, ink);
      this.box(run.left, run.left + 1, Math.min(row, before), Math.max(row, before) + 1, ink);
    });
  }
}
