// One note in full, with its Edit and Delete.

import { confirm } from "./dialog.js";
import { button, capital, h, icon, painter } from "./dom.js";
import { editNote } from "./note-editor.js";
import { privateBadge } from "./rows.js";
import { WORDS } from "./words.js";

const SAY = WORDS.notes;

const words = (text, className) => text && h("p", { class: className, dir: "auto" }, text);

const claim = ({ text, confidence }) =>
  h(
    "li",
    {},
    h("bdi", {}, text),
    confidence < 1 && h("span", { class: "line" }, ` ${SAY.confidence(confidence)}`),
  );

const question = (text) =>
  h(
    "p",
    { class: "question" },
    icon("help-circle-outline"),
    h("span", {}, h("b", {}, `${SAY.question}: `), h("bdi", {}, text)),
  );

async function remove(app, note) {
  const { title, text } = SAY.confirmDelete;
  if (!(await confirm(app, title, [SAY.quoted(note.excerpt), text], SAY.delete))) return undefined;
  await app.api.command("delete_note", { note: note.id });
  return SAY.deleted;
}

/** `view.change` runs what a button does. `aboutOf(note)` words what the note is pinned to. */
export function noteBlock(app, view, aboutOf) {
  let shown;
  let replaced;
  const body = h("div", { class: "words" });
  const facts = h("span", { class: "line facts" });
  const act = (label, action, className) =>
    button(label, () => view.change(() => action(app, shown)), { class: className });
  const edit = () =>
    editNote(app, shown, (fields) => {
      replaced = fields;
    });
  async function undo() {
    await app.api.command("edit_note", { note: shown.id, ...replaced });
    replaced = undefined;
    return SAY.undone;
  }
  const editing = act(SAY.edit, edit, "quiet");
  const undoing = act(SAY.undo, undo, "quiet");
  const deleting = act(SAY.delete, remove, "quiet danger");
  const foot = h("div", { class: "foot" }, facts, undoing, editing, deleting);
  const paint = painter(body, (note) => [
    note.has_newer && h("p", {}, h("b", {}, SAY.outdated)),
    words(note.title, "name"),
    !note.repeats && words(note.content),
    note.claims.length > 0 && h("ul", { class: "claims" }, note.claims.map(claim)),
    note.intent && words(SAY.intent(note.intent), "muted"),
    note.question && question(note.question),
  ]);
  const paintFacts = painter(facts, ([text, isPrivate]) => [
    h("bdi", {}, capital(text)),
    isPrivate && privateBadge(),
  ]);
  return {
    node: h("div", { class: "memo" }, body, foot),
    show(note) {
      shown = note;
      paint(note);
      const when = SAY.noted(app.times.moment(note.at_ms), note.edited);
      paintFacts([[aboutOf(note), when].filter(Boolean).join(" · "), note.private]);
      for (const control of [undoing, editing, deleting]) {
        control.hidden = app.isReadOnly;
        control.setAttribute("aria-label", `${control.textContent}: ${note.excerpt}`);
      }
      undoing.hidden ||= !replaced;
    },
  };
}
