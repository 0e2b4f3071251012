// The search box: one conversation with LOCI, as by voice.

import { button, fill, h, icon, iconButton } from "./dom.js";
import { noteSearch } from "./note-search.js";
import { WORDS } from "./words.js";

const SAY = WORDS.search;
const LISTS = ["whats_in", "how_many", "loans", "what_changed"];
const MOST_WORDS_IN_A_NAME = 4;
// By then LOCI has ended the conversation, and "a minute ago" is no longer true.
const ANSWER_LASTS_MS = 5 * 60_000;

export function search(app) {
  // crypto.randomUUID is missing on plain HTTP.
  const conversation_id = `card ${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  let newest = 0;
  let subject = null;
  let expiry;
  let stamp;
  const input = h("input", {
    type: "text",
    enterkeyhint: "search",
    autocomplete: "off",
    placeholder: SAY.placeholder,
    "aria-label": SAY.label,
  });
  const submit = h("button", { class: "primary" }, SAY.submit);
  const form = h("form", { role: "search", onsubmit }, icon("magnify"), input, submit);
  const picture = h("span");
  const question = h("p", { class: "muted", dir: "auto" });
  const speech = h("p", { class: "speech", role: "status" });
  const choices = h("div", { class: "buttons" });
  const close = iconButton("close", SAY.dismiss, () => {
    clear();
    input.focus();
  });
  // It is never hidden, as a live region that has only just appeared is not read out.
  const answer = h("div", { class: "answer" }, picture, h("div", {}, question, speech, choices));
  answer.append(close);
  const matches = noteSearch(app);
  const node = h("div", { class: "search" }, form, answer, matches.node);

  function onsubmit(event) {
    event.preventDefault();
    if (input.value.trim()) ask(input.value.trim());
  }

  /** People type a bare "keys" into a search box, though they would not say it. */
  async function replyTo(text) {
    const send = (words) => app.api.command("ask", { text: words, conversation_id });
    const reply = await send(text);
    if (reply.kind !== "not_ours") {
      await matches.find(reply.kind === "where_is" && !reply.subject ? reply.thing : "");
      return reply;
    }
    const isName = text.split(/\s+/).length <= MOST_WORDS_IN_A_NAME;
    const found = isName ? await send(SAY.whereIs(text)) : {};
    const count = await matches.find(text);
    if (found.subject || (found.status && found.status !== "unknown_thing" && !count)) return found;
    return count ? { ...reply, speech: WORDS.notes.found(count) } : reply;
  }

  async function ask(text) {
    const turn = ++newest;
    fill(speech);
    form.classList.add("busy");
    const reply = await replyTo(text).catch((error) => ({ speech: error.message, failed: true }));
    if (turn !== newest) return;
    form.classList.remove("busy");
    // What could not be used stays, to be corrected.
    if (!reply.failed && reply.kind !== "not_ours" && input.value.trim() === text) input.value = "";
    showReply(text, reply);
  }

  function followUps(reply) {
    if (reply.candidates?.length) return reply.candidates;
    if (reply.awaits_answer) return reply.choices ?? [SAY.yes, SAY.no];
    if (reply.subject) return [SAY.notThere, SAY.more];
    return LISTS.includes(reply.kind) ? [SAY.more] : [];
  }

  function showReply(text, reply) {
    const hadFocus = choices.matches(":focus-within");
    subject = reply.subject;
    clearTimeout(expiry);
    if (reply.speech) expiry = setTimeout(clear, ANSWER_LASTS_MS);
    const pictureId = app.shown(subject?.picture);
    fill(picture, pictureId && app.pictures.frame(pictureId));
    fill(question, text);
    fill(speech, reply.speech);
    fill(
      choices,
      followUps(reply).map((words) => button(words, () => ask(words))),
      subject && button(SAY.history, () => app.openThing(subject.id)),
    );
    answer.classList.toggle("open", Boolean(reply.speech));
    close.hidden = !reply.speech;
    // Not on the next "Yes", which a second press would answer unheard.
    if (hadFocus) (reply.speech ? close : input).focus();
  }

  function clear() {
    matches.find("");
    showReply("", {});
  }

  /** A thing that is not listed may only be an old one. */
  function clearIfForgotten(asked) {
    app.api.command("history", { thing: asked.id }).catch(() => subject === asked && clear());
  }

  clear();
  return {
    node,
    suggest(text) {
      input.value = text;
      input.focus();
    },
    show(state) {
      node.hidden = Boolean(app.options.hide_search);
      const things = state.rooms.flatMap((room) => room.things);
      if (subject && !things.some(({ id }) => id === subject.id)) {
        if (!state.partial) clear();
        else if (stamp !== state.partial) clearIfForgotten(subject);
      }
      stamp = state.partial;
      matches.follow(state);
    },
    /** The matches follow the memory by themselves, and one of them may have the focus. */
    dropAnswer: () => showReply("", {}),
  };
}
