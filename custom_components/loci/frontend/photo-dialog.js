// Sends photos from the picker: of a place, or to teach a thing or a room.

import { confirm, openDialog } from "./dialog.js";
import { field, fill, h, setText } from "./dom.js";
import { placeList, spaceChoice, textInput } from "./fields.js";
import { refused, taken } from "./photo-results.js";
import { scaled } from "./scaling.js";
import { WORDS } from "./words.js";

const SAY = WORDS.photo;

const MODES = {
  look: { place: SAY.place, query: ({ place }) => ({ place }) },
  thing: { place: SAY.placeIfKnown, query: ({ name, place }) => ({ teach_thing: name, place }) },
  room: { place: SAY.room, query: ({ place }) => ({ teach_place: place }) },
};

function modeChoice(chosen, onchange) {
  const choice = (mode) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "mode", value: mode, checked: mode === chosen }),
      SAY.modes[mode].choice,
    );
  const legend = h("legend", {}, SAY.purpose);
  return h("fieldset", { onchange }, legend, Object.keys(MODES).map(choice));
}

/** Only so many of a thing's pictures are kept, and the oldest make room. */
async function mayReplace(app, { name, space }, adding) {
  const { count, most } = await app.api.command("lessons", { name, ...(space && { space }) });
  const { title, text, button: agree } = SAY.confirmReplace;
  const lost = count + adding - most;
  return lost <= 0 || confirm(app, title, [text(most, lost)], agree);
}

export function openPhoto(app, { mode, name = "", isPrivate = false }) {
  const { places, spaces } = app.state;
  const nameInput = textInput("name", { value: name, placeholder: SAY.namePlaceholder });
  const nameField = field(SAY.name, nameInput);
  const placeLabel = h("span");
  const placeInput = textInput("place", { list: "places" });
  const hint = h("p", { id: "photo-hint", class: "muted" });
  // With no `capture`, a phone offers its camera and its library, on plain HTTP too.
  const files = h("input", {
    type: "file",
    accept: "image/*",
    multiple: true,
    required: true,
    "aria-describedby": hint.id,
  });
  const submit = h("button", { class: "primary" });
  const results = h("div", { class: "results", role: "log" });
  const form = h(
    "form",
    { class: "stack", onsubmit },
    modeChoice(mode, showMode),
    nameField,
    field(placeLabel, placeInput),
    placeList("places", places),
    spaces.length > 0 && spaceChoice(spaces, isPrivate),
    h("div", {}, field(SAY.files, files), hint),
    h("div", { class: "buttons end" }, submit),
  );
  const typed = () => JSON.stringify([nameInput.value.trim(), placeInput.value.trim()]);
  let used = typed();
  const unsaved = () => files.files.length > 0 || typed() !== used;
  const dialog = openDialog(app, SAY.modes[mode].title, [form, results], { unsaved });

  function showMode() {
    const chosen = form.elements.mode.value;
    const say = SAY.modes[chosen];
    nameInput.required = chosen === "thing";
    nameField.hidden = !nameInput.required;
    placeInput.required = chosen !== "thing";
    placeInput.placeholder = chosen === "room" ? "" : SAY.placePlaceholder;
    setText(placeLabel, MODES[chosen].place);
    setText(dialog.heading, say.title);
    setText(hint, say.hint);
    setText(submit, say.submit);
  }

  function onsubmit(event) {
    event.preventDefault();
    dialog.attempt(send);
  }

  async function send() {
    const given = Object.fromEntries(new FormData(form));
    const query = { ...MODES[given.mode].query(given), ...(given.space && { space: given.space }) };
    const chosen = [...files.files];
    const sent = typed();
    const unused = new DataTransfer();
    if (given.mode === "thing" && !(await mayReplace(app, given, chosen.length))) return;
    fill(results);
    for (const [index, file] of chosen.entries()) {
      if (!dialog.node.open) return;
      dialog.say(SAY.sending(index + 1, chosen.length));
      const photo = await scaled(file);
      try {
        results.append(taken(photo, await app.api.sendPhoto(photo, query)));
      } catch (error) {
        results.append(refused(photo, file.name, error));
        unused.items.add(file);
      }
      results.lastChild.scrollIntoView({ block: "nearest" });
    }
    // A photo straight from the camera is kept nowhere else, so it stays for another try.
    files.files = unused.files;
    used = sent;
    dialog.say("");
  }

  showMode();
  (mode === "thing" && !name ? nameInput : placeInput).focus();
}
