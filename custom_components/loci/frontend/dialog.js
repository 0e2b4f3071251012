// Native modal dialogs, which keep the focus in and give it back.

import { button, fill, h, iconButton } from "./dom.js";
import { guardLeaving } from "./leaving.js";
import { WORDS } from "./words.js";

let opened = 0;
const unsavedIn = new WeakMap();

/** Where dialogs go once their card has left the page. */
function rootOf(app) {
  if (app.root.host.isConnected) return app.root;
  if (!app.spareRoot?.host.isConnected) {
    const host = document.body.appendChild(h("div", { lang: WORDS.language }));
    app.spareRoot = host.attachShadow({ mode: "open" });
    app.spareRoot.append(app.root.querySelector("style").cloneNode(true));
  }
  return app.spareRoot;
}

/** For a card that is redrawn or navigated from. What is not saved stays in view without it. */
export function abandonDialogs(app) {
  for (const node of app.root.querySelectorAll("dialog[open]")) {
    if (unsavedIn.get(node)?.()) {
      node.removeAttribute("open");
      rootOf(app).append(node);
      node.showModal();
    } else node.close();
  }
}

/**
 * Everything outside a modal is silent, so each has live regions of its own. While `unsaved()`,
 * every way out but `close()` asks first.
 */
export function openDialog(app, title, content, { small = false, describedBy, unsaved } = {}) {
  const heading = h("h2", { id: `title-${++opened}`, dir: "auto" }, title);
  const status = h("p", { class: "note", role: "status" });
  const alert = h("p", { class: "note bad", role: "alert" });
  let finish;
  const closed = new Promise((resolve) => {
    finish = resolve;
  });
  let asking = false;

  function close() {
    node.close();
    finish();
  }

  async function dismiss() {
    if (asking) return;
    asking = true;
    const { title: question, text, button: agree } = WORDS.confirmDiscard;
    if (!unsaved?.() || (await confirm(app, question, [text], agree))) close();
    asking = false;
  }

  if (describedBy) describedBy.id = `text-${opened}`;
  const node = h(
    "dialog",
    {
      class: small && "small",
      "aria-labelledby": heading.id,
      "aria-describedby": describedBy?.id,
      onkeydown(event) {
        // Home Assistant's one-key shortcuts must not fire behind it.
        event.stopPropagation();
        if (event.key !== "Escape" || event.isComposing) return;
        // Left to the browser, a second Escape closes the question and its dialog together.
        event.preventDefault();
        dismiss();
      },
    },
    h("div", { class: "top" }, heading, iconButton("close", WORDS.close, dismiss)),
    h("div", { class: "body" }, content),
    h("div", { class: "notes" }, status, alert),
  );
  // A phone's Back closes a dialog, and cannot always be refused. So it is opened again.
  node.addEventListener("close", () => {
    if (node.isConnected && unsaved?.()) {
      node.showModal();
      dismiss();
    } else finish();
  });
  closed.then(() => {
    node.remove();
    if (!app.spareRoot?.querySelector("dialog")) app.spareRoot?.host.remove();
  });
  if (unsaved) {
    unsavedIn.set(node, unsaved);
    const stopGuarding = guardLeaving(node, unsaved, dismiss);
    closed.then(stopGuarding);
  }
  rootOf(app).append(node);
  node.showModal();
  let busy = false;
  const say = (text) => {
    fill(alert);
    fill(status, text);
  };
  return {
    node,
    heading,
    closed,
    close,
    dismiss,
    say,
    /** Runs one action at a time, and shows why it failed. */
    async attempt(action) {
      if (busy) return;
      busy = true;
      say("");
      try {
        await action();
      } catch (error) {
        fill(status);
        fill(alert, error.message);
      } finally {
        busy = false;
      }
    },
  };
}

/** Resolves to whether the user agreed. The focus starts on the harmless answer. */
export async function confirm(app, title, paragraphs, agree) {
  let agreed = false;
  const text = h("div", { class: "stack" }, ...paragraphs.map((p) => p && h("p", {}, p)));
  const yes = () => {
    agreed = true;
    dialog.close();
  };
  const buttons = h(
    "div",
    { class: "buttons end" },
    button(WORDS.cancel, () => dialog.close(), { autofocus: true }),
    button(agree, yes, { class: "primary danger" }),
  );
  const dialog = openDialog(app, title, [text, buttons], { small: true, describedBy: text });
  await dialog.closed;
  return agreed;
}
