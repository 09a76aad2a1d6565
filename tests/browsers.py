"""Real browsers, offline. Playwright drives Chromium, and Marionette the system's own Firefox."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

AWKWARD = "3 <b>é</b> & \"q\" 'r' </script><script>window.broken=1</script>"


def _installed(name, package=None):
    if (path := shutil.which(name)) is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
            f"no {name}: apt-get install {package or name}"
        )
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


@contextmanager
def _display():
    """Headless Firefox has no WebGL, so it gets a virtual screen."""
    command = [_installed("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """Marionette's profile turns off updates and telemetry."""
    from marionette_driver.marionette import Marionette

    binary, log = _installed("firefox-esr"), tmp_path_factory.mktemp("firefox") / "log"
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with _display() as display:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", display)
            driver = Marionette(bin=binary, port=port, prefs={"webgl.force-enabled": True}, gecko_log=str(log))
        try:
            driver.start_session()
            yield driver
        finally:
            driver.cleanup()


def fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 700})
    return page.evaluate("document.documentElement.scrollWidth") <= 390
