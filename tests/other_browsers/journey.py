"""`make test-browsers`: the main journey in Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.live import gathering
from tests.chromium import launch_chromium
from tests.hosting import Host

NAME = "Zoë the Traveler"


def needed(program, package):
    return shutil.which(program) or pytest.fail(f"{program} is needed. Install {package}.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or needed("firefox-esr", "Firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(needed("geckodriver", "geckodriver (conda-forge has it)"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    command = [needed("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            program = needed("WebKitWebDriver", "Debian's webkit2gtk-driver")
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Traveler:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 60, 0.1, ignored).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def settle(self):
        self.find("html[data-engine=ready]:not([data-busy], :has([aria-busy]))")

    def open(self, url):
        self.driver.get(url)
        self.settle()

    def tap(self, words):
        path = f"//*[self::button or self::a][starts-with(normalize-space(), '{words}')]"

        def shown():
            return [it for it in self.driver.find_elements("xpath", path) if it.is_displayed()]

        control = self.until(shown)[0]
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", control)
        control.click()
        self.settle()

    def finds(self, words, selector="#announcer"):
        self.until(lambda: words in self.find(selector).get_property("textContent"))


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_build_roll_reload_open_a_link_and_go_offline(browser, built_site):
    with Host(built_site) as host, browser() as driver:
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        you = Traveler(driver)
        you.open(host.url + "wizarding/builder/")
        you.tap("Surprise me")
        name = you.find("#builder-write-value-name")
        driver.execute_script("arguments[0].focus(); arguments[0].select()", name)
        webdriver.ActionChains(driver).send_keys(NAME).perform()
        you.settle()
        assert name.get_property("value") == NAME
        you.tap("Share")
        link = you.find("#builder-link").get_property("value")
        you.tap("Play")
        you.tap("Charm")
        you.finds("Rolled")

        driver.refresh()
        you.finds(NAME, "main")

        you.open(host.url + "characters/")
        you.tap("Delete")
        you.open(link)
        you.tap("Add to my characters")
        you.finds(f"Added {NAME}")

        you.find("html[data-offline=ready]")
        host.down = True
        you.open(host.url + "wherewithal/table/")  # never opened, so not in the HTTP cache
        you.tap("Start with a sample party")
        you.finds("sits down")
        you.tap("Dice")
        you.find("#tray-roll-expression").send_keys("3d1+4", Keys.ENTER)
        you.finds("Total 7")
        print("Started from", you.find("html").get_attribute("data-started-from"))
        assert host.missing == []


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_join_a_table_that_chromium_hosts(browser, built_site, tmp_path):
    with (
        sync_playwright() as playwright,
        gathering(launch_chromium(playwright), built_site, tmp_path / "site") as people,
        browser() as driver,
    ):
        gm, you = people.open_table("wizarding"), Traveler(driver)
        you.open(people.link)
        you.tap("Join as Wren Okafor")
        gm.tap("Let Wren Okafor in")
        gm.tap("Next Scene")
        you.finds("Scene 2", "main")
        you.tap("Cleverness")
        gm.shows("Wren Okafor rolls Cleverness")
