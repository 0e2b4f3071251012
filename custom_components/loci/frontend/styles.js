// The card's looks. Every colour comes from the theme.

export const STYLES = `
:host {
  display: block;
  --ink: var(--primary-text-color);
  --paper: var(--card-background-color);
  /* A theme's own accents are too pale to read as text, so they are mixed with its ink. */
  --accent: color-mix(in srgb, var(--primary-color) 66%, var(--ink));
  --danger: color-mix(in srgb, var(--error-color) 66%, var(--ink));
  --muted: color-mix(in srgb, var(--secondary-text-color) 85%, var(--ink));
  --wash: color-mix(in srgb, var(--ink) 5%, transparent);
  --tint: color-mix(in srgb, var(--primary-color) 11%, transparent);
  --edge: color-mix(in srgb, var(--ink) 50%, transparent);
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
h2, h3, h4, p, ul, ol, blockquote { margin: 0; padding: 0; }
ul, ol { list-style: none; }
h2 { font-size: 1.5em; font-weight: 400; line-height: 1.25; }
h3, h4 { font-size: 1.07em; font-weight: 500; }
a { color: var(--accent); }
ha-icon { --mdc-icon-size: 20px; display: inline-flex; flex: none; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.muted, .line, .aside { color: var(--muted); font-size: 0.93em; }
.speech { font-size: 1.1em; }
.stack { display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr); }

button, ::file-selector-button {
  display: inline-flex; align-items: center; justify-content: center; gap: 6px;
  min-height: 44px; padding: 0 16px; border: 1px solid transparent; border-radius: 22px;
  font: inherit; font-weight: 500; color: var(--accent); background: var(--tint); cursor: pointer;
}
button.primary { color: var(--paper); background: var(--accent); padding: 0 20px; }
button.quiet, button.round { background: none; }
button.round { flex: none; width: 44px; padding: 0; color: var(--muted); }
button.danger {
  --accent: var(--danger);
  --tint: color-mix(in srgb, var(--error-color) 10%, transparent);
}
@media (hover: hover) {
  button:hover { box-shadow: inset 0 0 0 100px var(--wash); }
}
.buttons { display: flex; flex-wrap: wrap; gap: 8px; }
.buttons.end { justify-content: flex-end; }

ha-card { height: 100%; overflow: auto; }
.card { container-type: inline-size; padding: 16px; line-height: 1.4; overflow-wrap: anywhere; }
.top { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
.card > .top { flex-wrap: wrap; min-height: 44px; }
.content > * { margin-top: 20px; }
.content > .search { margin-top: 16px; }
.note:not(:empty) { margin-top: 12px; padding: 12px 16px; border-radius: 12px; background: var(--tint); }
.bad { --tint: color-mix(in srgb, var(--error-color) 12%, transparent); }

.search form {
  display: flex; align-items: center; gap: 8px; padding: 3px; padding-inline-start: 16px;
  border: 1px solid var(--edge); border-radius: 26px; color: var(--muted);
}
.search form:has(input:focus) { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
/* Under 16px, an iPhone zooms in on the field. */
input, select, textarea { font: inherit; font-size: max(16px, 1em); color: var(--ink); }
::placeholder { color: var(--muted); opacity: 1; }
.search input { flex: 1; min-width: 0; height: 44px; border: 0; background: none; }
.search input:focus-visible { outline-color: transparent; }
.busy button { opacity: 0.7; cursor: progress; }
.answer.open {
  display: flex; align-items: flex-start; margin-top: 12px; padding: 16px;
  border-radius: 16px; background: var(--tint);
}
.answer > div { flex: 1; min-width: 0; }
.answer .frame { --size: 112px; margin-inline-end: 16px; }
.answer .round { margin: -10px; margin-inline-start: 0; }
.answer .buttons:not(:empty) { margin-top: 12px; }
.answer .buttons button { background: var(--paper); }

.frame {
  display: grid; place-items: center; flex: none; overflow: hidden;
  width: var(--size, 56px); height: var(--size, 56px);
  border-radius: 12px; color: var(--accent); background: var(--tint);
}
.monogram {
  font-size: 22px; font-weight: 500; text-transform: uppercase;
  color: color-mix(in srgb, var(--hue) 55%, var(--ink));
  background: color-mix(in srgb, var(--hue) 16%, transparent);
}
.monogram::before { content: attr(data-letter); }
.frame ha-icon { --mdc-icon-size: 24px; }
.frame img { width: 100%; height: 100%; min-height: 0; object-fit: cover; }
.row, button.row {
  display: flex; align-items: center; justify-content: flex-start; gap: 12px; width: 100%;
  padding: 6px 8px; border: 0; border-radius: 16px;
  font-weight: 400; text-align: start; color: var(--ink); background: none;
}
button.row:focus-visible { outline-offset: -2px; }
.text { display: grid; flex: 1; min-width: 0; justify-items: start; }
.name { font-weight: 500; }
.badges { display: grid; flex: none; gap: 4px; justify-items: end; }
.badge {
  display: inline-flex; align-items: center; gap: 3px; padding: 1px 8px;
  border: 1px solid transparent; border-radius: 12px;
  font-size: 12px; font-weight: 500; white-space: nowrap;
  color: color-mix(in srgb, var(--hue, var(--muted)) 45%, var(--ink));
  background: color-mix(in srgb, var(--hue, var(--muted)) 13%, transparent);
}
.badge ha-icon { --mdc-icon-size: 13px; }
.badge.sure { --hue: var(--success-color); }
.badge.maybe { --hue: var(--warning-color); border: 1px dashed; }
.badge.gone { --hue: var(--error-color); }

.heading {
  display: flex; align-items: baseline; justify-content: space-between; gap: 12px;
  margin-bottom: 4px; padding: 4px 0 6px; border-bottom: 1px solid var(--divider-color);
}
.aside { flex: none; }
.room ul, .changes ul, .note-rows ul { margin: 0 -8px; }
button.more { margin-inline-start: 51px; }
.partial {
  display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; margin-bottom: 20px;
}
.rooms { columns: 280px; column-gap: 32px; margin-bottom: -16px; }
.room { break-inside: avoid; padding-bottom: 16px; }
.changes ul {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(min(296px, 100%), 1fr));
  column-gap: 16px;
}
.matches { margin-top: 12px; }
.note-rows .name { font-weight: 400; }
.note-rows ul {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr));
  column-gap: 16px;
}
.noted > p { margin-top: 8px; }
.noted > .buttons { margin-top: 12px; }

.welcome { display: grid; gap: 4px; padding-top: 8px; }
.welcome h3 { font-size: 1.25em; }
.welcome p { color: var(--muted); }
.welcome ul {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  gap: 12px; margin: 12px 0 4px;
}
.welcome li { display: flex; gap: 14px; padding: 16px; border-radius: 16px; background: var(--wash); }
.welcome li div { display: flex; flex-direction: column; align-items: flex-start; gap: 2px; }
.welcome li p { flex: 1; }
.welcome li button { margin-top: 10px; }
.welcome .frame { --size: 44px; border-radius: 50%; }
.welcome a { justify-self: start; padding: 12px 0; }

@container (max-width: 440px) {
  .card > .top .buttons, .card > .top button { flex-grow: 1; }
  .answer.open { display: block; position: relative; }
  .answer .frame { --size: 64px; float: inline-start; margin-inline-end: 12px; }
  .answer .muted { padding-inline-end: 28px; }
  .answer .buttons { clear: both; }
  .answer .round { position: absolute; top: 12px; inset-inline-end: 12px; }
}
`;
