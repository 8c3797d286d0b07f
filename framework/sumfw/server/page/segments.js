// The view "Segments": each theme's share in each group or period, as a chart and as a table.

import { ranked, themesOf } from "./bars.js";
import { h, header, own } from "./dom.js";
import { openTexts } from "./texts.js";
import { counted, number, quoted, share, splitName } from "./words.js";

export const title = "Segments";
export const needs = "counts";

const MARKS = { higher: "▲", lower: "▼" };
const MOST_DRAWN = 12; // Groups in a theme's chart. The table has them all.

const part = ({ count, of }) => count / (of || 1);

export function draw(session) {
  if (!session.counts && !session.isCounted) return null;
  const splits = session.question.by;
  const lead = splits.length
    ? "See who raises each theme, or when."
    : "This file has no column of groups, such as a country or a product, and no dates to compare by.";
  return [
    header(title, lead),
    splits.length > 0 &&
      h(
        "fieldset.card",
        { id: "splits" },
        h("legend", {}, "Compare by"),
        h(
          "div.chips",
          {},
          [null, ...splits].map((by, n) => choice(session, by, n)),
        ),
      ),
    session.by && results(session),
  ];
}

function choice(session, by, n) {
  const input = h("input", {
    id: `split-${n}`,
    type: "radio",
    name: "by",
    value: by ?? "",
    checked: by === session.by,
    onchange: () => session.change({ by }),
  });
  return h("label.chip", { title: by ?? "" }, input, own(by ? splitName(by) : "Nothing"));
}

function results(session) {
  const themes = ranked(themesOf(session)).filter(({ point }) => point?.segments);
  if (!themes.length) return null;
  const { by } = session.counts;
  const top = Math.max(...themes.flatMap(({ point }) => point.segments.map(part))) || 1;
  const hasMarks = themes.some(({ point }) => point.segments.some(({ differs }) => differs));
  const verdict = hasMarks
    ? "▲ and ▼ mark a share that is higher or lower than among the other rows, by more than chance."
    : "No share differs from that among the other rows by more than chance.";
  const isCut = !by.is_period && themes[0].point.segments.length > MOST_DRAWN;
  const chart = (theme) =>
    h(
      "figure",
      {},
      h("figcaption", {}, own(theme.name)),
      (by.is_period ? columns : rows)(theme.point.segments, top),
    );
  const busy = { "aria-busy": !session.isCounted };
  return [
    h(
      "section.card",
      busy,
      h("h2", {}, `By ${by.is_period ? by.name : quoted(by.name)}`),
      h(
        "p.hint",
        { id: "verdict" },
        `Each bar is a share of its own ${by.is_period ? by.name : "group"}'s ${session.noun}s, from unchecked counts. ${verdict}`,
        isCut && ` The charts have the first ${MOST_DRAWN} groups.`,
      ),
      h("div.charts", { "aria-hidden": true }, themes.map(chart)),
    ),
    h(
      "div.card.scrolled",
      { ...busy, tabIndex: 0, role: "region", "aria-label": "The shares as a table" },
      table(session, themes),
    ),
  ];
}

const filled = (segment, side, top) =>
  h(segment.differs ? "i.differs" : "i", { style: { [side]: `${(100 * part(segment)) / top}%` } });

function rows(segments, top) {
  const line = (s) => [
    own(s.name),
    h("span", {}, MARKS[s.differs], " ", share(s.count, s.of)),
    h("span.track", {}, filled(s, "width", top)),
  ];
  return h("div.rows", {}, segments.slice(0, MOST_DRAWN).map(line));
}

/** The undated have no place in time. */
function columns(segments, top) {
  const dated = segments.filter(({ name }) => /^\d/.test(name));
  const peak = dated.reduce((a, b) => (part(b) > part(a) ? b : a));
  const column = (s) =>
    h(
      "span",
      { title: `${s.name}: ${share(s.count, s.of)}` },
      MARKS[s.differs],
      filled(s, "height", top),
    );
  const ends = h("p.ends", {}, h("span", {}, dated[0].name), h("span", {}, dated.at(-1).name));
  return [
    h("p.hint", {}, peak.count ? `up to ${share(peak.count, peak.of)}` : "none"),
    h("div.columns", {}, dated.map(column)),
    ends,
  ];
}

function table(session, themes) {
  const head = ({ name, of }) =>
    h("th", { scope: "col" }, own(name), h("small", {}, counted(of, session.noun)));
  const line = (theme) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, own(theme.name)),
      theme.point.segments.map((segment, n) => cell(session, theme, segment, n)),
    );
  const names = h("tr", {}, h("td"), themes[0].point.segments.map(head));
  return h("table", { id: "shares" }, h("thead", {}, names), h("tbody", {}, themes.map(line)));
}

function cell(session, theme, { name, count, of, differs }, n) {
  const { members } = session.counts;
  const onclick = () => {
    const within = new Set(members[name]);
    const ids = theme.point.documents.filter((id) => within.has(id));
    openTexts(session, { name: `${theme.name} · ${name}`, ids, theme });
  };
  const mark = differs && [h("span", { role: "img", "aria-label": differs }, MARKS[differs]), " "];
  const face = [mark, share(count, of), h("small", {}, number(count))];
  return h(
    differs ? "td.differs" : "td",
    {},
    count ? h("button.link", { id: `cell-${theme.id}-${n}`, onclick }, face) : h("span", {}, face),
  );
}
