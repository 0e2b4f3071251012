// Writes a new note, or edits one.

import { openDialog } from "./dialog.js";
import { button, field, h } from "./dom.js";
import { placeList, spaceChoice, textInput } from "./fields.js";
import { WORDS } from "./words.js";

const SAY = WORDS.notes;
const BLANK = { title: "", content: "", claims: [], question: "", thing: "", place: "" };

/**
 * Resolves to what to say, or to nothing if the user backed out. A note with no `id` is new.
 * `onReplaced` is given the fields that would bring back what an edit has replaced.
 */
export async function editNote(app, given, onReplaced) {
  const note = { ...BLANK, ...given };
  let whoCanKnow = "";
  let saved = false;
  const content = h("textarea", { name: "content", rows: 4, dir: "auto", autofocus: true });
  content.value = note.content;
  content.required = !note.title && note.claims.length === 0;
  const line = (name, attributes) => textInput(name, { value: note[name] ?? "", ...attributes });
  const claims = note.claims.map(({ text }) => textInput("claim", { value: text }));
  const form = h(
    "form",
    { class: "stack", onsubmit },
    note.title && field(SAY.titleField, line("title")),
    field(SAY.content, content),
    claims.map((input, index) => field(SAY.claim(index + 1), input)),
    claims.length > 0 && h("p", { class: "muted" }, SAY.claimHint),
    field(SAY.questionField, line("question")),
    h(
      "div",
      { class: "pair" },
      field(SAY.thing, line("thing")),
      field(SAY.place, line("place", { list: "note-places" })),
    ),
    placeList("note-places", app.state.places),
    !note.id && app.state.spaces.length > 0 && spaceChoice(app.state.spaces, note.private),
    h(
      "div",
      { class: "buttons end" },
      button(WORDS.cancel, () => dialog.dismiss()),
      h("button", { class: "primary" }, SAY.save),
    ),
  );
  const values = () => ({
    ...Object.fromEntries([...new FormData(form)].filter(([name]) => name !== "claim")),
    claims: note.claims
      .map((claim, index) => ({ ...claim, text: claims[index].value }))
      .filter(({ text }) => text.trim()),
  });
  const before = values();
  const changed = () =>
    Object.entries(values()).filter(([k, v]) => JSON.stringify(v) !== JSON.stringify(before[k]));

  // Only what was changed is sent, so that it undoes nobody else's edit.
  async function send() {
    const { claims: _, ...all } = values();
    const fields = Object.fromEntries(changed());
    if ("thing" in fields || "place" in fields) {
      Object.assign(fields, { thing: all.thing, place: all.place });
    }
    if (!note.id) whoCanKnow = (await app.api.command("add_note", all)).who_can_know;
    else {
      // Someone else may have edited it since this was opened.
      const old = await app.api.command("note", { note: note.id });
      await app.api.command("edit_note", { note: note.id, ...fields });
      const names = Object.keys(fields);
      if (names.length > 0) onReplaced(Object.fromEntries(names.map((k) => [k, old[k] ?? ""])));
    }
    saved = true;
    dialog.close();
  }

  function onsubmit(event) {
    event.preventDefault();
    dialog.attempt(send);
  }

  const unsaved = () => changed().length > 0;
  const dialog = openDialog(app, note.id ? SAY.editTitle : SAY.add, form, { unsaved });
  await dialog.closed;
  return saved ? `${SAY.saved} ${whoCanKnow}`.trim() : undefined;
}
