"""How long a large brief's page takes to write, and in Chromium to open and to answer a click."""

import random
import sys
import time
from dataclasses import replace
from importlib.resources import files

import synthetic
from common import ROOT, table

import sumfw

SIZES = 1000, 10_000
_LOADED = "return performance.getEntriesByType('navigation')[0].loadEventEnd"
# The time ends after the frame that shows the list.
_OPEN_THE_LONGEST_LIST = """
    const done = arguments[0], counts = [...document.querySelectorAll(".chart button")];
    const size = (count) => +count.textContent.replaceAll(",", "");
    const longest = counts.reduce((a, b) => (size(a) >= size(b) ? a : b));
    const start = performance.now();
    longest.click();
    requestAnimationFrame(() =>
        setTimeout(() => done([size(longest), performance.now() - start])));
"""


def reviews(count):
    """The example's reviews over and over, each with a sentence of its own."""
    rng = random.Random(0)
    example = next(sumfw.read(str(files("sumfw") / "examples" / "reviews.json"))).documents
    for number, own in enumerate(synthetic.sentences(count)):
        review = rng.choice(example)
        yield replace(review, id=f"r{number}", text=f"{review.text} {own}")


def page(folder):
    sys.path.append(str(ROOT / "tests"))
    from browsers import start_chromium

    rows = []
    with start_chromium() as browser:
        browser.visit("about:blank")
        for count in SIZES:
            brief = sumfw.brief(list(reviews(count)), sections=["themes"])
            start = time.perf_counter()
            html = brief.render("html").encode()
            written = time.perf_counter() - start
            (path := folder / f"{count}.html").write_bytes(html)
            loaded = browser.visit(path.as_uri()).run(_LOADED) / 1000
            listed, shown = browser.driver.execute_async_script(_OPEN_THE_LONGEST_LIST)
            figures = (f"{x:.2f}" for x in (len(html) / 2**20, written, loaded, shown / 1000))
            rows.append([f"{count:,}", *figures, f"{listed:,}"])
    return table(["Reviews", "MiB", "Write (s)", "Open (s)", "Click (s)", "Longest list"], rows)
