// The dialogs that add, rename, merge and remove themes.

import { added, changed, merged, removed, sameName, tidy } from "./coding.js";
import { field, h, openDialog, own, select } from "./dom.js";
import facts from "./facts.js";
import { attempt, notify } from "./status.js";
import { counted, quoted } from "./words.js";

const MOST_SUGGESTED = 8;

/** Without a `theme`, it makes a new one. */
export function openEditor(session, theme, undo) {
  const others = session.coding.codes.filter(({ id }) => id !== theme?.id);
  const finish = (label, message, patch) => {
    const shift = session.hasOwnCodes
      ? ""
      : " Themes are now counted by their examples, so numbers can shift a little.";
    dialog.close();
    session.edit(label, patch);
    notify(message + shift, undo);
  };
  const merge = (into) =>
    finish(
      `merge of ${quoted(theme.name)}`,
      `Merged ${quoted(theme.name)} into ${quoted(into.name)}.`,
      merged(session.coding, theme.id, into.id),
    );
  const remove = () =>
    finish(
      `removal of ${quoted(theme.name)}`,
      `Removed ${quoted(theme.name)}.`,
      removed(session.coding, theme.id),
    );
  const save = (values) => {
    const twin = others.find(({ name }) => sameName(name, values.name));
    if (twin) merge(twin);
    else if (theme)
      finish(
        `edit of ${quoted(theme.name)}`,
        `Saved ${quoted(values.name)}.`,
        changed(session.coding, theme.id, values),
      );
    else
      finish(
        `addition of ${quoted(values.name)}`,
        `Added ${quoted(values.name)}.`,
        added(session.coding, [values]),
      );
  };
  const fault = (name) => faultOf(name, session.question.taken, theme ? [] : others);
  const removal =
    theme && h("button.danger", { id: "remove", type: "button", onclick: remove }, "Remove");
  const title = theme ? ["Edit “", own(theme.name), "”"] : "Add a theme";
  const dialog = openDialog(
    "box",
    title,
    form(theme, fault, save, removal),
    theme && others.length > 0 && merger(others, merge),
  );
}

function faultOf(name, columns, codes) {
  if (!name) return "Give the theme a name.";
  if (columns.some((column) => sameName(column, name)))
    return "A column of your rows has this name. Choose another.";
  if (codes.some((code) => sameName(code.name, name)))
    return "There is a theme of this name already.";
  return codes.length >= facts.mostCodes ? `The limit is ${facts.mostCodes} themes.` : "";
}

function form(theme, fault, save, removal) {
  const text = (id, value, more) =>
    h("input", { id, type: "text", dir: "auto", autocomplete: "off", value: value ?? "", ...more });
  const name = text("theme-name", theme?.name, {
    maxLength: facts.longestName,
    autofocus: true,
    onfocus: () => name.select(),
  });
  const description = text("theme-description", theme?.description);
  const examples = h("textarea", {
    id: "theme-examples",
    dir: "auto",
    rows: 4,
    value: theme?.examples.map(tidy).join("\n") ?? "",
  });
  const wrong = h("p.wrong", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    wrong.textContent = fault(tidy(name.value));
    if (wrong.textContent) return name.focus();
    save({
      name: tidy(name.value),
      description: tidy(description.value),
      examples: examples.value.split("\n").map(tidy).filter(Boolean),
    });
  };
  const optional = (label, hint) => [label, " ", h("span.hint", {}, hint)];
  return h(
    "form",
    { onsubmit },
    field("Name", name),
    wrong,
    field(optional("What belongs to it", "optional"), description),
    field(optional("Examples", "one a line; a few make the count much surer"), examples),
    h("div.actions", {}, h("button.primary", { id: "save" }, theme ? "Save" : "Add"), removal),
  );
}

function merger(others, merge) {
  const into = select(
    "into",
    [["", "Choose a theme…"], ...others.map(({ id, name }) => [id, name])],
    "",
  );
  into.required = true;
  const onsubmit = (event) => {
    event.preventDefault();
    merge(others.find(({ id }) => id === into.value));
  };
  return h(
    "form.merger",
    { onsubmit },
    field("Or merge it into", into),
    h("button", { id: "merge" }, "Merge"),
  );
}

/** Looks among the texts that have no theme, and lets the user choose from what is found. */
export function findMore(session, undo) {
  const { options } = session.work;
  const {
    basis,
    coding: { codes: known },
  } = session;
  return attempt("Looking for more themes…", async (job) => {
    const { results } = await session.brief(
      { options, by: null, points: MOST_SUGGESTED, save_codes: true },
      job,
    );
    if (session.basis !== basis || !location.hash.includes(session.work.id)) return;
    const { points, codes } = results[0].sections[0];
    const found = points.map((point, n) => ({ point, code: codes[n] })).slice(known.length);
    const fresh = found.filter(
      ({ code }) => !session.coding.codes.some(({ name }) => sameName(name, code.name)),
    );
    if (fresh.length) offer(session, fresh.slice(0, facts.mostCodes - known.length), undo);
    else notify("No further theme stands out among the other texts.");
  });
}

function offer(session, found, undo) {
  const boxes = found.map(() => h("input", { type: "checkbox" }));
  const line = ({ point, code }, n) => {
    const size = h("span.hint", {}, ` ${counted(point.documents.length, session.noun)}`);
    return h(
      "label.offer",
      {},
      boxes[n],
      h(
        "span",
        {},
        h("b", {}, own(code.name)),
        size,
        h("q", { dir: "auto" }, point.quotes[0].text),
      ),
    );
  };
  const onsubmit = () => {
    const codes = found.filter((_, n) => boxes[n].checked).map(({ code }) => code);
    if (!codes.length) return;
    session.edit(`addition of ${counted(codes.length, "theme")}`, added(session.coding, codes));
    notify(`Added ${counted(codes.length, "theme")}.`, undo);
  };
  const add = h("div.actions", {}, h("button.primary", { id: "save" }, "Add the ticked themes"));
  openDialog(
    "box",
    "Themes among the other texts",
    h("form", { method: "dialog", onsubmit }, found.map(line), add),
  );
  boxes[0]?.focus();
}
