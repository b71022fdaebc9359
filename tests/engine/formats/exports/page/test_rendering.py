from dataclasses import replace

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Verdict
from tests.engine.formats.exports.page.browser import chromium, is_installed, set_width
from tests.engine.formats.exports.sample_links import (
    CREDITED,
    LINKS,
    OWN_FRAMENET,
    OWN_LINKS,
    USES,
    exported,
    link,
)

pytestmark = pytest.mark.skipif(not is_installed(), reason="needs chromium and chromedriver")
MARKUP = '</script><!--<img src=x onerror="document.title=1">{{ 7*7 }}&amp;'


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture
def page(browser, tmp_path):
    marked = link("x:1", Verdict.APPROVED, "Mincing", {"wo": "Food"}, notes=(f"note {MARKUP}",))
    marked = replace(marked, case_frame=CaseFrame("x:1", "<i>%/#", {"wo": {f"word {MARKUP}": 1}}))
    many = [replace(LINKS[1], case_frame=CaseFrame(f"{n}:1", f"v{n}", {})) for n in range(250)]
    info = replace(CREDITED, title=MARKUP, licence="javascript:alert(1)")
    links = [*LINKS, *OWN_LINKS, marked, *many]
    set_width(browser, 1366)
    browser.get(exported(tmp_path / "a.html", links, info, OWN_FRAMENET, uses=USES).as_uri())
    yield browser
    assert not browser.get_log("browser")


def one(page, selector):
    return page.find_element("css selector", selector)


def texts(page, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)"
    return page.execute_script(script, selector)


def look_up(page, query, heading):
    one(page, "#search").clear()
    one(page, "#search").send_keys(query, Keys.ENTER)
    WebDriverWait(page, 20).until(lambda _: heading in "".join(texts(page, "#entry h2")))
    return one(page, "#entry").text


def test_users_markup_stays_text(page):
    assert "javascript:alert(1)" in one(page, "#credits").text
    verb = look_up(page, "onerror", "<i>%/#")
    assert f"word {MARKUP}" in verb
    assert f"note {MARKUP}" in verb
    one(page, "#frame-tab").click()
    assert "Cutting <b>finely</b>." in look_up(page, "finely", "Mincing")
    assert page.title == one(page, "h1").text == MARKUP
    assert not texts(page, "img, i, b:not(.target), a[href^=javascript]")


def test_a_verb_shows_its_roles_sentences_patterns_and_approvers(page):
    entry = look_up(page, "切る", "切る")
    assert "broad match" in entry
    assert "Approved by annotator-c, 2024-03-31" in entry
    assert "Checked by annotator-b" in entry
    assert "kara Board" in entry
    assert texts(page, "section > .sentence .element")[:2] == ["𠮷田さんがAgent", "😀の紙をItem"]
    assert texts(page, ".pattern > .element") == ["Agentga", "Itemwo", "Itemwo"]
    page.find_element("link text", "Mincing").click()
    WebDriverWait(page, 20).until(lambda _: "Inherits from Cutting" in one(page, "#entry").text)


def test_the_index_grows_as_it_is_scrolled_and_puts_a_whole_name_first(page):
    assert len(texts(page, "#index li")) == 100
    page.execute_script("document.getElementById('end').scrollIntoView()")
    WebDriverWait(page, 20).until(lambda _: len(texts(page, "#index li")) > 100)
    one(page, "#search").send_keys("Ｖ24")
    assert texts(page, "#index li > a > bdi") == ["v24", *(f"v24{n}" for n in range(10))]


def test_a_phone_shows_one_pane_at_a_time(page):
    set_width(page, 360)
    assert not one(page, "main").is_displayed()
    look_up(page, "切る", "切る")
    assert not one(page, "nav").is_displayed()
    assert one(page, "main").get_property("scrollWidth") <= 360
    one(page, "#back").click()
    WebDriverWait(page, 20).until(lambda _: one(page, "nav").is_displayed())
