"""Fixtures that run a test of a page in headless Chromium, and with `in_both` in Firefox too."""

import shutil
from base64 import b64decode
from contextlib import contextmanager

import pytest

import support

DESKTOP, PHONE = (1200, 600), (375, 600)
in_both = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
_CHROMIUM_FLAGS = [
    "--headless",
    "--no-sandbox",  # It does not start for root, as in a container.
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The rest save CPU time: no toolbar to paint, no GPU to emulate, no new process for each page.
    "--kiosk",
    "--incognito",
    "--disable-extensions",
    "--disable-software-rasterizer",
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--disable-site-isolation-trials",
    "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument,"
    "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]
_FIREFOX_PREFERENCES = {
    "browser.newtab.preload": False,
    "browser.translations.enable": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "layers.acceleration.disabled": True,
    "fission.autostart": False,
    "general.smoothScroll": False,
    "ui.prefersReducedMotion": 1,
}
_WATCH = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message ?? "failed to load"), true);
    addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
}"""
_IN_VIEW = """
    const element = document.querySelector(arguments[0]), box = element.getBoundingClientRect();
    const [line] = element.getClientRects();
    return !!line && box.top > -1 && box.bottom < innerHeight + 1 && box.left > -1
        && box.right < innerWidth + 1
        && element.contains(document.elementFromPoint(line.x + 2, line.y + line.height / 2));
"""
_AIM = """
    const element = document.querySelector(arguments[0]);
    const aim = () => {
        const [line] = element.getClientRects();
        const point = {x: line.x + line.width / 2, y: line.y + line.height / 2};
        return element.contains(document.elementFromPoint(point.x, point.y)) && point;
    };
    return aim() || (element.scrollIntoView({block: "center"}), aim());
"""


class Page:
    """The tab of a Selenium `driver`. Elements are named by CSS selectors."""

    def __init__(self, driver):
        self.driver, self._looks = driver, None
        self.watch()

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        """What the matching elements show, without those that are hidden."""
        script = "return [...document.querySelectorAll(arguments[0])]"
        return self.run(
            f"{script}.filter(e => e.checkVisibility()).map(e => e.innerText)", selector
        )

    def style(self, selector, name):
        script = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
        return self.run(script, selector, name)

    def in_view(self, selector):
        """Whether the first match is wholly in the window, and not under something else."""
        return self.run(_IN_VIEW, selector)

    def click(self, selector):
        self.one(selector).click()

    def press(self, *keys):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.driver, 0).send_keys(*(getattr(Keys, key) for key in keys)).perform()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, holds):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, 10, 0.02).until(lambda _: holds())

    def printed(self):
        """The PDF that the browser prints."""
        import pypdfium2

        return pypdfium2.PdfDocument(b64decode(self.driver.print_page()))

    def printed_text(self):
        pages = (page.get_textpage().get_text_range() for page in self.printed())
        return " ".join(" ".join(pages).split())

    def faults(self):
        """Script errors, and whatever the page asked for."""
        return self.run(
            "return [...faults, ...performance.getEntriesByType('resource').map(e => e.name)]"
        )

    def visit(self, url, size=DESKTOP, dark=False):
        if (size, dark) != self._looks:
            self._looks = size, dark
            self._emulate(*size, dark)
        self.driver.get(url)
        return self


class _Chromium(Page):
    """Driven through its own protocol, as BiDi costs a second tab that relays each command."""

    def watch(self):
        self._send("Page.addScriptToEvaluateOnNewDocument", source=f"({_WATCH})()")

    def click(self, selector):
        """A real click of the mouse, at a fraction of the cost of WebDriver's checks."""
        point = self.run(_AIM, selector)
        assert point, f"{selector} is under something else"
        for event in ("mousePressed", "mouseReleased"):
            self._send("Input.dispatchMouseEvent", type=event, button="left", clickCount=1, **point)

    def _emulate(self, width, height, dark):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._send("Emulation.setDeviceMetricsOverride", **screen)
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self._send("Emulation.setEmulatedMedia", features=[scheme])

    def _send(self, command, **arguments):
        self.driver.execute_cdp_cmd(command, arguments)


class _Firefox(Page):
    def watch(self):
        self.driver.script.add_preload_script(function_declaration=_WATCH)

    def _emulate(self, width, height, dark):
        assert not dark, "dark pages are tested in Chromium"
        tab, viewport = self.driver.current_window_handle, {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=tab, viewport=viewport)


def _program(browser, *names):
    """Selenium is always told where a program is, or it would download one."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or support.unavailable(browser, f"{names[0]} is not on PATH")


@contextmanager
def start_chromium():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium")
    for argument in _CHROMIUM_FLAGS:
        options.add_argument(argument)
    service = webdriver.ChromeService(_program("chromium", "chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield _Chromium(driver)


@pytest.fixture(scope="session")
def chromium():
    support.needs("selenium")
    with start_chromium() as page:
        yield page


@pytest.fixture(scope="session")
def firefox():
    support.needs("selenium")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    options.add_argument("--kiosk")
    options.preferences.update(_FIREFOX_PREFERENCES)
    service = webdriver.FirefoxService(_program("firefox", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield _Firefox(driver)
        # Selenium would close its BiDi socket first, and wait ten seconds for the socket's reader.
        driver.execute("quit")


@pytest.fixture
def browser(request):
    """A `Page`, whose `visit` opens an address. Each browser starts once, when it is first needed.

    A session's fixture with parameters would be started again whenever they alternate.
    """
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.fixture
def open_html(browser, tmp_path):
    """Opens HTML as a file, and fails the test if the page asks for anything or has an error."""
    paths = []

    def open_page(html, size=DESKTOP, dark=False):
        assert not paths or browser.faults() == []
        paths.append(tmp_path / f"page{len(paths)}.html")
        paths[-1].write_text(html, encoding="utf-8")
        return browser.visit(paths[-1].as_uri(), size, dark)

    yield open_page
    assert not paths or browser.faults() == []
