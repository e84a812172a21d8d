// Renders the bot's replies: text, cards and buttons.

import { renderBidiText, renderMessageText } from "./bidi.js";
import { createHiddenText, html, createIcon } from "./dom.js";
import { translate } from "./i18n.js";
import { createPlate } from "./placeholders.js";

const FEATURED_COUNTS = [2, 3];
const WARNING_SIGN = /^[⚠🚨]\ufe0f?\s*/u; // Replaced here by an icon.

/** `onPress` is called with the button that the customer chose. */
export function renderReply({ text, urgent, cards, buttons }, onPress) {
  const isFeatured = FEATURED_COUNTS.includes(cards.length) && cards.some((card) => card.price);
  return html(
    "div",
    { class: "reply" },
    text && renderText(text, urgent),
    cards.length &&
      html(
        "ul",
        { class: isFeatured ? "cards featured" : "cards" },
        cards.map((card) => renderCard(card, onPress)),
      ),
    renderButtons(buttons, onPress),
  );
}

export function renderPicture(name, photo) {
  const { image, accent } = createPlate(name);
  const picture = html("div", { class: "picture" }, image);
  picture.style.setProperty("--glaze", accent);
  if (photo) {
    // The placeholder stays underneath while the photo loads, or if it fails to.
    const src = `/photos/${encodeURIComponent(photo)}`;
    const onerror = ({ target }) => target.remove();
    picture.append(html("img", { loading: "lazy", src, onerror }));
    picture.lastChild.alt = "";
  }
  return picture;
}

/** `votes` maps an impression to 1 or -1. */
export function showVotes(root, votes) {
  for (const thumb of root.querySelectorAll(".thumb")) {
    const { impression, vote } = thumb.dataset;
    thumb.setAttribute("aria-pressed", votes[impression] === Number(vote));
  }
}

function renderText(text, urgent) {
  const paragraph = renderMessageText(urgent ? text.replace(WARNING_SIGN, "") : text);
  return urgent
    ? html(
        "div",
        { class: "bubble urgent" },
        createIcon("warning"),
        createHiddenText(translate("important")),
        paragraph,
      )
    : html("div", { class: "bubble" }, paragraph);
}

function renderCard({ title, price, detail, tags, photo, buttons }, onPress) {
  return html(
    "li",
    { class: "card" },
    renderPicture(title, photo),
    html(
      "div",
      { class: "about" },
      html(
        "div",
        { class: "heading" },
        renderBidiText("h3", title),
        price && renderBidiText("span", price, { class: "price" }),
      ),
      detail && renderMessageText(detail),
      tags.length &&
        html(
          "div",
          { class: "tags" },
          tags.map((tag) => html("span", { class: "tag" }, tag)),
        ),
      renderButtons(buttons, onPress, { short: true }),
    ),
  );
}

function renderButtons(buttons, onPress, { short = false } = {}) {
  const elements = buttons.map((button) =>
    renderButton(button, (short && button.short_title) || button.title, onPress),
  );
  return elements.length && html("div", { class: "buttons" }, elements);
}

function renderButton(button, label, onPress) {
  const { title, url, thumb, shares, primary } = button;
  const baseAttributes = {
    class: primary ? "button primary" : "button",
    "aria-label": label !== title && title,
  };
  const text = renderBidiText("span", label);
  if (url) {
    const link = { ...baseAttributes, href: url, target: "_blank", rel: "noopener noreferrer" };
    return /^https?:\/\//.test(url) && html("a", link, text, createIcon("link"));
  }
  const buttonAttributes = { ...baseAttributes, type: "button", onclick: () => onPress(button) };
  if (!thumb) return html("button", buttonAttributes, shares && createIcon("pin"), text);
  const voteAttributes = {
    class: "button thumb",
    "aria-label": title,
    "aria-pressed": "false",
    "data-impression": thumb.impression,
    "data-vote": thumb.vote,
  };
  return html("button", { ...buttonAttributes, ...voteAttributes }, createIcon("thumb"));
}
