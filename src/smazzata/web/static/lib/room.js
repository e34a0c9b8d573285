// The connection to a room. It comes back by itself, and sends again whatever was not acknowledged.
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { noteVisit, visitTo } from "./storage.js";

/**
 * @typedef {import("./words.js").Message} Message
 * @typedef {{ type: string } & Record<string, any>} Command
 * @typedef {{ id: string, revision: number, command: Command }} Envelope
 */

const PATIENCE_MS = 5000;

// crypto.randomUUID is withheld from plain HTTP, which is what a table on a home network is.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @template {{ revision: number }} View */
export class Room {
  /** @type {View | null} */ view = null;
  /** @type {Envelope[]} Sent, and not yet answered. */ pending = [];
  /** @type {Message | null} Why the last command was refused. */ refusal = null;
  /** @type {Message | null} Why there is no room to be in. */ closed = null;
  /** @type {string | null} Where other people reach this server, if they can. */ link = null;
  online = false;
  /** @type {WebSocket | null} */ #socket = null;
  #timer = 0;

  /** @param {string} id @param {() => void} changed */
  constructor(id, changed) {
    this.id = id;
    this.changed = changed;
  }

  connect = () => {
    this.disconnect();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket/${this.id}`));
    socket.onopen = () => socket.send(JSON.stringify({ token: visitTo(this.id)?.token ?? null }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.online = false;
      this.changed();
      if (!this.closed) this.#reconnectIn(300 + 700 * Math.random());
    };
    this.#reconnectIn(2 * PATIENCE_MS);
  };

  disconnect() {
    clearTimeout(this.#timer);
    this.online = false;
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
  }

  /** @param {Command} command @param {number} revision Of the table that it is meant for, in a room with many. */
  send = (command, revision = this.view?.revision ?? 0) => {
    const envelope = { id: newId(), revision, command };
    this.pending = [...this.pending, envelope];
    this.refusal = null;
    if (this.online) this.#transmit(envelope);
    this.changed();
  };

  /** @param {Message | null} refusal */
  refuse = (refusal) => {
    this.refusal = refusal;
    this.changed();
  };

  /** @param {Envelope} envelope */
  #transmit(envelope) {
    this.#socket?.send(JSON.stringify(envelope));
    this.#reconnectIn(PATIENCE_MS); // A socket can be dead without saying so.
  }

  /** @param {number} ms */
  #reconnectIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.connect, ms);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "welcome") {
      noteVisit(this.id, { token: message.token });
      Object.assign(this, { online: true, link: message.link });
      this.pending.forEach((envelope) => this.#transmit(envelope));
    } else if (message.type === "view") {
      this.view = message.view;
    } else if (message.type === "closed") {
      this.closed = message.message;
    } else if (message.message?.code === "web.too_fast") {
      // A long wait for the network leaves more to send than the server takes at once. The rest goes in a moment.
      this.disconnect();
      this.#reconnectIn(1000);
    } else {
      // Answers come in order. One without an id is for a command that the server could not even read.
      this.pending = this.pending.filter((envelope, at) => (message.id ? envelope.id !== message.id : at > 0));
      if (message.type === "refused") this.refusal = message.message;
    }
    if (!this.pending.length) clearTimeout(this.#timer);
    this.changed();
  }
}

/** @template {{ revision: number }} View @param {string} id @returns {Room<View>} */
export function useRoom(id) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const room = useMemo(() => /** @type {Room<View>} */ (new Room(id, () => redraw(undefined))), [id]);
  useEffect(() => {
    let hiddenAt = Infinity;
    const onVisibility = () => {
      // A phone that was locked has usually lost its socket without being told.
      if (!document.hidden && Date.now() - hiddenAt > PATIENCE_MS) room.connect();
      hiddenAt = document.hidden ? Date.now() : Infinity;
    };
    room.connect();
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      document.removeEventListener("visibilitychange", onVisibility);
      room.disconnect();
    };
  }, [room]);
  return room;
}
