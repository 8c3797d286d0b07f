// The view "Themes": each theme with its count, and the texts that none has.

import { bar, figures, legend, ranked, themesOf } from "./bars.js";
import { between, h, header, own } from "./dom.js";
import { findMore, openEditor } from "./editor.js";
import facts from "./facts.js";
import { withControl } from "./settings.js";
import { openTexts } from "./texts.js";
import { counted, number, sentence } from "./words.js";

export const title = "Themes";
export const needs = "counts";

const TRENDS = { rising: "↗ rising", falling: "↘ falling" };

export function draw(session, { address, travel }) {
  const { counts } = session;
  if (!counts && !session.isCounted) return null;
  const themes = ranked(themesOf(session));
  const undo = () => travel("undo");
  const actions = h(
    "div.actions",
    {},
    h("button", { id: "add", onclick: () => openEditor(session, null, undo) }, "Add a theme"),
    session.hasOwnCodes &&
      h("button", { id: "find", onclick: () => findMore(session, undo) }, "Find more themes"),
  );
  const list = h(
    "ol.themes",
    { "aria-busy": !session.isCounted },
    themes.map((theme) => item(session, theme, undo)),
  );
  return [
    header(title, counts && withDates(counts.about), actions),
    counts?.note && h("p.warning", {}, sentence(counts.note)),
    themes.length
      ? h("section.card", {}, legend(themes), list, rest(session))
      : h(
          "section.card",
          {},
          h("p", {}, "There are no themes. Add your own, and they will be counted."),
        ),
    themes.length > 0 && h("p.hint", { id: "certainty" }, certainty(session, themes, address)),
    counts?.warnings.length > 0 && notes(counts.warnings),
  ];
}

const withDates = (line) =>
  line.split(/(\d{4}-\d\d-\d\d)/).map((part, n) => (n % 2 ? h("time", {}, part) : part));

function item(session, theme, undo) {
  const { id, name, point } = theme;
  const opens = (ids, part) => () => openTexts(session, { name, part, ids, theme });
  const size = h(
    "button.size",
    { id: `size-${id}`, disabled: !point, onclick: opens(point?.documents) },
    figures(point, session.counts?.count),
  );
  size.setAttribute(
    "aria-label",
    `${name}: ${between(
      [...size.children].map((part) => part.textContent),
      ", ",
    ).join("")}. Show the texts`,
  );
  const edit = h(
    "button.quiet.edit",
    {
      id: `edit-${id}`,
      "aria-label": `Edit ${name}`,
      onclick: () => openEditor(session, theme, undo),
    },
    "Edit",
  );
  const quote = point?.quotes.toSorted(
    (a, b) => (point[b.side]?.length ?? 0) - (point[a.side]?.length ?? 0),
  )[0];
  return h(
    "li",
    {},
    h("h2", {}, own(name)),
    bar(theme),
    size,
    edit,
    h("p.parts", {}, point && between(parts(session, theme, opens), " · ")),
    quote && h("q", { dir: "auto" }, quote.text),
  );
}

/** Who complains and who asks for a change are one count, which goes by what most of them do. */
function parts(session, { id, point }, opens) {
  const { documents, negative = [], positive = [], requests = [], trend = {}, estimate } = point;
  const blame = 2 * requests.length > negative.length ? "request" : "complaint";
  const moving = (side) => trend[side] && [" ", h("span.trend", {}, TRENDS[trend[side]])];
  const part = (side, ids, words) =>
    ids.length > 0 &&
    h(
      "span",
      {},
      h(`button.link.${side}`, { id: `${side}-${id}`, onclick: opens(ids, words) }, words),
      moving(side),
    );
  return [
    estimate && part("counted", documents, `${number(documents.length)} found`),
    part("negative", negative, counted(negative.length, blame)),
    part("positive", positive, `${number(positive.length)} praise`),
    trend.all && h("span.trend", {}, TRENDS[trend.all]),
    !documents.length && `No ${session.noun} has it`,
  ];
}

function rest(session) {
  const {
    rest: { general, blank, other },
    verdicts,
  } = session.counts;
  const part = (id, name, ids, words) =>
    ids.length > 0 &&
    h("button.link", { id: `rest-${id}`, onclick: () => openTexts(session, { name, ids }) }, words);
  const good = part(
    "good",
    "General verdicts, good",
    verdicts.positive,
    `${number(verdicts.positive.length)} good`,
  );
  const bad = part(
    "bad",
    "General verdicts, bad",
    verdicts.negative,
    `${number(verdicts.negative.length)} bad`,
  );
  const whole = part(
    "general",
    "General verdicts",
    general,
    counted(general.length, "general verdict"),
  );
  const all = between(
    [
      whole && h("span", {}, whole, " (", between([good, bad], ", "), ")"),
      part("blank", "Blank answers", blank, `${number(blank.length)} blank`),
      part("other", "Under no theme", other, `${number(other.length)} other`),
    ],
    " · ",
  );
  return all.length > 0 && h("p.rest", {}, "Under no theme: ", all);
}

function certainty(session, themes, address) {
  const link = (words) => h("a", { href: address("check") }, words);
  const shifts =
    session.hasOwnCodes &&
    " Each text goes to the themes that it is most like, so an edit of one can shift the others a little.";
  if (!themes.some(({ point }) => point?.estimate)) {
    const rows = Math.min(facts.fewestDrawn, session.texts.size);
    return [
      "These counts are unchecked: some texts do not belong, and others are missed. ",
      link(`Check ${rows} rows`),
      " to get corrected counts.",
      shifts,
    ];
  }
  const drawn = session.counts.checked.drawn;
  const source = themes.every(({ point }) => point?.estimate)
    ? `${counted(drawn, "row")} that you checked`
    : "the rows that you checked; the others are unchecked";
  return [
    `Counts with ≈ are estimates from ${source}. `,
    link("Check more rows"),
    " to narrow the intervals.",
  ];
}

function notes(warnings) {
  const summary = h("summary", {}, `${counted(warnings.length, "note")} on this file`);
  return h(
    "details.hint",
    {},
    summary,
    warnings.map((warning) => h("p", {}, withControl(warning))),
  );
}
