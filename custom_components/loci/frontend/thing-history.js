// A thing's stays, each with its "That's wrong".

import { confirm } from "./dialog.js";
import { button, capital, h, keyedList, painter, setText } from "./dom.js";
import { sourceIcon } from "./pictures.js";
import { badge, certaintyOf, privateBadge } from "./rows.js";
import { WORDS } from "./words.js";

const SAY = WORDS.thing;

async function retract(app, { item: thing, command }, stay) {
  const { title, seen, told, button: agree } = SAY.confirmWrong;
  const text = (stay.source === "told" ? told : seen)(thing.name, stay.where);
  if (!(await confirm(app, title, [text], agree))) return undefined;
  return (await command("retract", { stay: stay.stay })).speech;
}

function makeStay(app, view) {
  let shown;
  const body = h("div", { class: "row" });
  const wrong = button(SAY.wrong, () => view.change(() => retract(app, view, shown)), {
    class: "quiet",
  });
  const paint = painter(body, (stay) => [
    app.pictures.frame(app.shown(stay.picture), sourceIcon(stay.source)),
    h(
      "span",
      { class: "text" },
      h("bdi", { class: "name" }, capital(stay.where ?? SAY.somewhere)),
      stay.quantity && h("span", { class: "line" }, WORDS.quantity(stay.quantity)),
      h("span", { class: "line" }, app.times.span(stay)),
      stay.gone_ms && h("span", { class: "line" }, SAY.goneAt(app.times.moment(stay.gone_ms))),
      h(
        "span",
        { class: "line facts" },
        stay.ended ? h("span", { class: "badge" }, SAY.ended) : badge(certaintyOf(stay)),
        stay.private && privateBadge(),
        h("bdi", {}, stay.source_name ?? WORDS.sources[stay.source]),
      ),
    ),
  ]);
  return {
    node: h("li", {}, body, wrong),
    show(stay) {
      shown = stay;
      paint(stay);
      wrong.hidden = !stay.retractable || app.isReadOnly;
      const about = SAY.wrongAbout(stay.where ?? SAY.somewhere, app.times.moment(stay.at_ms));
      wrong.setAttribute("aria-label", about);
    },
  };
}

export function history(app, view) {
  const list = h("ol");
  const older = h("p", { class: "muted" });
  const node = h("section", { class: "history" }, h("h3", {}, SAY.history), list, older);
  const showStays = keyedList(
    list,
    (stay) => stay.stay,
    () => makeStay(app, view),
  );
  return {
    node,
    show(thing) {
      node.hidden = thing.stays.length === 0;
      showStays(thing.stays);
      setText(older, thing.older ? SAY.older(thing.older) : "");
    },
  };
}
