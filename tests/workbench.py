"""Works the page of `sumfw serve` as its user does."""

import time

from serving import uploads

_DROP = """
    const [files, frame] = arguments, dataTransfer = new DataTransfer();
    for (const { name, content } of files) {
        const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    const target = frame ? document.querySelector(frame).contentDocument : document;
    target.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
"""
_CHOOSE = """
    const select = document.querySelector(arguments[0]);
    select.value = [...select.options].find((option) => option.text === arguments[1]).value;
    select.dispatchEvent(new Event("change"));
"""
_CATCH_DOWNLOAD = """
    const address = URL.createObjectURL;
    let latest;
    window.caught = null;
    URL.createObjectURL = (blob) => address((latest = blob));
    HTMLAnchorElement.prototype.click = async function () {
        window.caught = [this.download, [...new Uint8Array(await latest.arrayBuffer())]];
    };
"""
_IS_IDLE = """
    return document.getElementById("busy").hidden
        && (!arguments[0] || !!document.querySelector(arguments[0])?.checkVisibility());
"""
_SECONDS = 60


class Workbench:
    """Has all that a `browsers.Page` has."""

    def __init__(self, page):
        self._page = page

    def __getattr__(self, name):
        return getattr(self._page, name)

    def until(self, holds):
        """A worker may have to start first."""
        end = time.monotonic() + _SECONDS
        while not holds():
            assert time.monotonic() < end, self.texts("main, dialog")
            time.sleep(0.1)

    def wait_for(self, selector=None):
        """Until that shows, and the server has answered all that it was asked."""
        self.until(lambda: self.run(_IS_IDLE, selector))

    def drop(self, *files, on=None):
        self.run(_DROP, uploads(*files), on)

    def choose(self, selector, label):
        self.run(_CHOOSE, selector, label)
        self.wait_for()

    def type(self, text):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.driver, 0).send_keys(text.replace("\n", Keys.ENTER)).perform()

    def focus(self, selector):
        self.run("document.querySelector(arguments[0]).focus()", selector)

    def has_focus(self, selector):
        return self.run("return document.activeElement.matches(arguments[0])", selector)

    def use(self, selector):
        """By the keyboard."""
        self.focus(selector)
        self.press("ENTER")

    def go(self, view, selector):
        self.use(f"#to-{view}")
        self.wait_for(f"[data-view={view}] {selector}")

    def counts(self):
        self.wait_for(".themes[aria-busy=false]")
        return dict(zip(self.texts(".themes h2"), self.texts(".themes .size b"), strict=True))

    def problem(self):
        self.wait_for("#problem p")
        return self.texts("#problem p")[0]

    def download(self, kind):
        """The name and the bytes that the browser is handed."""
        self.run(_CATCH_DOWNLOAD)
        self.use("#download")
        self.use(f"#save-{kind}")
        self.until(lambda: self.run("return !!window.caught"))
        name, content = self.run("return window.caught")
        return name, bytes(content)

    def report(self):
        """The report's text, if its own script has run."""
        frame = "document.querySelector('#report')?.contentDocument"
        return self.run(f"return {frame}?.querySelector('.live main')?.innerText ?? ''")

    def fits(self):
        return self.run("return document.documentElement.scrollWidth <= innerWidth")
