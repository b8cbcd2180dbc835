// The keyboard. As in Perfetto, W and S zoom at the pointer, A and D pan, and all go on while held.

import { panned, stretchOf, zoomed } from "./times.js";

const FIRST_STEP_SECONDS = 0.08;
const LONGEST_STEP_SECONDS = 0.1;
const DOUBLINGS_PER_SECOND = 4;
const WIDTHS_PER_SECOND = 1.2;

/** @type {Record<string, {zoom: number, pan: number}>} By the key's place, whatever its letter. */
const MOVES = {
  KeyW: { zoom: -1, pan: 0 },
  KeyS: { zoom: 1, pan: 0 },
  KeyA: { zoom: 0, pan: -1 },
  KeyD: { zoom: 0, pan: 1 },
};

/**
 * @param {import("./store.js").Store} store
 * @returns {Record<string, () => unknown>}
 */
function shortcuts(store) {
  const { channel, state } = store;
  return {
    Escape: () => channel.ask("clear"),
    m: () => state.span && channel.ask("mark", { times: [state.span.start, state.span.end] }),
    f: () => {
      const times = state.markers.times.flatMap((time) => time ?? []);
      const ends = times.length === 2 ? times : state.span && [state.span.start, state.span.end];
      if (!ends) return store.move(store.whole);
      const { start, end } = stretchOf(ends);
      const [first, last] = start < end ? [start, end] : [end, start];
      const margin = (last - first) / 8n + 2n;
      return store.move({ start: first - margin, end: last + margin });
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("./store.js").Store} store
 * @param {import("./pointer.js").Pointer} pointer
 */
export function listenToKeys(root, store, pointer) {
  /** @type {Set<string>} */
  const held = new Set();
  let frame = 0;
  const step = (/** @type {string} */ code, /** @type {number} */ seconds) => {
    const { zoom, pan } = MOVES[code];
    const factor = 2 ** (zoom * DOUBLINGS_PER_SECOND * seconds);
    if (zoom) store.move(zoomed(store.stretch, factor, pointer.share, store.whole));
    else store.move(panned(store.stretch, pan * WIDTHS_PER_SECOND * seconds));
  };
  const goOn = (/** @type {number} */ since) => {
    frame = requestAnimationFrame((now) => {
      const seconds = Math.min((now - since) / 1000, LONGEST_STEP_SECONDS);
      if (seconds > 0) for (const code of held) step(code, seconds);
      if (held.size > 0 && root.isConnected) goOn(Math.max(now, since));
    });
  };
  // The notebook must not take a key for a command of its own, such as "d d" to delete the cell.
  // Jupyter heeds the attribute only on the very element that has the focus.
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) target.dataset.lmSuppressShortcuts = "true";
  });
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (event.target instanceof HTMLInputElement) return;
    if (!(event.code in MOVES)) shortcuts(store)[event.key]?.();
    else if (!held.has(event.code)) {
      held.add(event.code);
      step(event.code, FIRST_STEP_SECONDS);
      cancelAnimationFrame(frame);
      goOn(performance.now() + 1000 * FIRST_STEP_SECONDS);
    }
  });
  root.addEventListener("keyup", (event) => held.delete(event.code));
  root.addEventListener("focusout", () => held.clear());
}
