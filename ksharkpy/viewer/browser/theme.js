// Follows the page's theme. Each front end sets that in its own way, but all change their text.

import { element } from "./dom.js";

const THEME_PERIOD = 300;

/**
 * @param {string} colour In any form that CSS takes.
 */
function isLight(colour) {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return isLightRgb(red, green, blue);
}

/**
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
export function isLightRgb(red, green, blue) {
  return 0.299 * red + 0.587 * green + 0.114 * blue > 120;
}

/**
 * Looks at the colour of the page's text from time to time, as no event tells of each change.
 * @param {import("./store.js").Store} store
 * @param {HTMLElement} root It must have its parent.
 */
export function followTheme(store, root) {
  const probe = element("div", "probe");
  let lastColour = "";
  const look = () => {
    const { color } = getComputedStyle(probe);
    if (store.channel.isClosed) return;
    setTimeout(look, THEME_PERIOD);
    if (color === lastColour) return;
    lastColour = color;
    store.isDark = isLight(color);
    root.classList.toggle("ks-dark", store.isDark);
    store.tell("theme");
  };
  root.before(probe);
  look();
}
