// Finds lanes by name, and adds them.

import { button, element, textField } from "./dom.js";

/** @typedef {{rows: [key: string, label: string, isShown: boolean][], count: number}} Found */

/** @param {import("./channel.js").Channel} channel */
export function laneSearch(channel) {
  const field = textField("find", "Find a lane", "Find a task, process or lane");
  const menu = element("div", "menu");
  const box = element("div", "search", field, menu);

  const add = (/** @type {string} */ request, /** @type {object} */ values) => {
    channel.ask(request, values);
    field.value = "";
    /** @type {HTMLElement | null} */ (box.closest(".ks-viewer"))?.focus({ preventScroll: true });
  };
  const offer = (/** @type {string} */ text, /** @type {Found} */ { rows, count }) => {
    const choices = rows.map(([key, label, isShown]) =>
      button(`${isShown ? "✓" : "+"} ${label}`, `${isShown ? "Go to" : "Add"} ${label}`, () =>
        add("add", { key }),
      ),
    );
    const words = `Add all ${count.toLocaleString("en")}`;
    const all = count > 1 ? [button(words, words, () => add("add_all", { text }))] : [];
    menu.replaceChildren(...all, ...choices, ...(count ? [] : ["No lane has that name."]));
  };
  const search = () => {
    const text = field.value;
    channel.askLatest("search", { text }, (found) => offer(text, found));
  };

  field.addEventListener("input", search);
  field.addEventListener("focus", search);
  field.addEventListener("keydown", async (event) => {
    if (event.key === "Escape") field.blur();
    if (event.key !== "Enter") return;
    /** @type {Found | undefined} */
    const found = await channel.ask("search", { text: field.value });
    if (found?.count) add("add", { key: found.rows[0][0] });
  });
  // Safari gives a button no focus, so the menu would close before the click.
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  return box;
}
