// What the parts of one view share, and who is told when it changes.

import { keptNear, stretchOf, textsOf } from "./times.js";

/** @typedef {keyof import("./types.js").State | "stretch" | "theme"} Topic */

export class Store {
  /**
   * @param {import("./channel.js").Channel} channel
   * @param {import("./types.js").Start} start
   */
  constructor(channel, start) {
    this.channel = channel;
    this.looks = start.looks;
    this.state = start.state;
    this.whole = stretchOf(start.whole);
    /** The graph shows this. The mouse moves it here first, and Python then hears of it. */
    this.stretch = stretchOf(start.state.window.times);
    this.isDark = false;
    /** @type {[Topic[], () => void][]} */
    this.listeners = [];
    channel.onState = (parts) => this.adopt(parts);
  }

  /**
   * Calls a listener at each change of the topics.
   * @param {Topic[]} topics
   * @param {() => void} listener
   */
  on(topics, listener) {
    this.listeners.push([topics, listener]);
  }

  /** @param {...string} changed */
  tell(...changed) {
    for (const [topics, listener] of this.listeners) {
      if (topics.some((topic) => changed.includes(topic))) listener();
    }
  }

  /** @param {Partial<import("./types.js").State>} parts */
  adopt(parts) {
    Object.assign(this.state, parts);
    if (parts.window) this.stretch = stretchOf(parts.window.times);
    this.tell(...Object.keys(parts), parts.window ? "stretch" : "");
  }

  /** @param {import("./types.js").Stretch} stretch */
  move(stretch) {
    this.stretch = keptNear(stretch, this.whole);
    this.channel.askLatest("move", { window: textsOf(this.stretch), jump: this.state.window.jump });
    this.tell("stretch");
  }

  /**
   * Gives a colour of the timechart, or what stands for it in a dark theme.
   * @param {string} colour
   */
  themed(colour) {
    return (this.isDark && this.looks.onDark[colour]) || colour;
  }
}
