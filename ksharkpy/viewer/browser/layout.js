// Where the lanes lie: the pinned ones below the axis, and the others as they are scrolled.

export const AXIS_HEIGHT = 22;
const MOST_PINNED_SHARE = 0.7;

/**
 * @typedef {object} Placed
 * @property {string} id
 * @property {string} label
 * @property {string} subject
 * @property {number} y
 * @property {number} height
 * @property {boolean} isPinned
 * @property {boolean} isFixed Pinned lanes scroll too, if they would leave no room for others.
 */

export class Layout {
  /** @param {import("./types.js").State["lanes"]} lanes */
  constructor(lanes) {
    this.rows = lanes.rows;
    this.pinned = lanes.pinned;
    this.places = new Map(this.rows.map(([id], place) => [id, place]));
    this.tops = [AXIS_HEIGHT];
    this.rows.forEach((row, place) => this.tops.push(this.tops[place] + row[3]));
    this.fullHeight = this.tops[this.rows.length];
    this.scrolled = 0;
    this.height = 0;
  }

  get fixed() {
    return this.tops[this.pinned] > MOST_PINNED_SHARE * this.height ? 0 : this.pinned;
  }

  /** The lanes that scroll are seen from here on. */
  get fixedBottom() {
    return this.tops[this.fixed];
  }

  /**
   * @param {number} place
   * @returns {Placed}
   */
  placed(place) {
    const [id, label, subject, height] = this.rows[place];
    const isFixed = place < this.fixed;
    const y = this.tops[place] - (isFixed ? 0 : this.scrolled);
    return { id, label, subject, y, height, isPinned: place < this.pinned, isFixed };
  }

  /** @param {string | null} id */
  find(id) {
    const place = this.places.get(id ?? "");
    return place === undefined ? undefined : this.placed(place);
  }

  /**
   * Gives the lanes that are in sight, with the fixed ones last, as they lie over the others.
   * @param {number} margin Those within so many pixels of it count too.
   */
  visible(margin = 0) {
    const top = this.scrolled + this.fixedBottom - margin;
    const bottom = this.scrolled + this.height + margin;
    const lanes = [];
    for (let place = this.fixed; place < this.rows.length && this.tops[place] < bottom; place++) {
      if (this.tops[place + 1] > top) lanes.push(this.placed(place));
    }
    for (let place = 0; place < this.fixed; place++) lanes.push(this.placed(place));
    return lanes;
  }

  /** @param {number} y */
  at(y) {
    if (y < AXIS_HEIGHT) return undefined;
    return this.visible()
      .reverse()
      .find((lane) => lane.y <= y && y < lane.y + lane.height);
  }
}

/**
 * Gives the rows of a lane's pixels that show spans. Below them are the marks of its records.
 * @param {{subject: string, height: number}} lane
 */
export function bandOf(lane) {
  const hasMarks = lane.subject === "cpu" || lane.subject === "task";
  return { top: 2, height: lane.height - (hasMarks ? 8 : 3) };
}
