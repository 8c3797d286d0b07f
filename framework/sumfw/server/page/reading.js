// The view "File": the first rows, and what each column was taken for.

import { h, header, own } from "./dom.js";
import { onChoice } from "./files.js";
import { hasTexts, settingsOf, withControl } from "./settings.js";
import { counted, sentence } from "./words.js";

export const title = "File";
export const needs = "reading";

const TEXTS_SHOWN = 5;
const FIELDS = {
  text: "Text to read",
  rating: "Rating",
  date: "Date",
  title: "Title",
  author: "Author",
  id: "Id",
  votes: "Votes",
  url: "Link",
};

export function draw(session, { address, receive }) {
  const { table, problem, questions } = session.reading;
  const isReady = session.question && hasTexts(session);
  const next = session.isFeedback
    ? ["themes", session.hasOwnCodes ? "Show the themes" : "Find the themes"]
    : ["report", "Write the report"];
  const go =
    isReady &&
    h("a.button.primary", { id: "go", href: address(next[0]), "data-first": "" }, next[1]);
  const warnings = new Set(questions.flatMap((question) => question.warnings));
  return [
    header(problem ? "What should be read?" : "Is this read right?", about(session), go),
    problem &&
      h(
        "p.warning",
        { id: "unclear" },
        problem.option === "topic"
          ? "This file holds several threads or topics."
          : sentence(problem.detail),
        " Choose below.",
      ),
    [...warnings].map((warning) => h("p.warning", {}, withControl(warning))),
    table?.columns.length > 0 ? preview(table) : session.question && firstTexts(session.question),
    settingsOf(session),
    session.isFeedback && resumption(receive),
  ];
}

function about(session) {
  const { questions } = session.reading;
  if (questions.length > 1)
    return `${counted(questions.length, "open question")}, each with themes of its own.`;
  if (!session.question) return null;
  const { documents, column } = session.question;
  return [
    counted(documents.length, session.noun),
    column && [" in the column “", own(column), "”"],
    ".",
  ];
}

/** The columns that are used come first, so that they are in view. */
function preview({ columns, rows }) {
  const rank = ({ field }) => (field ? Object.keys(FIELDS).indexOf(field) : Infinity);
  const shown = columns
    .map((column, index) => ({ ...column, index }))
    .sort((a, b) => rank(a) - rank(b) || 0);
  const cell = (tag, { field }, ...content) =>
    h(`${tag}.${field === "text" ? "read" : field ? "used" : "unused"}`, {}, ...content);
  const head = (column) =>
    cell(
      "th",
      column,
      h("span.role", {}, FIELDS[column.field] ?? "Other"),
      h("div", { dir: "auto" }, column.name),
    );
  const line = (row) =>
    h(
      "tr",
      {},
      shown.map((column) => cell("td", column, h("div", { dir: "auto" }, row[column.index]))),
    );
  const table = h(
    "table",
    { id: "preview" },
    h("thead", {}, h("tr", {}, shown.map(head))),
    h("tbody", {}, rows.map(line)),
  );
  return h(
    "div.card.scrolled",
    { tabIndex: 0, role: "region", "aria-label": "The first rows" },
    table,
  );
}

function firstTexts({ documents }) {
  const item = ({ id, title, author, text }) =>
    h(
      "li",
      {},
      h("b", {}, own(title ?? author ?? id)),
      h("div", { dir: "auto" }, text.slice(0, 300)),
    );
  return h("ul.card.firsts", {}, documents.slice(0, TEXTS_SHOWN).map(item));
}

function resumption(receive) {
  const input = h("input", {
    id: "returned",
    type: "file",
    multiple: true,
    hidden: true,
    onchange: onChoice(receive),
  });
  const button = h("button.link", { onclick: () => input.click() }, "choose them");
  return h(
    "p.hint",
    {},
    "To use codes or checked rows that you downloaded before, drop them on this page, or ",
    button,
    ".",
    input,
  );
}
