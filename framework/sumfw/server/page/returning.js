// Takes in files of codes and of rows that were downloaded before, to go on with their work.

import { replaced, sameName, withIds } from "./coding.js";
import { notify } from "./status.js";
import { counted, quoted } from "./words.js";

/** Gives the reasons why any of the files do not fit this session's texts. Then none is taken. */
export async function takeBack(session, files, job) {
  // The session's own files may be such files too, and of the same names.
  const isTaken = (name) => session.uploads.some((upload) => upload.name === name);
  const given = files.map((file) =>
    isTaken(file.name) ? { ...file, name: `new ${file.name}` } : file,
  );
  const { questions } = await session.read(job, given);
  const recordsOf = (question) =>
    question.returned.filter(({ file }) => given.some(({ name }) => name === file));
  const misfits = questions.flatMap(recordsOf).flatMap((record) => record.misfit ?? []);
  if (misfits.length) return misfits;
  for (const question of questions.filter((question) => recordsOf(question).length)) {
    await takeIn(session, question, recordsOf(question), job);
  }
  return [];
}

async function takeIn(session, question, records, job) {
  const coding = session.codingOf(question);
  const checked = Object.fromEntries(
    records.flatMap((record) => Object.entries(record.checked ?? {})),
  );
  const given = records.flatMap((record) => record.codes ?? []);
  const codes = given.length ? given : await codesFor(session, question, checked, job);
  if (!codes.length) return notify("No row in that file is marked as checked.");
  session.work.column = question.column;
  session.edit(
    "loading of codes and checks",
    replaced(coding, withIds(codes, coding.codes ?? []), checked),
    question,
  );
  const column = session.reading.questions.length > 1 ? ` for ${quoted(question.column)}` : "";
  notify(
    `Loaded ${counted(codes.length, "theme")} and ${counted(Object.keys(checked).length, "checked row")}${column}.`,
  );
}

/** Rows alone have only their themes' names. The server finds those themes again. */
async function codesFor(session, question, checked, job) {
  const names = [...new Set(Object.values(checked).flatMap(Object.keys))];
  const { codes } = session.codingOf(question);
  if (!names.length) return [];
  if (codes)
    return [
      ...codes,
      ...names
        .filter((name) => !codes.some((c) => sameName(c.name, name)))
        .map((name) => ({ name })),
    ];
  const options = { ...session.work.options, "themes.new": false };
  const { results } = await session.brief(
    { column: question.column, codes: null, by: null, checked, options, save_codes: true },
    job,
  );
  return results[0].sections[0].codes;
}
