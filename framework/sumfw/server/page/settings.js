// The controls that correct how a file is read.

import { byId, field, h, own, select } from "./dom.js";
import facts from "./facts.js";
import { capital, sentence, splitName } from "./words.js";

const TEXTS = "table.text_column";
const CHAT_DATES = "whatsapp.dates";
const NONE = "-";
const KINDS = {
  reviews: "Reviews",
  texts: "Answers, other texts",
  thread: "A thread or an issue",
  news: "News articles",
  conversation: "A conversation",
};
const ORDERS = [
  ["", "As the dates show"],
  ["dmy", "Day first (31/12)"],
  ["mdy", "Month first (12/31)"],
];
const SCALES = ["1-5", "1-7", "0-10", "1-10", "0-100"];
const CHOICES = {
  topic: "Which one to read",
  "json.text_key": "Text to read",
  "jsonl.text_key": "Text to read",
};
// The control for each option that a warning can name.
const CONTROLS = { "table.dates": "order", [CHAT_DATES]: "order", "table.score": "rating" };

let showsMore = false;

export function settingsOf(session) {
  const { table } = session.reading;
  return h(
    "section.card",
    {},
    table?.columns.length > 0 && textColumns(session),
    h("div.fields", {}, controls(session)),
    more(session),
  );
}

/** False while the user has unticked every column. */
export const hasTexts = (session) => session.work.options[TEXTS] !== "";

/** A warning that names an option gets a way to its control instead. */
export function withControl(warning) {
  const [named, option] = warning.match(/ \(the option ([\w.]+) [^)]*\)/) ?? [""];
  const onclick = () => {
    byId("more").open = true;
    byId(CONTROLS[option])?.focus();
  };
  const isHere = option in CONTROLS && document.body.dataset.view === "file";
  return [
    sentence(warning.replace(named, "")),
    isHere && [" ", h("button.link", { onclick }, "Set it")],
  ];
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
    const names = columns
      .map((column) => column.name)
      .filter((other) => (other === name ? isOn : chosen.includes(other)));
    setOptions(session, { [TEXTS]: names.join("\n") });
  };
  const box = ({ name }, n) => {
    const input = h("input", {
      id: `text-${n}`,
      type: "checkbox",
      value: name,
      checked: chosen.includes(name),
    });
    input.onchange = () => toggle(name, input.checked);
    return h("label.chip", { title: name }, input, own(name));
  };
  const legend = h(
    "legend",
    {},
    "Text to read ",
    h("span.hint", {}, "Tick each open question, or the column of reviews."),
  );
  return h("fieldset", { id: "questions" }, legend, h("div.chips", {}, columns.map(box)));
}

const named = (values) => values.map((value) => [value, value]);

function controls(session) {
  const {
    reading: { table },
    work: { options, settings, choices },
    question,
  } = session;
  const option = (name) => (value) => setOptions(session, { [name]: value || null });
  const chooseSheet = (sheet) => sheet && session.chooseSheet(sheet);
  const kind = (value) => session.change({ settings: { ...settings, kind: value } });
  const unchosen = (value) => (value ? [] : [["", "Choose…"]]);
  const other = ([name, values]) => {
    const value = options[name] ?? "";
    return (
      !name.startsWith("table.") &&
      field(
        CHOICES[name] ?? capital(name),
        select(name, [...unchosen(value), ...named(values)], value, option(name)),
      )
    );
  };
  const sheet = options["table.sheet"] ?? table?.sheet ?? "";
  return [
    table?.sheets.length > 1 &&
      field(
        "Sheet",
        select("sheet", [...unchosen(sheet), ...named(table.sheets)], sheet, chooseSheet),
      ),
    Object.entries(choices).map(other),
    table && question && tableControls(session, option),
    question &&
      field(
        "Kind of texts",
        select("kind", Object.entries(KINDS), settings.kind ?? question.kind, kind),
      ),
    session.isFeedback && question.by.length > 0 && field("Compare by", segmentChoice(session)),
  ];
}

function tableControls(session, option) {
  const {
    reading: {
      table: { columns },
    },
    work: { options },
    question,
  } = session;
  const free = named(columns.filter(({ field }) => field !== "text").map(({ name }) => name));
  const taken = (field) =>
    options[`table.${field}`] ?? columns.find((column) => column.field === field)?.name ?? NONE;
  const column = (field) =>
    select(field, [[NONE, "None"], ...free], taken(field), option(`table.${field}`));
  const scale = options["table.scale"] ?? question.scale?.join("-");
  const scales = [...new Set([scale ?? "", ...SCALES])].map((value) => [
    value,
    value.replace(/(?<=\d)-/, " to "),
  ]);
  return [
    field("Rating", column("rating")),
    taken("rating") !== NONE &&
      field("From worst to best", select("scale", scales, scale ?? "", option("table.scale"))),
    field("Date", column("date")),
    taken("date") !== NONE && dateOrder(session, "table.dates"),
  ];
}

function dateOrder(session, name) {
  const choose = (value) => setOptions(session, { [name]: value || null });
  return field("Order in dates", select("order", ORDERS, session.work.options[name] ?? "", choose));
}

const hasChatDates = ({ work, question }) =>
  CHAT_DATES in work.options || question?.warnings.some((warning) => warning.includes(CHAT_DATES));

function segmentChoice(session) {
  const splits = session.question.by.map((by) => [by, splitName(by)]);
  return select("by", [["", "Nothing"], ...splits], session.by ?? "", (by) =>
    session.change({ by }),
  );
}

/** These change no reading. Drawing the view again would swallow the click that left the field. */
function more(session) {
  const { settings } = session.work;
  const set = (name, value) => {
    session.work.settings = { ...session.work.settings, [name]: value || undefined };
    session.save();
  };
  const languages = Object.entries(facts.languages).sort(([, a], [, b]) => a.localeCompare(b));
  const query = h("input", {
    id: "query",
    type: "text",
    dir: "auto",
    value: settings.query ?? "",
    oninput: () => set("query", query.value.trim()),
  });
  const sizes = [["", "The usual number"], ...named(["5", "10", "20", "30", "50"])];
  const models = [
    ["", "English, built in"],
    ["multilingual", "Many languages, slower"],
  ];
  const fields = [
    field("A question to focus on", query),
    field(
      "Language",
      select("language", [["", "Detect it"], ...languages], settings.language ?? "", (code) =>
        set("language", code),
      ),
    ),
    field(
      session.isFeedback ? "Themes to find" : "Points in a section",
      select("points", sizes, settings.points ?? "", (n) => set("points", Number(n))),
    ),
    facts.multilingual &&
      field(
        "Model",
        select("model", models, settings.representer ?? "", (name) => set("representer", name)),
      ),
    hasChatDates(session) && dateOrder(session, CHAT_DATES),
  ];
  const ontoggle = ({ target }) => (showsMore = target.open);
  return (
    session.question &&
    h(
      "details",
      { id: "more", open: showsMore, ontoggle },
      h("summary", {}, "More settings"),
      h("div.fields", {}, fields),
    )
  );
}
