// Puts the viewer together, once Python has answered. Until then the still picture is seen.

import { legendBar, toolbar } from "./bars.js";
import { Channel } from "./channel.js";
import { afterPause, element } from "./dom.js";
import { filterBar } from "./filter.js";
import { Graph } from "./graph.js";
import { listenToKeys } from "./keys.js";
import { RecordList } from "./list.js";
import { recordPanel, spanPanel } from "./panels.js";
import { Pointer } from "./pointer.js";
import { Store } from "./store.js";
import { followTheme } from "./theme.js";

const REST_PAUSE = 500;

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} problem
 * @param {Store} store
 * @param {string} title
 */
function assemble(root, problem, store, title) {
  const graph = new Graph(store);
  const pointer = new Pointer(graph);
  root.append(
    toolbar(store, title),
    graph.element,
    legendBar(store),
    problem,
    spanPanel(store),
    filterBar(store),
    element("div", "records", new RecordList(store).element, recordPanel(store)),
    pointer.tooltip,
  );
  root.tabIndex = 0;
  const takeKeys = () => root.focus({ preventScroll: true });
  graph.canvas.addEventListener("wheel", takeKeys, { passive: true });
  graph.labels.addEventListener("click", takeKeys);
  graph.canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    takeKeys();
  });
  // JupyterLab would take the focus for its cell, and with Shift select several cells.
  root.addEventListener("mousedown", (event) => event.stopPropagation());
  listenToKeys(root, store, pointer);
}

/** @param {{model: import("./types.js").Model, el: HTMLElement}} view */
function render({ model, el }) {
  const channel = new Channel(model);
  const problem = element("pre", "problem");
  const root = element("div", "viewer");
  const stillHider = element("style", "");
  el.append(problem);
  channel.onError = (message) => (problem.textContent = message);
  channel.onBusy = (isBusy) => root.classList.toggle("ks-busy", isBusy);
  root.addEventListener("pointerdown", () => (problem.textContent = ""), true);

  channel.ask("start").then((/** @type {import("./types.js").Start | undefined} */ start) => {
    if (!start) return;
    const store = new Store(channel, start);
    el.append(root, stillHider);
    followTheme(store, root);
    assemble(root, problem, store, start.title);
    stillHider.textContent = `.${start.still}, .jp-OutputArea-child:has(.${start.still}) {
      display: none !important;
    }`;
    const rest = afterPause(REST_PAUSE, async () => {
      await channel.ask("rest");
      model.set("_rests", model.get("_rests") + 1);
      model.save_changes();
    });
    store.on(["stretch", "markers", "record", "lanes", "list"], rest);
  });
  return () => {
    channel.close();
    stillHider.remove();
  };
}

export default { render };
