"""Chromium, from the PATH, with nothing to fetch."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

_OFFLINE = "disable-background-networking disable-component-update disable-sync disable-quic"


def is_installed():
    return shutil.which("chromium") and shutil.which("chromedriver")


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "no-first-run", *_OFFLINE.split()):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


def set_width(driver, width, height=768):
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 700}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
