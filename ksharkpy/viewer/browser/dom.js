// Makes elements. Text is only ever added as text nodes, so a trace cannot write markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} name Its class, without the prefix that all have; or "".
 * @param {...(Node | string)} children
 */
export function element(tag, name, ...children) {
  const made = document.createElement(tag);
  if (name) made.className = `ks-${name}`;
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {string} meaning For a tooltip, and for a screen reader.
 * @param {() => unknown} act
 */
export function button(text, meaning, act) {
  const made = element("button", "", text);
  made.title = meaning;
  made.setAttribute("aria-label", meaning);
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} name
 * @param {string} meaning
 * @param {string} example
 */
export function textField(name, meaning, example) {
  const made = element("input", name);
  Object.assign(made, { placeholder: example, title: meaning, spellcheck: false });
  made.setAttribute("aria-label", meaning);
  return made;
}

/**
 * Gives a function that acts once its calls have paused.
 * @param {number} milliseconds
 * @param {() => unknown} act
 */
export function afterPause(milliseconds, act) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}

/**
 * Gives how far a wheel has turned, in pixels.
 * @param {WheelEvent} event
 */
export function wheelPixels(event) {
  const unit = [1, 32, 400][event.deltaMode];
  return { x: event.deltaX * unit, y: event.deltaY * unit };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
