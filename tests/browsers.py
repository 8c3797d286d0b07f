"""Fixtures that run a test of a page in headless Chromium and in Firefox."""

import shutil
from base64 import b64decode

import pytest

import support

DESKTOP, PHONE = (1200, 600), (375, 600)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_WATCH = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message ?? "failed to load"), true);
    addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
}"""
_IN_VIEW = """
    const element = arguments[0], box = element.getBoundingClientRect();
    const [line] = element.getClientRects();
    return !!line && box.top > -1 && box.bottom < innerHeight + 1 && box.left > -1
        && box.right < innerWidth + 1
        && element.contains(document.elementFromPoint(line.x + 2, line.y + line.height / 2));
"""


class Page:
    """The tab of a Selenium `driver`. Elements are named by CSS selectors."""

    def __init__(self, driver):
        self.driver = driver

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
        return self.one(selector).value_of_css_property(name)

    def in_view(self, selector):
        """Whether the first match is wholly in the window, and not under something else."""
        return self.run(_IN_VIEW, self.one(selector))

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

    def faults(self):
        """Script errors, and whatever the page asked for."""
        return self.run(
            "return [...faults, ...performance.getEntriesByType('resource').map(e => e.name)]"
        )

    def visit(self, url, size=DESKTOP, dark=False):
        tab, (width, height) = self.driver.current_window_handle, size
        viewport = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=tab, viewport=viewport)
        self._set_scheme(dark)
        self.driver.get(url)
        return self

    def _set_scheme(self, dark):
        if self.driver.name == "firefox":
            with self.driver.context("chrome"):
                preference = "layout.css.prefers-color-scheme.content-override"
                self.run("Services.prefs.setIntPref(...arguments)", preference, 0 if dark else 1)
        else:
            feature = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})


def _program(browser, *names):
    """Selenium is always told where a program is, or it would download one."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or support.unavailable(browser, f"{names[0]} is not on PATH")


def _chromium(webdriver):
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = _program("chromium", "chromium"), True
    # Chromium's sandbox does not start for root, as in a container.
    for argument in ["--headless", "--no-sandbox", "--disable-dev-shm-usage", *_QUIET]:
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromium", "chromedriver")))


def _firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    # The flag lets a test change the preference for dark pages without a restart.
    service = webdriver.FirefoxService(
        _program("firefox", "geckodriver"), service_args=["--allow-system-access"]
    )
    return webdriver.Firefox(options, service)


@pytest.fixture(scope="session", params=[_chromium, _firefox], ids=["chromium", "firefox"])
def browser(request):
    """A `Page`, whose `visit` opens an address."""
    support.needs("selenium")
    from selenium import webdriver

    with request.param(webdriver) as driver:
        driver.script.add_preload_script(function_declaration=_WATCH)
        yield Page(driver)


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
