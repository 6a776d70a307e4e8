"""WebKit, which is Safari's engine, and Firefox, as Debian has them. Playwright drives neither."""

import os
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests import needs

TABLET = {"width": 1024, "height": 768}
# With no graphics card, WebKit's GPU thread now and then crashes in Mesa's software driver.
NO_GPU = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
# Firefox asks Mozilla's servers for many things. A proxy at a closed port keeps it on this machine.
STAY_OFFLINE = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
    "network.proxy.socks_remote_dns": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}


@contextmanager
def firefox(folder):
    """Gives the driver, and its way to open an address."""
    program = needs.program("firefox-esr", "firefox", install="sudo apt-get install firefox-esr")
    driver = Marionette(
        bin=program,
        port=0,
        headless=True,
        prefs=STAY_OFFLINE,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(**TABLET)
        yield driver, driver.navigate
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    program = needs.program("WebKitWebDriver", install="sudo apt-get install webkit2gtk-driver")
    with _screen() as display:
        home = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        service = webdriver.WebKitGTKService(
            program, env=os.environ | home | NO_GPU | {"DISPLAY": display}
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(**TABLET)
            yield driver, driver.get


@contextmanager
def _screen():
    program = needs.program("Xvfb", install="sudo apt-get install xvfb")
    command = [program, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def run(driver, script):
    """Runs it among the page's own scripts, where Firefox would use a sandbox."""
    options = {"sandbox": None} if isinstance(driver, Marionette) else {}
    return driver.execute_script(script, **options)


def tap(driver, x, y):
    if isinstance(driver, Marionette):
        driver.actions.sequence("pointer", "mouse").pointer_move(x, y).click().perform()
    else:
        actions = ActionBuilder(driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
