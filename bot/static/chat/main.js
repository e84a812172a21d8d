// The chat page's entry point: creates the components and binds their events.

import { Cart } from "./cart.js";
import { Connection, DisconnectedError } from "./connection.js";
import { Conversation } from "./conversation.js";
import { getById, html } from "./dom.js";
import { browserLanguage, languages, setLanguage, translate } from "./i18n.js";
import { Outbox } from "./outbox.js";
import { createWelcomePlates } from "./placeholders.js";
import { createStoredValue } from "./storage.js";

const SYNC_RETRY_MS = 10_000;

const session = createStoredValue("localStorage", "sufra.session");
const messageInput = getById("message");
let hasSynced = false;
let unreadCount = 0;

const conversation = new Conversation((button) =>
  button.shares ? shareLocation() : sendOnce(button.title, { text: button.payload }),
);
const cart = new Cart({
  // A change carries the cart's version, so only one can be pending at a time.
  change: (label, change) =>
    outbox.pending.some(({ message }) => message.change) ||
    sendMessage(label, { text: label, change }),
  checkOut: () => sendControl(translate("checkout"), "checkout"),
});
const outbox = new Outbox({
  deliver: deliverEntry,
  onExpire: (entry) => showAnswer(entry, { refused: translate("message_expired") }),
});
const connection = new Connection({
  connect: syncSession,
  disconnect: () => showStatus(translate("reconnecting")),
  page_notice(exchange) {
    conversation.showNotice(exchange);
    if (document.hidden) unreadCount += 1;
    syncSession(); // The event may have changed the cart or the history too.
  },
});

/** Fetches the server's session state and history, then flushes the outbox. */
async function syncSession() {
  let view;
  try {
    view = await emitEvent("page_opened");
  } catch (error) {
    if (error instanceof DisconnectedError) return;
    throw error;
  }
  showStatus(view.refused ?? "");
  if (view.refused) return void setTimeout(syncSession, SYNC_RETRY_MS);
  session.set(view.session_id);
  showSession(view.visit);
  conversation.syncHistory(view.exchanges);
  if (!hasSynced) sendGreeting(view.exchanges.length === 0);
  hasSynced = true;
  outbox.flush();
}

/** Removes the query, or a reload would select that restaurant and table again. */
function sendGreeting(isNew) {
  const query = new URLSearchParams(location.search);
  const restaurant = query.get("restaurant")?.trim() || undefined;
  const table = query.get("table")?.trim() || undefined;
  if (restaurant) history.replaceState(null, "", location.pathname);
  if (restaurant || (isNew && !outbox.pending.length))
    sendMessage("", { control: "greet", restaurant, table });
}

function sendMessage(label, message) {
  conversation.showSending(outbox.add(label, message));
  if (hasSynced) outbox.flush();
}

/** Ignores `message` if one with the same text is pending, as after a double tap. */
function sendOnce(label, message) {
  if (!outbox.pending.some((entry) => entry.message.text === message.text))
    sendMessage(label, message);
}

function sendControl(text, control) {
  sendOnce(text, { text, control });
}

async function deliverEntry(entry) {
  showAnswer(entry, await emitEvent("page_uttered", entry.message));
}

function emitEvent(event, data = {}) {
  const client = { session_id: session.get(), language: browserLanguage };
  return connection.emitWithAck(event, { ...data, ...client });
}

function showAnswer(entry, { refused, visit, id = null, replies }) {
  replies ??= [{ text: refused, cards: [], buttons: [] }];
  if (visit) showSession(visit);
  // On a phone the open cart hides the replies, which matter if they warn or refuse.
  if (replies.some((reply) => reply.urgent) || entry.message.change?.version === cart.version)
    cart.close();
  conversation.showAnswer(entry, { id, replies }, () => sendMessage(entry.label, entry.message));
  if (visit && !visit.has_past) syncSession(); // After "forget me", clears the log too.
}

function showSession({ restaurant, has_choice, cart: contents, votes, language }) {
  if (language) setLanguage(language);
  if (restaurant) {
    delete getById("cuisine").dataset.text;
    getById("name").textContent = restaurant.name;
    getById("cuisine").textContent = restaurant.cuisine;
  }
  document.querySelector("[data-control=show_restaurants]").hidden = !has_choice;
  showTitle();
  cart.show(contents);
  conversation.showVotes(votes);
}

function showTitle() {
  document.title = (unreadCount ? `(${unreadCount}) ` : "") + getById("name").textContent;
}

function showStatus(text) {
  if (getById("status").textContent !== text) getById("status").textContent = text;
}

function shareLocation() {
  showStatus(translate("locating"));
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => {
      showStatus("");
      sendMessage(translate("my_location"), { location: [coords.latitude, coords.longitude] });
    },
    () => showStatus(translate("location_denied")),
    { enableHighAccuracy: true, timeout: 15_000, maximumAge: 60_000 },
  );
}

getById("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = messageInput.value.trim();
  messageInput.value = "";
  messageInput.focus();
  if (connection.isOpen) showStatus("");
  if (text) sendMessage(text, { text });
});
messageInput.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  getById("composer").requestSubmit();
});
getById("locate").addEventListener("click", shareLocation);
for (const button of document.querySelectorAll("[data-control]"))
  button.addEventListener("click", () => sendControl(button.textContent, button.dataset.control));
getById("language").addEventListener("change", ({ target }) => {
  const { name } = languages[target.value];
  sendMessage(name, { text: name, chosen_language: target.value });
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  unreadCount = 0;
  // The customer may have continued in another tab, or the device may have been suspended.
  if (connection.isOpen) syncSession();
  else connection.connect();
});

for (const [code, { name }] of Object.entries(languages))
  getById("language").append(html("option", { value: code, lang: code }, name));
setLanguage(browserLanguage);
getById("spread").append(...createWelcomePlates());
outbox.pending.forEach((entry) => conversation.showSending(entry));
// On a touch screen, focus would open the keyboard over the banner.
if (matchMedia("(pointer: fine)").matches) messageInput.focus();
connection.connect();
