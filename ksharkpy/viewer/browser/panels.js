// The panels about the chosen span and the chosen record.

import { following } from "./bars.js";
import { button, element } from "./dom.js";

/** @param {import("./store.js").Store} store */
export function spanPanel(store) {
  const { channel, state } = store;
  return following(store, ["span"], "span", () => {
    const { span } = state;
    if (!span) return [];
    const bar = element("div", "bar", element("b", "", span.lines[0]), span.lines[1]);
    const [explanation, path] = [element("pre", "explanation"), element("pre", "path")];
    if (span.isOfTask) {
      channel.askLatest("explain", {}, (text) => (explanation.textContent = text));
      const showPath = async () => (path.textContent = (await channel.ask("path")) ?? "");
      bar.append(button("critical path", "Show the critical path", showPath));
    }
    return [bar, element("div", "accounts", path, explanation)];
  });
}

/** @param {import("./store.js").Store} store */
export function recordPanel(store) {
  return following(store, ["record"], "record", () => {
    const { record } = store.state;
    if (!record) return [element("div", "hint", "Click a record or a lane to see its fields.")];
    const fields = record.fields.flatMap(([name, value]) => [
      element("span", "hint", name),
      element("span", "", value),
    ]);
    const stack = [element("b", "", "Stack"), element("pre", "stack", record.stack.join("\n"))];
    return [
      element("b", "", record.title),
      element("div", "", record.place),
      element("div", "fields", ...fields),
      ...(record.stack.length ? stack : []),
    ];
  });
}
