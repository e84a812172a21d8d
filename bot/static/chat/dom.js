// DOM helpers. They create nodes and never parse HTML, so text needs no escaping.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export const getById = (id) => document.getElementById(id);

/** For example: html("p", { class: "note", onclick }, "Hello"). Empty values are omitted. */
export const html = (tag, ...contents) => populateElement(document.createElement(tag), ...contents);

export const svg = (tag, ...contents) =>
  populateElement(document.createElementNS(SVG_NAMESPACE, tag), ...contents);

export function createIcon(name) {
  const use = svg("use", { href: `/static/chat/icons.svg#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, use);
}

export const createHiddenText = (text) => html("span", { class: "visually-hidden" }, text);

function populateElement(element, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}
