// Lays out plain text that mixes directions, such as an Arabic reply with Latin dish names.

import { html } from "./dom.js";

const RTL_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}]/gv;
const LTR_LETTER = /[\p{L}--[\p{scx=Arabic}\p{scx=Hebrew}]]/gv;
// A name, price, address or phone number. It ends at a list's separator, or at the × of a quantity.
const LTR_RUN = /([+#]?[\p{sc=Latin}\p{Sc}\d](?:[\p{sc=Latin}\p{Sc}\d \u00a0.,:'’&\/@_\-]*[\p{sc=Latin}\p{Sc}\d])?)/v;
const RTL_RUN = /([\p{sc=Arabic}\p{sc=Hebrew}](?:[\p{scx=Arabic}\p{scx=Hebrew} ]*[\p{scx=Arabic}\p{scx=Hebrew}])?)/v;
const MIN_RTL_RATIO = 3; // On a left-to-right page, to tell an Urdu reply from an Arabic dish name.

/** Creates a `tag` element in the page's direction, with the opposite runs of `text` isolated. */
export function renderBidiText(tag, text, attributes = {}) {
  return html(tag, attributes, isolateRuns(text, document.dir));
}

/** Like `renderBidiText`, for a message, which may be in another language than the page. */
export function renderMessageText(text) {
  const [rtlCount, ltrCount] = [RTL_LETTER, LTR_LETTER].map((p) => text.match(p)?.length ?? 0);
  const isRtl = document.dir === "rtl" ? rtlCount > 0 : rtlCount > MIN_RTL_RATIO * ltrCount;
  const dir = isRtl ? "rtl" : "ltr";
  return html("p", { dir }, isolateRuns(text, dir));
}

function isolateRuns(text, direction) {
  const parts = text.split(direction === "rtl" ? LTR_RUN : RTL_RUN);
  return parts.map((part, index) => (index % 2 ? html("bdi", {}, part) : part));
}
