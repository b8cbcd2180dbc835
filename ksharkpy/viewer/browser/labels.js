// The names of the lanes that are in sight, with their buttons.

import { button, element } from "./dom.js";

/**
 * @param {import("./channel.js").Channel} channel
 * @param {import("./layout.js").Placed} lane
 */
export function labelOf(channel, lane) {
  const text = element("span", "name", lane.label);
  const tools = element("span", "tools");
  const label = element("div", "label", text, tools);
  const ask = (/** @type {string} */ request) => () => channel.ask(request, { lane: lane.id });
  text.title = lane.label;
  if (lane.subject === "heading") label.classList.add("ks-heading");
  else if (lane.label) {
    const verb = lane.isPinned ? "Unpin" : "Pin";
    tools.append(button(verb.toLowerCase(), `${verb} ${lane.label}`, ask("pin")));
  }
  if (lane.label) tools.append(button("×", `Remove ${lane.label}`, ask("remove")));
  label.classList.toggle("ks-pinned", lane.isPinned);
  label.classList.toggle("ks-continued", !lane.label);
  Object.assign(label.style, { top: `${lane.y}px`, height: `${lane.height}px` });
  return label;
}
