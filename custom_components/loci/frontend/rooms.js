// Last-seen things, by room.

import { button, capital, h, keyedList } from "./dom.js";
import { certaintyOf, rowGroup } from "./rows.js";
import { WORDS } from "./words.js";

const SAY = WORDS.rooms;

function rowOf(app, thing) {
  const { id, name, best, later, others, also } = thing;
  const row = { id, thing: id, name, title: name, private: thing.private };
  const notes = thing.notes > 0 && !app.options.hide_notes && WORDS.notes.count(thing.notes);
  if (!best) return { ...row, lines: [notes || SAY.noPlace] };
  const when = (best.source === "told" ? SAY.put : SAY.seen)(app.times.age(best));
  const rest = also.length > 0 ? SAY.also(also, others - also.length) : SAY.others(others);
  const doubt = later ? SAY.maybeSince(later.where) : others > 0 && rest;
  return {
    ...row,
    picture: best.picture,
    certainty: certaintyOf(best),
    lines: [best.spot, best.quantity && WORDS.quantity(best.quantity), when, doubt, notes],
  };
}

function makeRoom(app) {
  let id;
  const group = rowGroup(app, "room", () => app.older.more(id));
  return {
    node: group.node,
    show(room) {
      const rows = room.things.map((thing) => rowOf(app, thing));
      const title = capital(room.name ?? SAY[room.id]);
      const hasOlder = app.older.mayHaveMore(room);
      const count = hasOlder ? SAY.atLeast(rows.length) : SAY.count(rows.length);
      id = room.id;
      group.show(title, count, rows, app.options.things_per_room, hasOlder);
    },
  };
}

export function rooms(app) {
  const list = h("div", { class: "rooms" });
  const none = h("p", { class: "muted" }, SAY.noneHere);
  const everyRoom = button(SAY.everyRoom, () => app.older.more());
  const partial = h(
    "div",
    { class: "partial" },
    h("p", { class: "muted" }, SAY.partial),
    everyRoom,
  );
  const node = h("div", {}, partial, list, none);
  const showRooms = keyedList(
    list,
    (room) => room.id,
    () => makeRoom(app),
  );
  return {
    node,
    show(state) {
      const chosen = app.older.rooms.filter(app.isChosen);
      showRooms(chosen);
      node.hidden = state.rooms.length === 0 && !state.partial;
      partial.hidden = !state.partial || app.older.hasEveryRoom;
      none.hidden = chosen.length > 0 || !partial.hidden;
    },
  };
}
