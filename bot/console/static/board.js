// Polls the order board, and repeats an alert until every new order is accepted or rejected.

import { guardDomUpdate } from "./tap_guard.js";

const POLL_INTERVAL_MS = 3000;
const REQUEST_TIMEOUT_MS = 10000;
const ALERT_INTERVAL_MS = 12000;

const board = document.getElementById("board");
const offlineNotice = document.getElementById("offline");
const soundButton = document.getElementById("sound");
const title = document.title;

const serverHtml = new WeakMap(); // Each card's HTML as received, before any user interaction.
const notifiedKeys = new Set();
let audio = null;
let lastAlertTime = 0;
let latestRequestId = 0;

function playAlert() {
  if (!audio) return;
  lastAlertTime = Date.now();
  audio.resume();
  [659, 880, 1319].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.18;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  });
}

function updateAlerts() {
  const pendingIds = [...board.querySelectorAll("[data-alert]")].map((card) => card.id);
  const notificationKeys = [...board.querySelectorAll("[data-notification]")].map(
    (card) => card.dataset.notification,
  );
  const newKeys = [...pendingIds, ...notificationKeys].filter((key) => !notifiedKeys.has(key));
  newKeys.forEach((key) => notifiedKeys.add(key));
  document.title = pendingIds.length ? `(${pendingIds.length}) ${title}` : title;
  const needsAnswer = pendingIds.length || !offlineNotice.hidden;
  const isRepeatDue = Date.now() - lastAlertTime > ALERT_INTERVAL_MS;
  if (newKeys.length || (needsAnswer && isRepeatDue)) playAlert();
}

// Replaces only the cards of `list` that differ in `updated`, and preserves their text inputs.
function mergeCards(list, updated) {
  const cardsById = new Map([...list.children].map((card) => [card.id, card]));
  const cards = [...updated.children].map((card) => {
    const currentCard = cardsById.get(card.id);
    if (serverHtml.get(currentCard) === card.outerHTML) return currentCard;
    serverHtml.set(card, card.outerHTML);
    for (const input of card.querySelectorAll("input:not([type])")) {
      input.value = currentCard?.querySelector(`[name="${input.name}"]`)?.value ?? "";
    }
    return card;
  });
  for (const card of cardsById.values()) if (!cards.includes(card)) card.remove();
  cards.forEach((card, index) => {
    if (list.children[index] !== card) list.insertBefore(card, list.children[index] ?? null);
  });
}

async function refreshBoard() {
  const requestId = ++latestRequestId;
  let errorMessage = "";
  try {
    const response = await fetch(board.dataset.source, {
      headers: { "X-Requested-With": "fetch" },
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const text = await response.text();
    if (requestId !== latestRequestId) return;
    if (response.ok) {
      const updated = new DOMParser().parseFromString(text, "text/html");
      guardDomUpdate(() => {
        for (const list of board.querySelectorAll("[data-live]")) {
          mergeCards(list, updated.getElementById(list.id));
        }
      });
    } else {
      errorMessage = response.status === 401 ? text : "The server has a problem.";
    }
  } catch {
    errorMessage = "The server cannot be reached.";
  }
  guardDomUpdate(() => {
    offlineNotice.hidden = !errorMessage;
    offlineNotice.textContent = `New orders are not showing. ${errorMessage}`;
  });
  updateAlerts();
}

async function pollBoard() {
  await refreshBoard();
  setTimeout(pollBoard, POLL_INTERVAL_MS);
}

function requestWakeLock() {
  // The browser may reject the request, for example on low battery. That is not an error.
  if (audio && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

// Browsers play sound only after a tap, so it has to be turned on each time the page is opened.
soundButton.addEventListener("click", () => {
  audio?.close();
  audio = audio ? null : new AudioContext();
  soundButton.textContent = audio ? "Sound is on" : "Turn the sound on";
  soundButton.classList.toggle("primary", !audio);
  playAlert();
  requestWakeLock();
});

board.addEventListener("saved", (event) => {
  event.preventDefault();
  event.target.reset();
  refreshBoard();
});

document.addEventListener("visibilitychange", requestWakeLock);
for (const card of board.querySelectorAll("[data-live] > *")) serverHtml.set(card, card.outerHTML);
pollBoard();
