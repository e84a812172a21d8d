// A minimal Socket.IO client: events and acknowledgements over one WebSocket.

const OPEN = "0";
const PING = "2";
const PONG = "3";
const CONNECT = "40";
const EVENT = "42";
const ACK = "43";
const PACKET_PATTERN = /^(4\d|\d)(\d*)(.*)$/s;

const ACK_TIMEOUT_MS = 20_000;
const MIN_BACKOFF_MS = 400;
const MAX_BACKOFF_MS = 8_000;

export class DisconnectedError extends Error {}

export class Connection {
  #handlers;
  #socket = null;
  #pendingAcks = new Map();
  #nextAckId = 0;
  #idleTimeoutMs = ACK_TIMEOUT_MS;
  #backoffMs = MIN_BACKOFF_MS;
  #timer;
  isOpen = false;

  /** `handlers` has `connect`, `disconnect` and a function for each of the server's events. */
  constructor(handlers) {
    this.#handlers = handlers;
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#disconnect());
  }

  /** Opens the WebSocket, unless it is already open or connecting. */
  connect() {
    if (this.#socket) return;
    const url = `${location.origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
    this.#socket = new WebSocket(url);
    this.#socket.onmessage = ({ data }) => this.#handlePacket(data);
    this.#socket.onclose = () => this.#disconnect();
    this.#resetTimer(ACK_TIMEOUT_MS, () => this.#disconnect());
  }

  /** Resolves with the server's acknowledgement, or rejects with `DisconnectedError`. */
  emitWithAck(event, data) {
    if (!this.isOpen) return Promise.reject(new DisconnectedError());
    const id = String(this.#nextAckId++);
    const timeout = setTimeout(() => this.#disconnect(), ACK_TIMEOUT_MS);
    this.#socket.send(EVENT + id + JSON.stringify([event, data]));
    return new Promise((resolve, reject) => this.#pendingAcks.set(id, { resolve, reject })).finally(
      () => {
        clearTimeout(timeout);
        this.#pendingAcks.delete(id);
      },
    );
  }

  #handlePacket(packet) {
    const [, type, id, json] = PACKET_PATTERN.exec(packet);
    const data = json && JSON.parse(json);
    if (type === OPEN) {
      this.#idleTimeoutMs = data.pingInterval + data.pingTimeout;
      this.#socket.send(CONNECT);
    }
    this.#resetTimer(this.#idleTimeoutMs, () => this.#disconnect());
    if (type === PING) this.#socket.send(PONG);
    if (type === ACK) this.#pendingAcks.get(id)?.resolve(data[0]);
    if (type === EVENT) this.#handlers[data[0]]?.(data[1]);
    if (type === CONNECT) {
      this.isOpen = true;
      this.#backoffMs = MIN_BACKOFF_MS;
      this.#handlers.connect();
    }
  }

  #disconnect() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.isOpen = false;
    for (const { reject } of this.#pendingAcks.values()) reject(new DisconnectedError());
    this.#handlers.disconnect();
    // Jitter prevents all clients from reconnecting to a restarted server at once.
    this.#resetTimer(this.#backoffMs * (0.5 + Math.random()), () => this.connect());
    this.#backoffMs = Math.min(2 * this.#backoffMs, MAX_BACKOFF_MS);
  }

  #resetTimer(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
