"""Updating a page disturbs nothing that stays the same."""

PREPARE = """async () => {
  const { element, refill } = await import("/static/page/dom.js");
  window.list = document.body.appendChild(element("div"));
  const row = (name) => element("details", {}, element("summary", { "data-key": name }, name));
  window.show = (...names) => refill(list, names.map((name) => name && row(name)));
  const button = (word) => element("button", { onclick: () => (window.heard = word) }, "Pay");
  window.offer = (word) => refill(list, [element("p", {}, button(word))]);
}"""


def test_a_refill_keeps_what_the_reader_opened_and_the_focus_follows_its_key(visit):
    page = visit("/healthz")
    page.evaluate(PREPARE)
    page.evaluate("show('Ana', 'Bo')")
    page.get_by_text("Ana").click()
    page.evaluate("show('Ana', false, 'Cai', 'Bo')")
    assert page.locator("summary").all_inner_texts() == ["Ana", "Cai", "Bo"]
    assert page.locator("details[open]").all_inner_texts() == ["Ana"]

    page.evaluate("show('Bo', 'Ana')")
    assert page.locator(":focus").inner_text() == "Ana"
    page.evaluate("show('Cai')")
    assert page.locator(":focus").inner_text() == "Cai"


def test_a_node_that_a_refill_keeps_takes_the_new_handlers(visit):
    page = visit("/healthz")
    page.evaluate(PREPARE)
    page.evaluate("offer('old'); window.first = list.querySelector('button'); offer('new')")
    page.get_by_role("button").click()
    assert page.evaluate("[heard, first.isConnected]") == ["new", True]
