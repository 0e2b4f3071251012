// What a newcomer sees while the memory is empty.

import { button, h, icon, painter } from "./dom.js";
import { WORDS } from "./words.js";

const SAY = WORDS.welcome;
const SETTINGS = "/config/integrations/integration/loci";

const step = (symbol, { title, text }, action) =>
  h(
    "li",
    {},
    h("span", { class: "frame" }, icon(symbol)),
    h("div", {}, h("h4", {}, title), h("p", {}, text), action),
  );

export function welcome(app) {
  const node = h("section", { class: "welcome" });
  const paint = painter(node, ({ hasVision, canType, canAdd, isAdmin }) => {
    const photo = (label, mode) =>
      hasVision && canAdd && button(label, () => app.openPhoto({ mode }));
    const tell = canType && button(SAY.tell.button, () => app.suggest(SAY.tell.opening));
    return [
      h("h3", {}, SAY.title),
      h("p", {}, SAY.lead),
      h(
        "ul",
        {},
        step("message-text-outline", SAY.tell, tell),
        step("camera-outline", SAY.photo, photo(WORDS.photo.modes.look.title, "look")),
        step("school-outline", SAY.teach, photo(WORDS.photo.modes.thing.title, "thing")),
      ),
      !hasVision && h("p", {}, SAY.noVision),
      isAdmin && h("a", { href: SETTINGS }, hasVision ? SAY.settings : SAY.connectVision),
    ];
  });
  return {
    node,
    show(state) {
      node.hidden = state.rooms.length > 0 || Boolean(state.partial) || state.notes.count > 0;
      paint({
        hasVision: state.has_vision,
        canType: !app.options.hide_search,
        canAdd: !app.isReadOnly,
        isAdmin: app.isAdmin,
      });
    },
  };
}
