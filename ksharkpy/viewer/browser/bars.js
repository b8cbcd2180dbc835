// The bars above and below the graph.

import { button, element } from "./dom.js";
import { laneSearch } from "./search.js";

const HELP = [
  "Wheel, or W and S: zoom",
  "Drag, or A and D: pan",
  "Shift and wheel: scroll through the lanes",
  "Click: marker A, and what is there",
  "Shift and click: marker B",
  "Shift and drag, or drag on the axis: both markers",
  "M: mark the chosen span",
  "F: zoom to the markers, or to the chosen span",
  "Escape: choose nothing",
].join("\n");

/**
 * Gives an element whose children are made anew at each change of the topics.
 * @param {import("./store.js").Store} store
 * @param {import("./store.js").Topic[]} topics
 * @param {string} name
 * @param {() => (Node | string)[]} children
 */
export function following(store, topics, name, children) {
  const made = element("div", name, ...children());
  store.on(topics, () => made.replaceChildren(...children()));
  return made;
}

/**
 * @param {import("./store.js").Store} store
 * @param {number} result
 */
function stepper(store, result) {
  const { title, caption } = store.state.results[result];
  const step = (/** @type {number} */ by) => () => store.channel.ask("worst", { result, step: by });
  const words = following(store, ["results"], "rank", () => {
    const { rank } = store.state.results[result];
    return [rank ? `${title}: worst #${rank}` : title];
  });
  words.title = caption;
  const back = button("‹", `Previous worst of ${title}`, step(-1));
  const next = button("next worst ›", `Next worst of ${title}`, step(1));
  return element("div", "bar", words, back, next);
}

/**
 * @param {import("./store.js").Store} store
 * @param {string} title
 */
export function toolbar(store, title) {
  const help = element("pre", "help", HELP);
  help.hidden = true;
  const bar = element(
    "div",
    "bar",
    laneSearch(store.channel),
    button("whole trace", "Show the whole trace", () => store.move(store.whole)),
    ...store.state.results.map((_, place) => stepper(store, place)),
    element("span", "title", title),
    button("?", "Show the keys", () => (help.hidden = !help.hidden)),
  );
  return element("div", "", bar, help);
}

/** @param {import("./store.js").Store} store */
export function legendBar(store) {
  const legend = following(store, ["lanes", "theme"], "legend", () =>
    store.state.lanes.legend.map(([label, colour]) => {
      const swatch = element("i", "");
      swatch.style.background = store.themed(colour);
      return element("span", "", swatch, label);
    }),
  );
  const markers = following(store, ["markers"], "markers", () =>
    store.state.markers.words.map((words) => element("span", "", words)),
  );
  return element("div", "bar", legend, markers);
}
