// Asks the server for whatever the view in hand lacks, one request at a time.
//
// Edits that are made meanwhile go into the next request, so quick checking does not pile them up.

import { takeBack } from "./returning.js";
import { clearProblem, showProblem, wasCancelled, working } from "./status.js";

// The request under way: its session, the basis that it was made on, and its job.
let current = null;
let wanted = null;
let withdrawFailure = null;

/**
 * `needs` is "reading", "counts" or "report". `arrived` is called with each of those that comes.
 */
export async function sync(session, needs, arrived) {
  wanted = session && { session, needs, arrived };
  if (current) {
    if (current.session !== session || current.basis !== session.basis) current.drop();
    return;
  }
  for (let step; wanted && (step = nextStep(wanted.session, wanted.needs));) {
    if (!(await run(wanted.session, step))) break;
  }
}

function nextStep(session, needs) {
  if (!session.isRead) return { gives: "reading", title: "Opening the file…", act: read };
  if (!session.question) return null;
  if (session.work.returned.length && session.isFeedback)
    return { gives: "reading", title: "Loading your themes…", act: resume };
  if (needs === "counts" && session.isFeedback && !session.isCounted) {
    const title = session.counts || session.hasOwnCodes ? "Counting…" : "Finding the themes…";
    return { gives: "counts", title, act: (session, job) => session.count(job) };
  }
  if (needs === "report" && session.report?.asked !== session.briefAsked) {
    return { gives: "report", title: "Writing the report…", act: report };
  }
  return null;
}

/** Whether to go on. After a failure, that is for the user to say. */
async function run(session, { gives, title, act }) {
  let isDropped = false;
  try {
    await working(title, (job) => {
      const drop = () => {
        isDropped = true;
        job.abort();
      };
      current = { session, basis: session.basis, drop };
      return act(session, job);
    });
  } catch (error) {
    if (!isDropped) withdrawFailure = offerRetry(error);
    return isDropped;
  } finally {
    current = null;
  }
  withdrawFailure?.();
  if (wanted?.session === session) wanted.arrived(gives);
  return true;
}

function offerRetry(error) {
  const retry = () => {
    clearProblem();
    if (wanted) sync(wanted.session, wanted.needs, wanted.arrived);
  };
  return wasCancelled(error)
    ? showProblem("Stopped. Nothing of your work is lost", ["Start again", retry])
    : showProblem(error.message, ["Try again", retry]);
}

async function read(session, job) {
  const asked = session.readingAsked;
  await session.keepReading(await session.read(job), asked);
}

/** Where the rows are those of another file, such as last month's, the codes still serve. */
async function resume(session, job) {
  const files = session.work.returned;
  const [misfit] = await takeBack(session, files, job);
  const others = files.filter(({ name }) => !misfit?.includes(`${name}: `));
  session.change({ returned: misfit && others.length < files.length ? others : [] });
  if (misfit) showProblem(misfit);
}

async function report(session, job) {
  const asked = session.briefAsked;
  session.report = { asked, blob: await session.file("html", job) };
}
