// The dialog that hands out the report, the rows and the codes.

import { h, openDialog } from "./dom.js";
import { download } from "./files.js";
import { attempt, notify } from "./status.js";
import { quoted } from "./words.js";

const FILES = [
  {
    to: "html",
    ending: "report.html",
    name: "Report",
    about: "One page to send on or print. It holds the texts that it counts.",
  },
  {
    to: "xlsx",
    ending: "rows.xlsx",
    name: "Rows, for Excel",
    about: "Your own rows and columns, with a column for each theme, and your checks.",
  },
  { to: "rows", ending: "rows.csv", name: "Rows, as CSV", about: "The same, for other programs." },
  {
    to: "codes",
    ending: "codes.csv",
    name: "Codes",
    about:
      "Your themes with their examples. Drop it with next month's file to count the same things.",
  },
];

export function openDownloads(session) {
  const hasThemes = session.isFeedback && !(session.hasOwnCodes && !session.coding.codes.length);
  const stem = session.uploads[0].name.replace(/\.[^.]*$/, "");
  const { slug } = session.question;
  const save = ({ to, ending }) => {
    const name = [stem, !stem.includes(`-${slug}-`) && slug, ending].filter(Boolean).join("-");
    dialog.close();
    attempt("Making the file…", async (job) => {
      const isAtHand = to === "html" && session.report?.asked === session.briefAsked;
      download(isAtHand ? session.report.blob : await session.file(to, job), name);
      notify(`Downloaded ${name}.`);
    });
  };
  const button = (file, n) =>
    h(
      "button.file",
      { id: `save-${file.to}`, autofocus: !n, onclick: () => save(file) },
      h("b", {}, file.name),
      h("span.hint", {}, file.about),
    );
  const note =
    "Your work is kept in this browser. To go on elsewhere, download the rows and the codes, and drop both on this page.";
  const dialog = openDialog(
    "box",
    "Download",
    session.reading.questions.length > 1 &&
      h("p", {}, `For ${quoted(session.question.column)}. Each question has its own files.`),
    FILES.slice(0, hasThemes ? undefined : 1).map(button),
    hasThemes && h("p.hint", {}, note),
  );
}
