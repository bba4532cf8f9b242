"""Screen sizes, and what every page must pass on each."""

import os
from functools import cache
from pathlib import Path

import pytest

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1366, "height": 768}
TV = {"width": 1920, "height": 1080}

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(f"NOT TESTED IN A BROWSER: {reason}")


@cache
def _axe_source():
    if not AXE.exists():
        missing("axe-core is not installed. Run: npm install")
    return AXE.read_text(encoding="utf-8")


def assert_accessible(page):
    """Axe finds nothing serious or critical in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source() + ";0")
    faults = page.evaluate(
        """async () => {
          // Half-way through a fade, text has a contrast that nobody has to read.
          const ending = document.getAnimations().filter(
            (one) => one.playState === "running" && one.effect.getComputedTiming().endTime < 3000);
          await Promise.allSettled(ending.map((one) => one.finished));
          const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
          return violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) =>
              nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
        }"""
    )
    assert not faults, "\n".join(faults)


def assert_fits_across(page):
    """Neither the page nor an open dialog scrolls sideways."""
    spilling = page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => `${box.id || box.tagName}: ${box.scrollWidth} px in ${box.clientWidth}`)"""
    )
    assert not spilling, spilling


def assert_easy_to_tap(page):
    """Every control in sight is 44 px each way. A link within a sentence need not be."""
    small = page.evaluate(
        """() => [...document.querySelectorAll("button, a, input, select, summary")]
          .filter((one) => one.checkVisibility() && getComputedStyle(one).display !== "inline")
          .map((one) => one.closest("label") ?? one)
          .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
          .map((one) => `${one.offsetWidth}x${one.offsetHeight} ${one.outerHTML.slice(0, 120)}`)"""
    )
    assert not small, "\n".join(small)


def double_the_text(page):
    """As a reader does in the browser's own settings, so that media queries see it too.

    A full-page screenshot undoes it.
    """
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    assert page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") >= 32
