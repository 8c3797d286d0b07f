// One piece of work while it is open: what the user chose, and what the server made of it.
//
// The server keeps nothing for a client, so each request holds the files and all the choices. Each
// result is kept with what was `asked` for it, and is stale once that would be different.

import { post } from "./api.js";
import { apply, asArguments, sameName, withIds } from "./coding.js";
import facts from "./facts.js";
import { blobOf } from "./files.js";
import { notify } from "./status.js";
import { loadPart, loadWork, newId, savePart, saveWork } from "./storage.js";

const STEPS_TO_UNDO = 500;

const spelled = (...values) => JSON.stringify([facts.version, ...values]);

// Ids such as "row 2" stand for other texts wherever one of these differs.
const keyOf = (question) => JSON.stringify([question.topic, question.sheet, question.column]);

export class Session {
  /** `returned` are files of codes and rows that have yet to be taken in. */
  static async create(uploads, returned, reading) {
    const more =
      uploads.length > 1 && reading.returned.length < uploads.length
        ? ` and ${uploads.length - 1} more`
        : "";
    const work = {
      id: newId(),
      name: uploads[0].name + more,
      options: {},
      settings: {},
      choices: {},
      otherSheets: [],
    };
    Object.assign(work, {
      column: null,
      by: null,
      codings: new Map(),
      undo: [],
      redo: [],
      returned,
    });
    const session = new Session(work, uploads);
    await Promise.all([
      savePart(work.id, "uploads", uploads),
      session.keepReading(reading, session.readingAsked),
    ]);
    return session;
  }

  static async load(id) {
    const parts = ["uploads", "reading", "results"].map((name) => loadPart(id, name));
    const [work, uploads, reading, results] = await Promise.all([loadWork(id), ...parts]);
    return work && uploads && new Session(work, uploads, reading, results);
  }

  #texts = new WeakMap();
  onChange = () => {};

  /** For each question, `results` has the latest `counts`, and the themes that were `found`. */
  constructor(work, uploads, reading, results = new Map()) {
    Object.assign(this, { work, uploads, reading, results, report: null });
  }

  save() {
    this.work.saved = Date.now();
    return saveWork(this.work);
  }

  change(values) {
    Object.assign(this.work, values);
    this.save();
    this.onChange();
  }

  // What was read

  get readingAsked() {
    return spelled(this.work.options, this.work.settings.kind);
  }

  get isRead() {
    return this.reading?.asked === this.readingAsked;
  }

  async read(job, more = []) {
    const { options, settings, column } = this.work;
    const uploads = [...this.uploads, ...more];
    return (await post("read", { uploads, options, kind: settings.kind, column }, job)).results[0];
  }

  keepReading(reading, asked) {
    this.reading = { ...reading, asked };
    const { option, choices } = reading.problem ?? {};
    if (choices?.length) this.work.choices[option] = choices;
    return Promise.all([this.save(), savePart(this.work.id, "reading", this.reading)]);
  }

  /** Each sheet has its own columns, and keeps what was chosen for them. */
  chooseSheet(sheet) {
    const { options, otherSheets } = this.work;
    const sheets = new Map([
      ...otherSheets,
      [options["table.sheet"] ?? this.reading.table.sheet, options],
    ]);
    this.change({
      otherSheets: [...sheets],
      options: { ...sheets.get(sheet), "table.sheet": sheet },
    });
  }

  get question() {
    const questions = this.reading?.questions ?? [];
    return questions.find(({ column }) => column === this.work.column) ?? questions[0];
  }

  get isFeedback() {
    return ["reviews", "texts"].includes(this.question?.kind) && this.question.documents.length > 1;
  }

  get noun() {
    return (
      { reviews: "review", thread: "post", news: "article", conversation: "message" }[
        this.question.kind
      ] ?? "text"
    );
  }

  /** The question's texts, by their ids. */
  get texts() {
    const { question } = this;
    if (!this.#texts.has(question))
      this.#texts.set(question, new Map(question.documents.map((text) => [text.id, text])));
    return this.#texts.get(question);
  }

  get by() {
    return this.isFeedback && this.question.by.includes(this.work.by) ? this.work.by : null;
  }

  // Codes and checks

  /** Its `codes` are null until the first edit. */
  codingOf(question) {
    const { codings } = this.work;
    if (!codings.has(keyOf(question)))
      codings.set(keyOf(question), { codes: null, checks: new Map() });
    return codings.get(keyOf(question));
  }

  get hasOwnCodes() {
    return this.isFeedback && Boolean(this.codingOf(this.question).codes);
  }

  /** With the themes that were found as its codes, until the user has made them their own. */
  get coding() {
    const { codes, checks } = this.codingOf(this.question);
    return { codes: codes ?? this.#result.found ?? [], checks };
  }

  /** `label` ends the words "Undo the". */
  edit(label, patch, question = this.question) {
    const step = {
      label,
      key: keyOf(question),
      column: question.column,
      options: this.work.options,
      patch: apply(this.codingOf(question), patch),
    };
    notify(); // Its "Undo" was for the edit before.
    this.change({ undo: [...this.work.undo, step].slice(-STEPS_TO_UNDO), redo: [] });
  }

  /** Goes one step along "undo" or "redo", to the question that it is of, and gives its label. */
  travel(way) {
    const step = this.work[way].pop();
    if (!step) return null;
    const patch = apply(this.work.codings.get(step.key), step.patch);
    this.work[way === "undo" ? "redo" : "undo"].push({ ...step, patch });
    const isInView = this.reading.questions.some((question) => keyOf(question) === step.key);
    this.change({ column: step.column, options: isInView ? this.work.options : step.options });
    return step.label;
  }

  // Briefs

  /** What makes any earlier counts of this question worthless. */
  get basis() {
    return spelled(this.work.options, this.work.settings, this.question?.column);
  }

  get #result() {
    const result = this.results.get(keyOf(this.question));
    return result?.basis === this.basis ? result : {};
  }

  /** The latest, which an edit may have overtaken. */
  get counts() {
    return this.#result.counts;
  }

  get briefAsked() {
    return spelled(this.#arguments());
  }

  get isCounted() {
    if (this.hasOwnCodes)
      return !this.coding.codes.length || this.counts?.asked === this.briefAsked;
    return this.counts?.asked === this.briefAsked && Boolean(this.#result.found);
  }

  /** With codes, new themes are sought only on request. A removed one would come straight back. */
  #arguments(coding = this.hasOwnCodes && this.coding) {
    const { options, settings } = this.work;
    const values = { ...settings, options, column: this.question.column, by: this.by };
    return coding
      ? {
          ...values,
          ...asArguments(coding, this.texts),
          options: { ...options, "themes.new": false },
        }
      : values;
  }

  brief(values, job) {
    return post("brief", { uploads: this.uploads, ...this.#arguments(), ...values }, job);
  }

  /** The first count also gets the themes as codes, so that no edit has to wait for them. */
  async count(job) {
    const [{ basis, briefAsked: asked, hasOwnCodes }, key] = [this, keyOf(this.question)];
    let [{ found }, { codes }] = [this.#result, this.coding];
    const { results } = await this.brief(
      { sections: ["themes"], members: true, save_codes: !hasOwnCodes && !found },
      job,
    );
    const [
      {
        about,
        count,
        warnings,
        members,
        sections: [section],
      },
    ] = results;
    if (section.codes) found = codes = withIds(section.codes);
    // A found theme that is named like a column has another name as a code.
    const codeOf = ({ label }) =>
      [label, `${label} (theme)`].flatMap((name) => codes.filter((c) => sameName(c.name, name)))[0];
    const points = new Map(section.points.map((point) => [codeOf(point)?.id, point]));
    const counts = { ...section, asked, about, count, warnings, members, points };
    this.results.set(key, { basis, found, counts });
    savePart(this.work.id, "results", this.results);
  }

  /** "html", "xlsx", "rows" or "codes". */
  async file(to, job) {
    const isFound = to === "codes" && !this.hasOwnCodes && this.coding.codes.length;
    const { file } = await this.brief({ ...(isFound && this.#arguments(this.coding)), to }, job);
    return blobOf(file, to === "html" ? "text/html" : "application/octet-stream");
  }
}
