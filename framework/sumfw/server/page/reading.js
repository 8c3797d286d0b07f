// The view "File": the first rows, what each column was taken for, and the controls that correct it.

import { byId, field, h, heading, own, select } from "./dom.js";
import facts from "./facts.js";
import { onChoice } from "./files.js";
import { capital, counted, sentence, splitName } from "./words.js";

export const title = "File";
export const needs = "reading";

const TEXTS = "table.text_column";
const NONE = "-";
const TEXTS_SHOWN = 5;
const FIELDS = { text: "Text to read", rating: "Rating", date: "Date", title: "Title", author: "Author", id: "Id", votes: "Votes", url: "Link" };
const KINDS = { reviews: "Reviews", texts: "Survey answers or other texts", thread: "A thread or an issue", news: "News articles", conversation: "A conversation" };
const ORDERS = [["", "As the dates show"], ["dmy", "Day first (31/12)"], ["mdy", "Month first (12/31)"]];
const SCALES = ["1-5", "1-7", "0-10", "1-10", "0-100"];
const CHOICES = { topic: "Which one to read", "json.text_key": "Text to read", "jsonl.text_key": "Text to read" };
// The control for each option that a warning can name.
const CONTROLS = { "table.dates": "order", "whatsapp.dates": "order", "table.score": "rating" };

let showsMore = false;

export function draw(session, { address, receive }) {
  const { table, problem, questions } = session.reading;
  const isReady = session.question && session.work.options[TEXTS] !== "";
  const next = session.isFeedback ? ["themes", session.hasOwnCodes ? "Show the themes" : "Find the themes"] : ["report", "Write the report"];
  const go = isReady && h("a.button.primary", { id: "go", href: address(next[0]), "data-first": "" }, next[1]);
  const warnings = new Set(questions.flatMap((question) => question.warnings));
  return [
    h("header.page", {}, h("div", {}, heading(problem ? "Please help to read this file" : "Is this read right?"), h("p.lead", {}, about(session))), go),
    problem && h("p.warning", { id: "unclear" }, sentence(problem.detail), " Choose below."),
    [...warnings].map((warning) => h("p.warning", {}, withControl(warning))),
    table?.columns.length > 0 ? preview(table) : session.question && firstTexts(session.question),
    h("section.card", {}, table?.columns.length > 0 && textColumns(session), h("div.fields", {}, controls(session)), more(session)),
    session.isFeedback && resumption(receive),
  ];
}

function about(session) {
  const { questions } = session.reading;
  if (questions.length > 1) return `${counted(questions.length, "open question")}, each with themes of its own.`;
  if (!session.question) return "Say what holds the words that people wrote.";
  const { documents, column } = session.question;
  return [counted(documents.length, session.noun), column && [" in the column “", own(column), "”"], "."];
}

/** A warning that names an option gets a way to its control instead. */
export function withControl(warning) {
  const [named, option] = warning.match(/ \(the option ([\w.]+) [^)]*\)/) ?? [""];
  const onclick = () => {
    byId("more").open = true;
    byId(CONTROLS[option])?.focus();
  };
  const isHere = option in CONTROLS && document.body.dataset.view === "file";
  return [sentence(warning.replace(named, "")), isHere && [" ", h("button.link", { onclick }, "Set it")]];
}

/** The columns that are used come first, so that they are in view. */
function preview({ columns, rows }) {
  const rank = ({ field }) => (field ? Object.keys(FIELDS).indexOf(field) : Infinity);
  const shown = columns.map((column, index) => ({ ...column, index })).sort((a, b) => rank(a) - rank(b) || 0);
  const cell = (tag, { field }, ...content) => h(`${tag}.${field === "text" ? "read" : field ? "used" : "unused"}`, {}, ...content);
  const head = (column) => cell("th", column, h("span.role", {}, FIELDS[column.field] ?? "Other"), h("div", { dir: "auto" }, column.name));
  const line = (row) => h("tr", {}, shown.map((column) => cell("td", column, h("div", { dir: "auto" }, row[column.index]))));
  const table = h("table", { id: "preview" }, h("thead", {}, h("tr", {}, shown.map(head))), h("tbody", {}, rows.map(line)));
  return h("div.card.scrolled", { tabIndex: 0, role: "region", "aria-label": "The first rows" }, table);
}

function firstTexts({ documents }) {
  const item = ({ id, title, author, text }) => h("li", {}, h("b", {}, own(title ?? author ?? id)), h("div", { dir: "auto" }, text.slice(0, 300)));
  return h("ul.card.firsts", {}, documents.slice(0, TEXTS_SHOWN).map(item));
}

function setOptions(session, values) {
  const options = Object.entries({ ...session.work.options, ...values });
  session.change({ options: Object.fromEntries(options.filter(([, value]) => value !== null)) });
}

function textColumns(session) {
  const { columns } = session.reading.table;
  const read = columns.filter(({ field }) => field === "text").map(({ name }) => name);
  const chosen = session.work.options[TEXTS]?.split("\n") ?? read;
  const toggle = (name, isOn) => {
    const names = columns.map((column) => column.name).filter((other) => (other === name ? isOn : chosen.includes(other)));
    setOptions(session, { [TEXTS]: names.join("\n") });
  };
  const box = ({ name }, n) => {
    const input = h("input", { id: `text-${n}`, type: "checkbox", value: name, checked: chosen.includes(name) });
    input.onchange = () => toggle(name, input.checked);
    return h("label.chip", { title: name }, input, own(name));
  };
  const legend = h("legend", {}, "Text to read ", h("span.hint", {}, "Tick each open question, or the column of reviews."));
  return h("fieldset", { id: "questions" }, legend, h("div.chips", {}, columns.map(box)));
}

const named = (values) => values.map((value) => [value, value]);

function controls(session) {
  const { reading: { table }, work: { options, settings, choices }, question } = session;
  const option = (name) => (value) => setOptions(session, { [name]: value || null });
  const chooseSheet = (sheet) => session.change({ options: sheet ? { "table.sheet": sheet } : {} });
  const kind = (value) => session.change({ settings: { ...settings, kind: value } });
  const unchosen = (value) => (value ? [] : [["", "Choose…"]]);
  const other = ([name, values]) => {
    const value = options[name] ?? "";
    return !name.startsWith("table.") && field(CHOICES[name] ?? capital(name), select(name, [...unchosen(value), ...named(values)], value, option(name)));
  };
  const sheet = options["table.sheet"] ?? table?.sheet ?? "";
  return [
    table?.sheets.length > 1 && field("Sheet", select("sheet", [...unchosen(sheet), ...named(table.sheets)], sheet, chooseSheet)),
    Object.entries(choices).map(other),
    table && question && tableControls(session, option),
    question && field("Kind of texts", select("kind", Object.entries(KINDS), settings.kind ?? question.kind, kind)),
    session.isFeedback && field("Compare by", segmentChoice(session)),
  ];
}

function tableControls(session, option) {
  const { reading: { table: { columns } }, work: { options }, question } = session;
  const free = named(columns.filter(({ field }) => field !== "text").map(({ name }) => name));
  const taken = (field) => options[`table.${field}`] ?? columns.find((column) => column.field === field)?.name ?? NONE;
  const column = (field) => select(field, [[NONE, "None"], ...free], taken(field), option(`table.${field}`));
  const scale = options["table.scale"] ?? question.scale?.join("-");
  const scales = [...new Set([scale ?? "", ...SCALES])].map((value) => [value, value.replace(/(?<=\d)-/, " to ")]);
  return [
    field("Rating", column("rating")),
    taken("rating") !== NONE && field("From worst to best", select("scale", scales, scale ?? "", option("table.scale"))),
    field("Date", column("date")),
    taken("date") !== NONE && dateOrder(session, "table.dates"),
  ];
}

function dateOrder(session, name) {
  const choose = (value) => setOptions(session, { [name]: value || null });
  return field("Order in dates", select("order", ORDERS, session.work.options[name] ?? "", choose));
}

function segmentChoice(session) {
  const splits = session.question.by.map((by) => [by, splitName(by)]);
  return select("by", [["", "Nothing"], ...splits], session.by ?? "", (by) => session.change({ by }));
}

/** These change no reading. Drawing the view again would swallow the click that left the field. */
function more(session) {
  const { settings } = session.work;
  const set = (name, value) => {
    session.work.settings = { ...session.work.settings, [name]: value || undefined };
    session.save();
  };
  const languages = Object.entries(facts.languages).sort(([, a], [, b]) => a.localeCompare(b));
  const query = h("input", { id: "query", type: "text", dir: "auto", value: settings.query ?? "", oninput: () => set("query", query.value.trim()) });
  const sizes = [["", "The usual number"], ...named(["5", "10", "20", "30", "50"])];
  const models = [["", "English, built in"], ["multilingual", "Many languages, slower"]];
  const fields = [
    field("A question to focus on", query),
    field("Language", select("language", [["", "Detect it"], ...languages], settings.language ?? "", (code) => set("language", code))),
    field(session.isFeedback ? "Themes to find" : "Points in a section", select("points", sizes, settings.points ?? "", (n) => set("points", Number(n)))),
    facts.multilingual && field("Model", select("model", models, settings.representer ?? "", (name) => set("representer", name))),
    session.question?.kind === "conversation" && !session.reading.table && dateOrder(session, "whatsapp.dates"),
  ];
  const ontoggle = ({ target }) => (showsMore = target.open);
  return session.question && h("details", { id: "more", open: showsMore, ontoggle }, h("summary", {}, "More settings"), h("div.fields", {}, fields));
}

function resumption(receive) {
  const input = h("input", { id: "returned", type: "file", multiple: true, hidden: true, onchange: onChoice(receive) });
  const button = h("button.link", { onclick: () => input.click() }, "choose them");
  return h("p.hint", {}, "To use codes or checked rows that you downloaded before, drop them on this page, or ", button, ".", input);
}
