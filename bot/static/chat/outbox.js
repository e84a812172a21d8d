// A FIFO queue of unacknowledged messages, which persists across reloads. The server deduplicates
// by message id, so resending is idempotent.

import { DisconnectedError } from "./connection.js";
import { createStoredValue } from "./storage.js";

// A tap on Confirm must not place an order on reconnecting an hour later.
const MESSAGE_TTL_MS = 2 * 60_000;

export class Outbox {
  #storage = createStoredValue("sessionStorage", "sufra.outbox");
  #pending = this.#storage.get() ?? [];
  #isFlushing = false;
  #deliver;
  #onExpire;

  constructor({ deliver, onExpire }) {
    this.#deliver = deliver;
    this.#onExpire = onExpire;
  }

  /** Each is { label, message, queuedAt }. */
  get pending() {
    return this.#pending;
  }

  add(label, message) {
    const entry = { label, message: { id: generateId(), ...message }, queuedAt: Date.now() };
    this.#saveEntries([...this.#pending, entry]);
    return entry;
  }

  async flush() {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    try {
      while (this.#pending.length) {
        const [entry] = this.#pending;
        if (Date.now() - entry.queuedAt > MESSAGE_TTL_MS) this.#onExpire(entry);
        else await this.#deliver(entry);
        this.#saveEntries(this.#pending.slice(1));
      }
    } catch (error) {
      if (!(error instanceof DisconnectedError)) throw error;
    } finally {
      this.#isFlushing = false;
    }
  }

  #saveEntries(entries) {
    this.#pending = entries;
    this.#storage.set(entries);
  }
}

// `randomUUID` is missing on a page that is served over plain HTTP.
const generateId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
