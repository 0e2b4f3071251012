// The card's element. It holds the state, and hands its parts what they share.

import { Api } from "./api.js";
import { changes } from "./changes.js";
import { abandonDialogs } from "./dialog.js";
import { DIALOG_STYLES } from "./dialog-styles.js";
import { button, fill, h, setText } from "./dom.js";
import { checkedOptions, FORM } from "./editor.js";
import { openNote } from "./note-dialog.js";
import { notes } from "./notes.js";
import { olderThings } from "./older.js";
import { openPhoto } from "./photo-dialog.js";
import { Pictures } from "./pictures.js";
import { rooms } from "./rooms.js";
import { search } from "./search.js";
import { STYLES } from "./styles.js";
import { openThing } from "./thing-dialog.js";
import { Times } from "./times.js";
import { welcome } from "./welcome.js";
import { WORDS } from "./words.js";

const AGE_EVERY_MS = 30_000;
const NOTICE_MS = 15_000;
// Reloading LOCI takes less than this, and should not empty the card.
const PATIENCE_MS = 3000;
const NO_NOTES = { count: 0, newest: [] };
const EMPTY = { rooms: [], changes: [], notes: NO_NOTES, places: [], spaces: [], followed: [] };

export class LociCard extends HTMLElement {
  #hass;
  #app;
  #parts;
  #stop;
  #view;
  #timers = {};
  #title = h("h2", { tabindex: "-1", dir: "auto" });
  #buttons = h("div", { class: "buttons" });
  #notice = h("p", { class: "note", role: "status" });
  #trouble = h("p", { class: "muted", role: "status" }, WORDS.loading);
  #content = h("div", { class: "content", hidden: true });

  static getConfigForm() {
    return FORM;
  }

  static getStubConfig() {
    return {};
  }

  constructor() {
    super();
    const hass = () => this.#hass;
    const api = new Api(hass);
    const app = {
      api,
      root: this.attachShadow({ mode: "open" }),
      pictures: new Pictures(api),
      times: new Times(hass),
      options: checkedOptions({}),
      state: EMPTY,
      get isAdmin() {
        return Boolean(hass().user?.is_admin);
      },
      get isReadOnly() {
        return Boolean(app.options.read_only) || !app.state.may_write;
      },
      get isImperial() {
        return hass().config.unit_system.length === "mi";
      },
      isChosen: ({ area_id }) => !app.options.areas.length || app.options.areas.includes(area_id),
      shown: (picture) => (app.options.hide_pictures ? null : picture),
      notify: (text) => this.#notify(text),
      openThing: (id) => this.#open(openThing, id),
      openNote: (id) => this.#open(openNote, id),
      openPhoto: (options) => openPhoto(app, options),
      suggest: (text) => box.suggest(text),
      memoryCorrected: () => box.dropAnswer(),
    };
    app.older = olderThings(app, () => this.#showChanged());
    const box = search(app);
    this.#app = app;
    this.#parts = [box, welcome(app), changes(app), rooms(app), notes(app)];
    const photo = (label, mode, symbol) => button(label, () => app.openPhoto({ mode }), { symbol });
    fill(
      this.#buttons,
      photo(WORDS.photo.add, "look", "camera-outline"),
      photo(WORDS.photo.teach, "thing", "school-outline"),
    );
    fill(this.#content, ...this.#parts.map(({ node }) => node));
    const top = h("div", { class: "top" }, this.#title, this.#buttons);
    const card = h("div", { class: "card" }, top, this.#notice, this.#trouble, this.#content);
    app.root.append(h("style", {}, STYLES, DIALOG_STYLES), h("ha-card", {}, card));
  }

  setConfig(config) {
    this.#app.options = checkedOptions(config);
    this.#show();
  }

  set hass(hass) {
    this.#hass = hass;
    this.#listen();
  }

  getCardSize() {
    return 4 + 3 * this.#app.state.rooms.length;
  }

  getGridOptions() {
    return { columns: "full", min_columns: 9, rows: "auto" };
  }

  connectedCallback() {
    this.lang = WORDS.language;
    this.#listen();
  }

  disconnectedCallback() {
    this.#stop?.();
    this.#stop = undefined;
    clearInterval(this.#timers.ages);
    clearTimeout(this.#timers.patience);
    abandonDialogs(this.#app);
  }

  #listen() {
    if (this.#stop || !this.#hass || !this.isConnected) return;
    this.#stop = this.#app.api.subscribe((state) => this.#receive(state));
    this.#timers.ages = setInterval(() => this.#show(), AGE_EVERY_MS);
  }

  #receive(state) {
    clearTimeout(this.#timers.patience);
    if (!state.loaded && this.#app.state.loaded) {
      this.#timers.patience = setTimeout(() => this.#take(state), PATIENCE_MS);
    } else this.#take(state);
  }

  #take(state) {
    const app = this.#app;
    app.state = { ...EMPTY, ...state };
    setText(this.#trouble, state.loaded ? (state.caution ?? "") : (state.cause ?? WORDS.notLoaded));
    if (state.loaded) app.times.setClock(state.now_ms);
    app.older.follow(app.state);
    this.#showChanged();
  }

  #showChanged() {
    const { older, pictures, state } = this.#app;
    const bests = older.rooms.flatMap((room) => room.things).map(({ best }) => best);
    pictures.keepOnly([...bests, ...state.changes].map((each) => each?.picture));
    this.#show();
  }

  #show() {
    const { root, options, state } = this.#app;
    const focused = root.activeElement;
    setText(this.#title, String(options.title) || WORDS.title);
    this.#buttons.hidden = !state.has_vision || this.#app.isReadOnly;
    this.#content.hidden = !state.loaded;
    if (!this.#hass) return;
    for (const part of this.#parts) part.show(state);
    if (focused && !(root.activeElement && focused.offsetParent)) this.#focus(focused);
    // The next state tries again.
    this.#view?.refresh().catch(() => {});
  }

  /** A thing that moves to another room, or is renamed, gets a new row. */
  #focus(lost) {
    const rows = [...this.#content.querySelectorAll(".rooms [data-thing]")];
    const same = rows.find((row) => row.dataset.thing === lost?.dataset.thing);
    (lost?.offsetParent ? lost : (same ?? this.#title)).focus({ preventScroll: true });
  }

  #notify(text) {
    clearTimeout(this.#timers.notice);
    fill(this.#notice, text);
    this.#timers.notice = setTimeout(() => fill(this.#notice), NOTICE_MS);
  }

  async #open(open, id) {
    if (this.#view !== undefined) return;
    const opener = this.#app.root.activeElement;
    let next;
    this.#view = null;
    try {
      const view = await open(this.#app, id);
      this.#view = view;
      await view.dialog.closed;
      // After a renaming, the row with the new id may still be on its way.
      if (opener?.dataset.thing) opener.dataset.thing = view.item.id;
      this.#focus(opener);
      if (view.notice) this.#notify(view.notice);
      next = view.next;
    } catch (error) {
      this.#notify(error.message);
    } finally {
      this.#view = undefined;
    }
    next?.();
  }
}
