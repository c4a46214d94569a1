// Builds the page from elements and text nodes. Nothing here, or anywhere else, parses markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {{className?: string, title?: string, value?: string, disabled?: boolean, onclick?: () => void}} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export function find(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));
}

/**
 * A name with a count, and the dot of its colour if it has one.
 * @param {string} name
 * @param {string} count
 * @param {string} [colour]
 */
export function entry(name, count, colour) {
  const parts = [make("span", { className: "name" }, name), make("span", { className: "count" }, count)];
  if (colour) {
    parts.unshift(make("span", { className: "dot" }));
    parts[0].style.background = colour;
  }
  return parts;
}

/**
 * A button that fills a line of a list.
 * @param {string} title
 * @param {(() => void) | undefined} onclick none for a line that does nothing
 * @param {Node[]} parts
 */
export function listButton(title, onclick, parts) {
  return make("li", {}, make("button", { className: "row", title, onclick, disabled: !onclick }, ...parts));
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const link = make("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Lets the browser paint and take input. Unlike a timer, this is not slowed in a tab that is out of sight. */
export function breathe() {
  const channel = new MessageChannel();
  channel.port2.postMessage(null);
  return new Promise((resume) => (channel.port1.onmessage = resume));
}
