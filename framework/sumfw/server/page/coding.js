// The user's codes and checks, and the edits that can be made of them.
//
// A coding has `codes`, each with an id that outlasts its name, and `checks`: a Map from a text's
// id to { a code's id: whether the text has it }. An edit changes nothing itself. It gives a patch,
// with the new `codes` and the `rows` of checks that differ.

import { newId } from "./storage.js";

export const tidy = (name) => name.trim().replace(/\s+/g, " ");

export const sameName = (a, b) => tidy(a).toLowerCase() === tidy(b).toLowerCase();

const union = (...lists) => [...new Set(lists.flat().filter(Boolean))];

/** Codes from the server or a file. One that has the name of a `known` code is that code. */
export function withIds(given, known = []) {
  const codes = [];
  for (const { name, description = "", examples = [] } of given) {
    const twin = codes.find((code) => sameName(code.name, name));
    const id = known.find((code) => sameName(code.name, name))?.id ?? newId();
    if (twin) twin.examples = union(twin.examples, examples);
    else codes.push({ id, name, description, examples });
  }
  return codes;
}

export const added = ({ codes }, more) => ({ codes: [...codes, ...withIds(more)] });

export const removed = ({ codes }, id) => ({ codes: codes.filter((code) => code.id !== id) });

/**
 * A name is part of what texts are compared with. So that the count stays, the old one goes on
 * describing it.
 */
export function changed({ codes }, id, values) {
  const edit = (code) => {
    const keepsName = code.examples.length > 0 && !sameName(code.name, values.name);
    return {
      ...code,
      ...values,
      description: union(values.description.split("; "), keepsName && code.name).join("; "),
    };
  };
  return { codes: codes.map((code) => (code.id === id ? edit(code) : code)) };
}

/** A text has the merged code if it had either. It lacks it only if both were checked. */
export function merged({ codes, checks }, id, intoId) {
  const [gone, kept] = [id, intoId].map((id) => codes.find((code) => code.id === id));
  const whole = {
    ...kept,
    description: union(kept.description, gone.name, gone.description).join("; "),
    examples: union(
      ...[kept, gone].map((code) => (code.examples.length ? code.examples : code.name)),
    ),
  };
  const rows = [...checks].map(([text, { [id]: a, [intoId]: b, ...others }]) => {
    const isKnown = a || b || (a === false && b === false);
    return [text, isKnown ? { ...others, [intoId]: Boolean(a || b) } : others];
  });
  return {
    codes: codes.filter((code) => code !== gone).map((code) => (code === kept ? whole : code)),
    rows,
  };
}

export const checked = ({ codes, checks }, text, answers) => ({
  codes,
  rows: [[text, { ...checks.get(text), ...answers }]],
});

/** `named` gives each text's checks by the codes' names, as a file of rows does. */
export function replaced({ checks }, codes, named) {
  const idOf = (name) => codes.find((code) => sameName(code.name, name))?.id;
  const rows = Object.entries(named).map(([text, answers]) => {
    const known = Object.entries(answers).filter(([name]) => idOf(name));
    return [
      text,
      { ...checks.get(text), ...Object.fromEntries(known.map(([name, has]) => [idOf(name), has])) },
    ];
  });
  return { codes, rows };
}

/** Changes the coding, and gives the patch that changes it back. */
export function apply(coding, { codes, rows = [] }) {
  const back = { codes: coding.codes, rows: rows.map(([text]) => [text, coding.checks.get(text)]) };
  coding.codes = codes;
  for (const [text, answers] of rows) {
    if (answers) coding.checks.set(text, answers);
    else coding.checks.delete(text);
  }
  return back;
}

export const isChecked = ({ codes, checks }, text) =>
  checks.has(text) && codes.every(({ id }) => id in checks.get(text));

/** As the API takes it. Only the codes that were checked in a row are named for it. */
export function asArguments({ codes, checks }, texts) {
  const named = (answers) =>
    codes.filter(({ id }) => id in answers).map(({ id, name }) => [name, answers[id]]);
  const rows = [...checks].filter(([text, answers]) => texts.has(text) && named(answers).length);
  return {
    codes: codes.map(({ name, description, examples }) => ({ name, description, examples })),
    checked: Object.fromEntries(
      rows.map(([text, answers]) => [text, Object.fromEntries(named(answers))]),
    ),
  };
}
