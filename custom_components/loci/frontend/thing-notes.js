// A thing's notes, the newest first.

import { button, h, keyedList, setText } from "./dom.js";
import { noteBlock } from "./note.js";
import { editNote } from "./note-editor.js";
import { WORDS } from "./words.js";

const SAY = WORDS.notes;

function makeNote(app, view) {
  const which = (note) => view.item.has_twins && SAY.whichOne(note);
  const { node, show } = noteBlock(app, view, which);
  return { node: h("li", {}, node), show };
}

export function thingNotes(app, view) {
  const write = () => editNote(app, { thing: view.item.name, private: !view.item.shared });
  const add = button(SAY.add, () => view.change(write), { symbol: "plus", class: "quiet" });
  const stickers = h("p", { class: "muted" });
  const list = h("ol");
  const older = h("p", { class: "muted" });
  const heading = h("div", { class: "heading" }, h("h3", {}, SAY.title), add);
  const node = h("section", { class: "memos" }, heading, stickers, list, older);
  const showNotes = keyedList(
    list,
    (note) => note.id,
    () => makeNote(app, view),
  );
  return {
    node,
    show(thing) {
      add.hidden = app.isReadOnly;
      const isEmpty = thing.notes.length + thing.stickers.length === 0;
      node.hidden = Boolean(app.options.hide_notes) || (add.hidden && isEmpty);
      const placed = thing.stickers.map((each) => (thing.has_twins ? each : { code: each.code }));
      setText(stickers, placed.map(SAY.whichOne).join("; "));
      showNotes(thing.notes);
      setText(older, thing.older_notes ? SAY.older(thing.older_notes) : "");
    },
  };
}
