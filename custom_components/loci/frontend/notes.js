// The newest notes, whatever they are about, and the ways to begin one.

import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { editNote } from "./note-editor.js";
import { rowGroup } from "./rows.js";
import { WORDS } from "./words.js";

const SAY = WORDS.notes;
const SHOWN_AT_FIRST = 3;

export const noteRow = (app, note) => ({
  id: note.id,
  note: note.id,
  title: note.excerpt,
  lines: [[note.about, app.times.age(note)].filter(Boolean).join(" · ")],
  question: note.has_question,
  outdated: note.has_newer,
  private: note.private,
});

async function offerStickers(app) {
  const { title, lead, use, papers } = WORDS.stickers;
  const link = async ([paper, label]) => {
    const href = await app.api.signed(`stickers.svg?paper=${paper}`);
    return h("a", { href, target: "_blank", rel: "noopener" }, label);
  };
  try {
    const links = await Promise.all(Object.entries(papers).map(link));
    const text = h("div", { class: "stack" }, h("p", {}, lead), h("p", {}, use));
    const content = [text, h("div", { class: "links" }, links)];
    openDialog(app, title, content, { small: true, describedBy: text });
  } catch (error) {
    app.notify(error.message);
  }
}

export function notes(app) {
  const group = rowGroup(app, "note-rows noted");
  const write = async () => app.notify(await editNote(app, {}));
  const buttons = h(
    "div",
    { class: "buttons" },
    button(SAY.add, write, { symbol: "plus" }),
    button(WORDS.stickers.button, () => offerStickers(app), { symbol: "sticker-text-outline" }),
  );
  const older = h("p", { class: "muted" }, SAY.searchOlder);
  const none = h("p", { class: "muted" }, SAY.none);
  group.node.append(none, older, buttons);
  return {
    node: group.node,
    show(state) {
      const { count, newest } = state.notes;
      const rows = newest.filter(app.isChosen).map((note) => noteRow(app, note));
      buttons.hidden = app.isReadOnly;
      group.node.hidden = Boolean(app.options.hide_notes) || (buttons.hidden && rows.length === 0);
      none.hidden = count > 0;
      older.hidden = count <= newest.length || Boolean(app.options.hide_search);
      const aside =
        rows.length > 0 ? SAY.count(app.options.areas.length ? rows.length : count) : "";
      group.show(SAY.title, aside, group.node.hidden ? [] : rows, SHOWN_AT_FIRST);
    },
  };
}
