// The message log: stored exchanges in the server's order, followed by pending messages.

import { renderMessageText } from "./bidi.js";
import { getById, createHiddenText, html } from "./dom.js";
import { translate } from "./i18n.js";
import { renderReply, showVotes } from "./replies.js";

const TIMESTAMP_GAP_MS = 20 * 60_000;
const TIMESTAMP_OPTIONS = {
  weekday: "long",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

export class Conversation {
  #log = getById("log");
  #elementsByExchangeId = new Map();
  #pendingByMessageId = new Map();
  #votes = {};
  #lastTimestamp = 0;
  #onPress;

  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** Reconciles the log with `exchanges`, the server's history, adding and removing elements. */
  syncHistory(exchanges) {
    const exchangeIds = new Set(exchanges.map(({ id }) => id));
    const newestId = exchanges.at(-1)?.id ?? Infinity;
    for (const [id, element] of this.#elementsByExchangeId) {
      if (id < newestId && !exchangeIds.has(id)) {
        element.remove();
        this.#elementsByExchangeId.delete(id);
      }
    }
    const added = exchanges.map((exchange) => this.#insertExchange(exchange)).filter(Boolean);
    scrollToExchange(added.at(-1), "instant");
    // Set after rendering, or a screen reader would announce the whole history.
    requestAnimationFrame(() => this.#log.setAttribute("aria-live", "polite"));
  }

  showNotice(exchange) {
    const element = this.#insertExchange(exchange);
    announceUrgent(element);
    scrollToExchange(element);
  }

  showSending({ label, message }) {
    this.#pendingByMessageId.get(message.id)?.remove();
    const typingIndicator = html(
      "div",
      { class: "bubble typing", "aria-hidden": "true" },
      html("i"),
      html("i"),
      html("i"),
    );
    const element = html(
      "div",
      { class: "exchange sending" },
      renderUserMessage(label),
      typingIndicator,
    );
    this.#pendingByMessageId.set(message.id, element);
    this.#log.append(element);
    scrollToExchange(element);
  }

  /** `id` is null if the server did not store the exchange; `retry` then resends the message. */
  showAnswer({ message }, { id, replies }, retry) {
    const element = this.#pendingByMessageId.get(message.id);
    if (id) this.#pendingByMessageId.delete(message.id);
    if (this.#elementsByExchangeId.has(id)) {
      element.remove(); // `syncHistory` has already rendered this exchange.
      return;
    }
    element.classList.remove("sending");
    element.querySelector(".typing").replaceWith(this.#renderReplies(replies));
    if (id) this.#elementsByExchangeId.set(id, element);
    else {
      const attributes = { type: "button", class: "button retry", onclick: retry };
      element.append(html("button", attributes, translate("send_again")));
    }
    this.#lastTimestamp = Date.now();
    announceUrgent(element);
    scrollToExchange(element);
  }

  showVotes(votes) {
    this.#votes = votes;
    showVotes(this.#log, votes);
  }

  #insertExchange({ id, at, said, replies }) {
    if (this.#elementsByExchangeId.has(id)) return null;
    const timestamp = new Date(at);
    const element = html(
      "div",
      { class: said === null ? "exchange notice" : "exchange" },
      timestamp - this.#lastTimestamp > TIMESTAMP_GAP_MS &&
        html("time", { datetime: at }, formatTimestamp(timestamp)),
      renderUserMessage(said),
      this.#renderReplies(replies),
    );
    const next = this.#elementsByExchangeId.get(
      Math.min(...[...this.#elementsByExchangeId.keys()].filter((other) => other > id)),
    );
    this.#log.insertBefore(element, next ?? this.#log.querySelector(".sending"));
    this.#elementsByExchangeId.set(id, element);
    this.#lastTimestamp = timestamp;
    return element;
  }

  #renderReplies(replies) {
    const elements = replies.map((reply) => renderReply(reply, this.#onPress));
    const label = createHiddenText(translate("reply"));
    const element = html("div", { class: "replies" }, label, elements);
    showVotes(element, this.#votes);
    return element;
  }
}

/** Uses the browser's regional format, if it is one of the page's language. */
function formatTimestamp(timestamp) {
  const { lang } = document.documentElement;
  const locale = navigator.language.startsWith(lang) ? navigator.language : lang;
  return timestamp.toLocaleString(locale, TIMESTAMP_OPTIONS);
}

function renderUserMessage(text) {
  return (
    text &&
    html(
      "div",
      { class: "bubble said" },
      createHiddenText(translate("user_message")),
      renderMessageText(text),
    )
  );
}

function announceUrgent(element) {
  for (const bubble of element?.querySelectorAll(".urgent") ?? [])
    bubble.setAttribute("role", "alert");
}

/** Scrolls to the start of `element`, or further if an urgent reply would be off screen. */
function scrollToExchange(element, behavior = "auto") {
  if (element?.matches(":only-child:not(:has(.said))")) return; // Keeps the banner visible.
  element?.scrollIntoView({
    block: "start",
    behavior: element.querySelector(".urgent") ? "instant" : behavior,
  });
  element?.querySelector(".urgent")?.scrollIntoView({ block: "nearest", behavior: "instant" });
}
