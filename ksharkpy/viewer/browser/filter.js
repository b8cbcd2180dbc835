// The list's filter, and the buttons that step through its matches.

import { button, element, textField } from "./dom.js";

/** @param {import("./store.js").Store} store */
export function filterBar(store) {
  const { channel, state } = store;
  const example = "Filter, such as  sched_switch: next_comm == 'sh'";
  const field = textField("where", "Filter the records, as with where=", example);
  const only = Object.assign(element("input", ""), { type: "checkbox" });
  const count = element("span", "count");
  const mistake = element("pre", "mistake");

  const apply = async () => {
    const found = await channel.ask("filter", { where: field.value, hides_others: only.checked });
    mistake.textContent = found?.message ?? "";
    field.setAttribute("aria-invalid", String(Boolean(found)));
    if (found) {
      field.focus();
      field.setSelectionRange(found.before.length, found.before.length);
    }
    return !found;
  };
  const step = async (/** @type {number} */ by) => {
    if (field.value !== state.list.where && !(await apply())) return;
    const isFound = await channel.ask("match", { step: by });
    mistake.textContent = isFound ? "" : `There is no ${by > 0 ? "later" : "earlier"} match.`;
  };
  const show = () => {
    field.value = state.list.where;
    only.checked = state.list.hidesOthers;
    count.textContent = state.list.words;
    mistake.textContent = "";
  };

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    const isApplied = field.value === state.list.where && !field.matches("[aria-invalid=true]");
    if (isApplied && field.value) step(event.shiftKey ? -1 : 1);
    else apply();
  });
  only.addEventListener("change", apply);
  store.on(["list"], show);
  show();
  const bar = element(
    "div",
    "bar",
    field,
    button("‹", "Previous match", () => step(-1)),
    button("›", "Next match", () => step(1)),
    element("label", "", only, "only matches"),
    count,
  );
  return element("div", "", bar, mistake);
}
