// The view "Check rows": one row at a time, in the order that makes the checked ones a random
// sample.

import { bar, figures, ranked, themesOf } from "./bars.js";
import { checked, isChecked } from "./coding.js";
import { byId, fill, h, header, own } from "./dom.js";
import facts from "./facts.js";
import { shown } from "./texts.js";
import { counted, number, quoted } from "./words.js";

export const title = "Check rows";
export const needs = "counts";

const KEYS = [..."1234567890abcdefghijklmnopqrstuvwxyz"];

let back = { question: null, place: null }; // The earlier row that the user has gone back to.
let isProposed = false; // Whether the row on show has had proposals for all its themes.

export function draw(session, { address }) {
  if (!session.counts && !session.isCounted) return null;
  const themes = themesOf(session);
  const top = header(title, "Rows come at random. Tick the themes that each one raises.");
  if (!themes.length)
    return [
      top,
      h(
        "section.card",
        {},
        h(
          "p",
          {},
          "There is nothing to check yet. ",
          h("a", { href: address("themes") }, "Add a theme"),
          " first.",
        ),
      ),
    ];
  const order = session.question.check_order;
  const { coding } = session;
  const open = order.findIndex((id) => !isChecked(coding, id));
  const done = open < 0 ? order.length : open;
  const place = back.question === session.question && back.place < done ? back.place : done;
  const go = (place) => (back = { question: place < done ? session.question : null, place });
  const aside = h("aside.card", { id: "estimates" }, estimates(session));
  return [
    top,
    again(session, order[done]),
    h(
      "div.checking",
      {},
      h("section.card", {}, tally(done, order.length), row(session, themes, place, go)),
      aside,
    ),
  ];
}

/** New counts must not change the ticks of the row that is being read. */
export function recounted(session) {
  if (!isProposed && session.isCounted) session.onChange();
  else fill(byId("estimates"), estimates(session));
}

/** The tally starts anew with an added theme, which must not look like lost work. */
function again({ coding: { codes, checks } }, next) {
  const known = checks.get(next) ?? {};
  const lacking = codes.filter(({ id }) => !(id in known)).map(({ name }) => quoted(name));
  const words = `Your checks are kept. Rows come again until they are checked for ${lacking.join(", ")} too.`;
  // A text that was moved is checked for two themes at most.
  const wasChecked = Object.keys(known).length > 2 || lacking.length === 1;
  return lacking.length < codes.length && wasChecked && h("p.warning", { id: "again" }, words);
}

function tally(done, total) {
  const needed = Math.min(facts.fewestDrawn, total);
  const words =
    done < needed ? `${number(needed - done)} more for the first estimate` : `of ${number(total)}`;
  const progress = h("progress", {
    value: done,
    max: done < needed ? needed : total,
    "aria-labelledby": "tally",
  });
  return h(
    "div.tally",
    {},
    h(
      "p",
      { id: "tally" },
      h("b", {}, `${counted(done, "row")} checked`),
      " ",
      h("span.hint", {}, words),
    ),
    progress,
  );
}

function row(session, themes, place, go) {
  const id = session.question.check_order[place];
  const previous = h(
    "button",
    { id: "previous", type: "button", disabled: !place },
    "Previous ",
    h("kbd", { "aria-hidden": true }, "←"),
  );
  previous.onclick = () => {
    go(place - 1);
    session.onChange();
    byId("row").focus();
  };
  isProposed = id === undefined || themes.every(({ point }) => point);
  if (id === undefined)
    return h(
      "div",
      { id: "row", tabIndex: -1 },
      h("p.finished", {}, "Every row is checked, so the counts are exact."),
      previous,
    );
  if (!isProposed)
    return h(
      "p.finished",
      { id: "row", tabIndex: -1, "data-first": "" },
      "One moment: the new themes are being counted.",
    );
  const known = session.coding.checks.get(id) ?? {};
  const boxes = themes.map((theme) =>
    h("input", {
      type: "checkbox",
      checked: known[theme.id] ?? theme.point.documents.includes(id),
    }),
  );
  const evidence = themes.flatMap(({ point }, n) =>
    boxes[n].checked ? point.evidence.filter(({ document }) => document === id) : [],
  );
  const onsubmit = (event) => {
    event.preventDefault();
    go(place + 1);
    session.edit(
      "check of a row",
      checked(
        session.coding,
        id,
        Object.fromEntries(themes.map((theme, n) => [theme.id, boxes[n].checked])),
      ),
    );
    byId("row").focus();
  };
  // Or the button would stand over the last themes, and they would be accepted unseen.
  const onfocus = () => byId("check").scrollIntoView({ block: "nearest" });
  const choice = (theme, n) =>
    h(
      "label.tick",
      { title: theme.description },
      boxes[n],
      own(theme.name),
      KEYS[n] && h("kbd", { "aria-hidden": true }, KEYS[n]),
    );
  return h(
    "form",
    { id: "check", onsubmit },
    h(
      "div",
      {
        id: "row",
        tabIndex: 0,
        role: "group",
        "aria-label": "The row to check",
        "data-first": "",
        onfocus,
      },
      shown(session.texts.get(id), evidence),
    ),
    h("fieldset.ticks", { "aria-label": "Its themes" }, themes.map(choice)),
    h(
      "div.actions",
      {},
      h("button.primary", { id: "accept" }, "Accept ", h("kbd", { "aria-hidden": true }, "Enter")),
      previous,
    ),
  );
}

function estimates(session) {
  const themes = ranked(themesOf(session));
  const hasAny = themes.some(({ point }) => point?.estimate);
  const item = (theme) =>
    h(
      "li",
      {},
      own(theme.name),
      h("span.size", {}, figures(theme.point, session.counts?.count)),
      bar(theme),
    );
  const note = hasAny
    ? "The line on a bar is its 95% interval. It narrows as you go on."
    : `Not corrected until ${Math.min(facts.fewestDrawn, session.texts.size)} rows are checked.`;
  return [
    h("h2", {}, hasAny ? "Corrected counts" : "Counts"),
    h("p.hint", {}, note),
    h("ol.compact", {}, themes.map(item)),
  ];
}

addEventListener("keydown", (event) => {
  const form = byId("check");
  if (
    !form ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.target.closest("dialog, select")
  )
    return;
  const box = form.querySelectorAll("input")[KEYS.indexOf(event.key.toLowerCase())];
  const accepts = event.key === "Enter" && !event.target.closest("a, button");
  const target = accepts ? byId("accept") : event.key === "ArrowLeft" ? byId("previous") : box;
  if (!target) return;
  event.preventDefault();
  if (!event.repeat) target.click(); // A key that is held down must not accept rows unread.
});
