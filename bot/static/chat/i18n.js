// The page's language and its strings.

import { getById } from "./dom.js";

const DEFAULT_LANGUAGE = "en";
const ATTRIBUTES = ["aria-label", "title", "placeholder"];
const root = document.documentElement;

/** Each has `name`, `direction` and `strings`, by language code. */
export const languages = JSON.parse(getById("languages").textContent);

/** The browser's first preference that is supported, if any. */
export const browserLanguage = navigator.languages
  .map((tag) => tag.split("-")[0])
  .find((code) => code in languages);

export function translate(key, values = {}) {
  return languages[root.lang].strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Fills in each element that names a string in `data-text` or, for example, `data-title`. */
export function setLanguage(code) {
  root.lang = code in languages ? code : DEFAULT_LANGUAGE;
  root.dir = languages[root.lang].direction;
  getById("language").value = root.lang;
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = translate(element.dataset.text);
  for (const name of ATTRIBUTES)
    for (const element of document.querySelectorAll(`[data-${name}]`))
      element.setAttribute(name, translate(element.getAttribute(`data-${name}`)));
}
