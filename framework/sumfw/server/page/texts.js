// The texts behind a count, with the counted words marked, and a way to move each to another theme.

import { checked } from "./coding.js";
import { fill, h, openDialog, own } from "./dom.js";
import { counted, number } from "./words.js";

const AT_ONCE = 50;

/**
 * A text with its facts. `evidence` has offsets in characters, of which JavaScript counts some
 * twice.
 */
export function shown(text, evidence) {
  const marks = (headline) => evidence.filter((item) => Boolean(item.headline) === headline);
  const facts = [
    text.id,
    text.author,
    text.date?.slice(0, 10),
    text.rating !== undefined && `rated ${text.rating}`,
  ];
  return [
    text.title && h("p.headline", { dir: "auto" }, marked(text.title, marks(true))),
    h("p.words", { dir: "auto" }, marked(text.text, marks(false))),
    h(
      "p.hint",
      {},
      facts.filter(Boolean).flatMap((fact, n) => [n > 0 && " · ", own(fact)]),
    ),
  ];
}

function marked(text, spans) {
  const characters = [...text];
  const cut = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    parts.push(cut(done, Math.max(start, done)), h("mark", {}, cut(Math.max(start, done), end)));
    done = end;
  }
  return [...parts, cut(done)];
}

/**
 * `theme` is the one that counts these `ids`, if any does, and `part` says which of its texts they
 * are.
 */
export function openTexts(session, { name, part, ids, theme }) {
  const evidence = (id) => theme?.point.evidence.filter(({ document }) => document === id) ?? [];
  const list = h("div.list", {
    tabIndex: 0,
    role: "region",
    "aria-labelledby": "dialog-title",
    autofocus: true,
  });
  const card = (id) =>
    h(
      "article",
      { tabIndex: -1 },
      shown(session.texts.get(id), evidence(id)),
      mover(session, id, theme),
    );
  const addFrom = (first) => {
    const cards = ids.slice(first, first + AT_ONCE).map(card);
    const left = ids.length - first - cards.length;
    const more = h("button.more", {}, `Show more (${number(left)} left)`);
    more.onclick = () => {
      addFrom(first + AT_ONCE)[0].focus();
      more.remove();
    };
    list.append(...cards, ...(left ? [more] : []));
    return cards;
  };
  addFrom(0);
  openDialog(
    "drawer",
    [own(name), " ", h("span.hint", {}, part ?? counted(ids.length, session.noun))],
    list,
  );
}

/** A move is a check of that text for the two themes, so it holds whatever is edited later. */
function mover(session, id, from) {
  const place = h("div.mover");
  const show = (...content) => {
    fill(place, content);
    place.querySelector("button").focus();
  };
  const opener = () =>
    h("button.link.move", { onclick: choose }, from ? "Move…" : "Give it a theme…");
  const move = (to) => {
    const before = session.coding.checks.get(id);
    const answers = { ...(from && { [from.id]: false }), ...(to && { [to.id]: true }) };
    session.edit("move of a text", checked(session.coding, id, answers));
    const step = session.work.undo.at(-1);
    const back = () => {
      if (session.work.undo.at(-1) === step) session.travel("undo");
      else session.edit("move of a text", { codes: session.coding.codes, rows: [[id, before]] });
      show(opener());
    };
    const said = to ? ["Moved to “", own(to.name), "”."] : "Taken out of this theme.";
    show(h("span.moved", { role: "status" }, said), h("button.link", { onclick: back }, "Undo"));
  };
  const choose = () => {
    const targets = session.coding.codes.filter((code) => code.id !== from?.id);
    show(
      from && h("button.chip", { onclick: () => move(null) }, "Not this theme"),
      targets.map((code) => h("button.chip", { onclick: () => move(code) }, own(code.name))),
      h("button.link", { onclick: () => show(opener()) }, "Cancel"),
    );
  };
  place.append(opener());
  return place;
}
