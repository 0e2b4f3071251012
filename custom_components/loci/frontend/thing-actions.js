// Follow, rename, teach and forget.

import { confirm, openDialog } from "./dialog.js";
import { button, field, h, setText } from "./dom.js";
import { WORDS } from "./words.js";

const SAY = WORDS.thing;

const isFollowed = (app, thing) => app.state.followed.includes(thing.key);

async function follow(app, { item: thing, command }) {
  if (!isFollowed(app, thing)) {
    await command("follow", { follow: true });
    return SAY.followed(thing.name);
  }
  const { title, text } = SAY.confirmUnfollow;
  if (!(await confirm(app, title(thing.name), [text], SAY.unfollow))) return undefined;
  await command("follow", { follow: false });
  return SAY.unfollowed(thing.name);
}

async function rename(app, view) {
  let renamed;
  const input = h("input", { type: "text", required: true, autofocus: true, dir: "auto" });
  const { name } = view.item;
  input.value = name;

  async function send() {
    try {
      renamed = await view.command("rename", { name: input.value });
    } catch (error) {
      if (error.code !== "name_taken") throw error;
      const { title, text, button: agree } = SAY.merge;
      if (!(await confirm(app, title, [error.message, text], agree))) return;
      renamed = await view.command("rename", { name: input.value, merge: true });
    }
    view.item = { ...view.item, ...renamed };
    dialog.close();
  }

  const onsubmit = (event) => {
    event.preventDefault();
    dialog.attempt(send);
  };
  const buttons = h(
    "div",
    { class: "buttons end" },
    button(WORDS.cancel, () => dialog.dismiss()),
    h("button", { class: "primary" }, SAY.rename),
  );
  const form = h("form", { class: "stack", onsubmit }, field(SAY.newName, input), buttons);
  const unsaved = () => input.value.trim() !== "" && input.value !== name;
  const dialog = openDialog(app, SAY.renameTitle(name), form, { small: true, unsaved });
  input.select();
  await dialog.closed;
  return renamed && SAY.renamed(renamed.name);
}

async function forget(app, { item: thing, command }) {
  const { title, text, notes, also, followed, onlyPrivate } = SAY.confirmForget;
  const { notes: noteCount } = await command("would_forget");
  const warnings = [
    text,
    thing.forgets_only_private && onlyPrivate,
    noteCount > 0 && notes(noteCount),
    thing.also_forgets.length > 0 && also(thing.also_forgets),
    isFollowed(app, thing) && followed,
  ];
  if (!(await confirm(app, title(thing.name), warnings, SAY.forget))) return undefined;
  await command("forget");
  return SAY.forgotten;
}

export function actions(app, view) {
  const act = (label, symbol, action, attributes) =>
    button(label, () => view.change(() => action(app, view)), { symbol, ...attributes });
  const teachThis = () => {
    const { name, renamable, shared } = view.item;
    // A label is no name for one thing: teaching "cup" would make every other cup a doubt.
    app.openPhoto({ mode: "thing", name: renamable ? name : "", isPrivate: !shared });
  };
  const followLabel = h("span");
  const following = act(followLabel, "bookmark-outline", follow);
  const renaming = act(SAY.rename, "pencil-outline", rename);
  const teaching = button(SAY.teach, teachThis, { symbol: "school-outline" });
  const forgetting = act(SAY.forget, "delete-outline", forget, { class: "danger" });
  const node = h("div", { class: "buttons" }, following, renaming, teaching, forgetting);
  return {
    node,
    show(thing) {
      node.hidden = app.isReadOnly;
      setText(followLabel, isFollowed(app, thing) ? SAY.unfollow : SAY.follow);
      following.hidden = !(app.isAdmin && thing.shared);
      renaming.hidden = !thing.renamable;
      teaching.hidden = !app.state.has_vision;
    },
  };
}
