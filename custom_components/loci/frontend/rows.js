// The row that things, changes and notes share, and a list of rows that shows only its first few.

import { button, capital, h, icon, keyedList, painter, setText } from "./dom.js";
import { monogram, sourceIcon } from "./pictures.js";
import { WORDS } from "./words.js";

export const certaintyOf = (clue) => (clue.gone_ms ? "gone" : clue.certainty);

export const badge = (kind) => h("span", { class: `badge ${kind}` }, WORDS.certainty[kind]);

export const privateBadge = () =>
  h("span", { class: "badge" }, icon("lock-outline"), WORDS.private);

/**
 * `row` is `{id, thing or note, name, title, lines, picture, certainty, question,
 * outdated, private}`.
 */
function makeRow(app, { thing, note }) {
  const open = () => (note ? app.openNote(note) : app.openThing(body.dataset.thing));
  const body =
    thing || note
      ? button(null, open, { class: "row", "aria-haspopup": "dialog" })
      : h("div", { class: "row" });
  const frame = h("span");
  const text = h("span", { class: "text" });
  const badges = h("span", { class: "badges" });
  body.append(frame, text, badges);
  const showFrame = painter(frame, ([picture, name]) =>
    app.pictures.frame(picture, name ? monogram(name) : sourceIcon(note && "note")),
  );
  const showText = painter(text, ([title, ...lines]) => [
    h("bdi", { class: "name" }, note ? title : capital(title)),
    ...lines.filter(Boolean).map((line) => h("span", { class: "line" }, capital(line))),
  ]);
  const showBadges = painter(badges, ([certainty, question, outdated, isPrivate]) => [
    certainty && badge(certainty),
    question && h("span", { class: "badge maybe" }, WORDS.notes.openBadge),
    outdated && h("span", { class: "badge maybe" }, WORDS.notes.outdatedBadge),
    isPrivate && privateBadge(),
  ]);
  return {
    node: h("li", {}, body),
    show(row) {
      if (row.thing) body.dataset.thing = row.thing;
      showFrame([app.shown(row.picture), row.name]);
      showText([row.title, ...row.lines]);
      showBadges([row.certainty, row.question, row.outdated, row.private]);
    },
  };
}

/**
 * A heading over rows. `show(title, aside, rows, limit, hasOlder)` draws it. With `hasOlder`, a
 * button after the last row calls `fetchOlder`.
 */
export function rowGroup(app, className, fetchOlder) {
  let expanded = false;
  let last;
  const name = h("bdi");
  const aside = h("span", { class: "aside" });
  const list = h("ul");
  const more = button(null, toggle, { class: "quiet more" });
  const older = button(WORDS.showOlder, showOlder, { class: "quiet more" });
  const showRows = keyedList(
    list,
    (row) => row.id,
    (row) => makeRow(app, row),
  );

  function toggle() {
    expanded = !expanded;
    const firstNew = list.children.length;
    show(...last);
    // The new rows come before the button, where a keyboard would not meet them.
    if (expanded) list.children[firstNew]?.querySelector("button")?.focus();
  }

  async function showOlder() {
    const before = new Set(list.children);
    expanded = true;
    await fetchOlder();
    const firstNew = [...list.children].find((row) => !before.has(row));
    (firstNew ?? list.lastChild)?.querySelector("button")?.focus();
  }

  function show(title, asideText, rows, limit, hasOlder = false) {
    last = [title, asideText, rows, limit, hasOlder];
    setText(name, title);
    setText(aside, asideText);
    showRows(expanded ? rows : rows.slice(0, limit));
    more.hidden = rows.length <= limit;
    setText(more, expanded ? WORDS.showFewer : WORDS.showMore(rows.length - limit));
    more.setAttribute("aria-expanded", expanded);
    more.setAttribute("aria-label", `${more.textContent}: ${title}`);
    older.hidden = !hasOlder || !(expanded || more.hidden);
    older.setAttribute("aria-label", `${WORDS.showOlder}: ${title}`);
  }

  const heading = h("div", { class: "heading" }, h("h3", {}, name), aside);
  return {
    node: h("section", { class: className }, heading, list, fetchOlder && older, more),
    show,
  };
}
