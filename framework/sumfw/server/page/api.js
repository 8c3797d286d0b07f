// Calls the HTTP API, and follows a job's progress.

import { field, h, openDialog } from "./dom.js";

/** An error for the user to read. If it `isFinal`, the same request would fail again. */
export class Problem extends Error {
  constructor({ detail, status }) {
    super(detail);
    this.isFinal = [403, 413, 422].includes(status);
  }
}

/** The last line of the reply: `results`, or a `file`. `job` is from `status.working`. */
export async function post(route, values, job) {
  const body = JSON.stringify({ ...values, progress: true });
  try {
    const reply = await send(route, body, job.signal);
    if (!reply.ok) {
      const { detail = `the server failed (${reply.status})` } = await reply
        .json()
        .catch(() => ({}));
      throw new Problem({ detail, status: reply.status });
    }
    for await (const line of linesOf(reply)) {
      if (line.detail) throw new Problem(line);
      if (!line.task) return line;
      job.report(line);
    }
  } catch (error) {
    if (error instanceof Problem || job.signal.aborted) throw error;
  }
  throw new Problem({ detail: "the server did not answer. Is it still running?" });
}

async function send(route, body, signal) {
  const token = sessionStorage.getItem("token");
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const reply = await fetch(`v1/${route}`, { method: "POST", headers, body, signal });
  if (reply.status !== 401) return reply;
  sessionStorage.setItem("token", await askForToken(Boolean(token)));
  return send(route, body, signal);
}

async function* linesOf(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = chunk.value.split("\n");
    for (const part of parts.slice(0, -1)) {
      yield JSON.parse(begun + part);
      begun = "";
    }
    begun += parts.at(-1);
  }
}

function askForToken(wasWrong) {
  return new Promise((resolve, reject) => {
    const input = h("input", {
      id: "token",
      type: "password",
      required: true,
      pattern: " *[!-~]+ *",
      autofocus: true,
    });
    const form = h(
      "form",
      { method: "dialog", onsubmit: () => resolve(input.value.trim()) },
      h(
        wasWrong ? "p.wrong" : "p",
        {},
        wasWrong ? "That is not the token." : "Whoever runs it can give you the token.",
      ),
      field("Token", input),
      h("div.actions", {}, h("button.primary", {}, "Go on")),
    );
    const refuse = () => reject(new Problem({ detail: "this server needs its token" }));
    openDialog("box", "This server is locked", form).addEventListener("close", refuse);
  });
}
