// The cart view: a sidebar on wide screens, and a modal dialog on narrow ones.

import { renderBidiText } from "./bidi.js";
import { getById, createHiddenText, html, createIcon } from "./dom.js";
import { translate } from "./i18n.js";
import { renderPicture } from "./replies.js";

export class Cart {
  #contents = getById("cart-contents");
  #openButton = getById("cart-open");
  #sheet = getById("cart-sheet");
  #renderedJson;
  #actions;
  version = null;

  /** `actions` has `change(label, change)` and `checkOut()`. */
  constructor(actions) {
    this.#actions = actions;
    this.#openButton.addEventListener("click", () => {
      this.#sheet.append(getById("cart"));
      this.#sheet.showModal();
    });
    this.#sheet.addEventListener(
      "close",
      () => this.#sheet.open || getById("cart-side").append(getById("cart")),
    );
    this.#sheet.addEventListener("click", ({ target }) => target === this.#sheet && this.close());
    getById("cart-close").addEventListener("click", () => this.close());
  }

  close() {
    this.#sheet.close();
  }

  /** `cart` is null when it is empty. */
  show(cart) {
    const json = JSON.stringify([cart, document.documentElement.lang]);
    if (json === this.#renderedJson) return;
    this.#renderedJson = json;
    this.version = cart?.version ?? null;
    const focusedId = this.#contents.contains(document.activeElement) && document.activeElement.id;
    this.#contents.replaceChildren(...(cart ? this.#renderContents(cart) : [renderEmptyCart()]));
    if (focusedId) (getById(focusedId) ?? this.#contents).focus();

    this.#openButton.hidden = !cart;
    if (!cart) return this.close();
    const count = cart.lines.reduce((sum, line) => sum + line.quantity, 0);
    this.#openButton.replaceChildren(
      createIcon("basket"),
      createHiddenText(translate("view_cart")),
      renderBidiText("span", cart.total),
      html(
        "span",
        { class: "count" },
        String(count),
        createHiddenText(` ${translate(count > 1 ? "items" : "item")}`),
      ),
    );
  }

  #renderContents(cart) {
    const checkOut = () => {
      this.close();
      this.#actions.checkOut();
    };
    return [
      html(
        "ul",
        {},
        cart.lines.map((line) => this.#renderLine(line, cart)),
      ),
      html(
        "footer",
        {},
        cart.discount && renderSmallText(`${cart.discount.name}: −${cart.discount.amount}`),
        html(
          "p",
          { class: "total" },
          html("span", {}, translate("total")),
          renderBidiText("span", cart.total),
        ),
        cart.tax && renderSmallText(translate("tax", { amount: cart.tax })),
        cart.delivery_fee &&
          renderSmallText(translate("delivery_fee", { amount: cart.delivery_fee })),
        html(
          "button",
          { id: "check-out", type: "button", class: "button primary", onclick: checkOut },
          translate("checkout"),
        ),
      ),
    ];
  }

  #renderLine({ index, name, options, note, quantity, price, photo }, { version, max_quantity }) {
    const renderStepButton = (direction, iconName, label, newQuantity) => {
      const onclick = () =>
        this.#actions.change(label, { line: index, quantity: newQuantity, version });
      const attributes = {
        id: `${direction}-${index}`,
        type: "button",
        "aria-label": label,
        onclick,
      };
      return html(
        "button",
        { ...attributes, disabled: newQuantity > max_quantity },
        createIcon(iconName),
      );
    };
    const formatLabel = (key) => translate(key, { dish: name });
    const details = [...options, note && `“${note}”`].filter(Boolean).join(", ");
    return html(
      "li",
      {},
      renderPicture(name, photo),
      html(
        "div",
        { class: "what" },
        renderBidiText("h3", name),
        details && renderSmallText(details),
      ),
      renderBidiText("span", price, { class: "price" }),
      html(
        "div",
        { class: "stepper", role: "group", "aria-label": formatLabel("quantity") },
        quantity > 1
          ? renderStepButton("fewer", "minus", formatLabel("decrement"), quantity - 1)
          : renderStepButton("fewer", "bin", formatLabel("remove"), 0),
        html("span", {}, String(quantity)),
        renderStepButton("more", "plus", formatLabel("increment"), quantity + 1),
      ),
    );
  }
}

const renderSmallText = (text) => renderBidiText("p", text, { class: "small" });

function renderEmptyCart() {
  return html(
    "div",
    { class: "empty" },
    html("div", { class: "bare-plate" }),
    html("p", {}, translate("empty_cart")),
    renderSmallText(translate("empty_cart_hint")),
  );
}
