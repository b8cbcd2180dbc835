// Zooming and searching for flame_page.py. Names are only ever read and written as text.
"use strict";
const byId = (id) => document.getElementById(id);
const width = Number(byId("boxes").dataset.width);
const letterWidth = Number(byId("boxes").dataset.letterWidth);
// Each box comes before those that stand on it, and the first is the root.
const boxes = Array.from(byId("boxes").children, (group) => ({
  group,
  name: group.dataset.name,
  depth: Number(group.dataset.depth),
  start: Number(group.dataset.start),
  end: Number(group.dataset.start) + Number(group.dataset.weight),
}));

function shortened(name, room) {
  if (name.length <= room) return name;
  return room > 3 ? name.slice(0, room - 2) + ".." : "";
}

function zoom(chosen) {
  const scale = width / (chosen.end - chosen.start);
  for (const box of boxes) {
    const left = (Math.max(box.start, chosen.start) - chosen.start) * scale;
    const size = (Math.min(box.end, chosen.end) - chosen.start) * scale - left;
    box.group.style.display = size > 0 ? "" : "none";
    if (size <= 0) continue;
    const [, rect, text] = box.group.children;
    box.group.classList.toggle("below", box.depth < chosen.depth);
    rect.setAttribute("x", left);
    rect.setAttribute("width", size);
    text.setAttribute("x", left + 2);
    text.textContent = shortened(box.name, Math.floor((size - 4) / letterWidth));
  }
}

function search(text) {
  let weight = 0;
  let countedUntil = 0;
  for (const box of boxes) {
    const isFound = text !== "" && box.depth > 0 && box.name.toLowerCase().includes(text);
    box.group.classList.toggle("found", isFound);
    // A match that stands on another is counted already.
    if (isFound && box.start >= countedUntil) {
      weight += box.end - box.start;
      countedUntil = box.end;
    }
  }
  const share = ((100 * weight) / boxes[0].end).toFixed(2);
  byId("matched").textContent = text === "" ? "" : "Matched: " + share + "%";
}

for (const box of boxes) {
  box.group.addEventListener("click", () => zoom(box));
  box.group.addEventListener("mouseover", () => {
    byId("details").textContent = box.group.firstElementChild.textContent;
  });
}
if (boxes.length > 0) {
  byId("reset").addEventListener("click", () => zoom(boxes[0]));
  byId("search").addEventListener("input", () => search(byId("search").value.toLowerCase()));
}
// The root is at the foot of the page, which may be taller than the window.
window.addEventListener("load", () => byId("reset").scrollIntoView());
