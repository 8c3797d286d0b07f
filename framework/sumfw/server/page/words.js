// Numbers and messages, in the words of the page.

export const number = (count) => count.toLocaleString("en");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// They round as the report does.
const percents = [0, 1].map(
  (n) =>
    new Intl.NumberFormat("en", {
      style: "percent",
      minimumFractionDigits: n,
      roundingMode: "halfEven",
    }),
);

export const share = (count, total) => percents[total < 200 ? 0 : 1].format(count / (total || 1));

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name within a sentence. The marks keep one that runs from right to left in its place. */
export const quoted = (name) => `“\u2068${name}\u2069”`;

const PERIODS = ["week", "month", "quarter", "year"];

export function splitName(by) {
  if (by === "nps") return "NPS group";
  return PERIODS.includes(by) ? capital(by) : by;
}

/** The server's message as a sentence. What only its operator can do is said to be theirs. */
export function sentence(message) {
  const plain = message
    .replace(/ \(--[a-z-]+\)$/, ". Whoever runs this server can change that")
    .replace(" or name its encoding", "")
    .replace(
      /pip install '[^']*'[^;]*/,
      "whoever runs this server must add the model for other languages",
    );
  const opensWithFile = /^(?!left out )[^:]*\.\w{1,5}:|^\S+\.\w{1,5} /.test(plain);
  return (opensWithFile ? plain : capital(plain)) + (/[.?!]$/.test(plain) ? "" : ".");
}
