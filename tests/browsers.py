"""Real browsers, offline. Playwright drives Chromium, and Marionette the system's own Firefox."""

import os
import shutil
import socket

import pytest

AWKWARD = "3 <b>é</b> & \"q\" 'r' </script><script>window.broken=1</script>"


def _installed(name):
    if (path := shutil.which(name)) is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"no {name}: apt-get install {name}")
    return path


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = _installed("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def visit(browser):
    context = browser.new_context(offline=True, viewport={"width": 1280, "height": 700}, has_touch=True)
    page, trouble = context.new_page(), []
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith(("file:", "data:", "blob:")) or trouble.append(request.url)
    )

    def opened(path):
        page.goto(path.as_uri())
        page.evaluate("typeof ready === 'undefined' || ready")
        return page

    yield opened
    assert page.evaluate("window.broken") is None and not trouble
    context.close()


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """Marionette's profile turns off updates and telemetry."""
    from marionette_driver.marionette import Marionette

    binary, folder = _installed("firefox-esr"), tmp_path_factory.mktemp("firefox")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    preferences = {"webgl.force-enabled": True}
    driver = Marionette(bin=binary, port=port, headless=True, prefs=preferences, gecko_log=str(folder / "log"))
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


def fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 700})
    return page.evaluate("document.documentElement.scrollWidth") <= 390
