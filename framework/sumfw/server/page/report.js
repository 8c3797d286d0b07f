// The view "Report": the stand-alone page, just as it downloads.

import { h } from "./dom.js";
import { onDrop } from "./files.js";

export const title = "Report";
export const needs = "report";

let address = null;

export function draw(session, { receive }) {
  if (session.report?.asked !== session.briefAsked) return null;
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(session.report.blob);
  // A sandbox would break the report's links to its own parts. Its policy runs only its own script.
  const frame = h("iframe", { id: "report", title: "The report", src: address, "data-first": "" });
  frame.onload = () => {
    onDrop(frame.contentWindow, receive);
    if (document.activeElement === frame) frame.contentWindow.focus();
  };
  return frame;
}
