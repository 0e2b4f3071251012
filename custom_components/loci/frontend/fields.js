// The fields that the forms share.

import { field, h } from "./dom.js";
import { WORDS } from "./words.js";

export const textInput = (name, attributes) =>
  h("input", { type: "text", name, autocomplete: "off", dir: "auto", ...attributes });

export const placeList = (id, places) =>
  h("datalist", { id }, ...places.map((value) => h("option", { value })));

export function spaceChoice(spaces, isPrivate) {
  const options = spaces.map(({ id, name }, index) =>
    h("option", { value: id, selected: isPrivate && index === 0 }, name),
  );
  const unsaid = h("option", { value: "" }, WORDS.anySpace);
  const household = h("option", { value: "household" }, WORDS.household);
  return field(WORDS.space, h("select", { name: "space" }, unsaid, household, options));
}
