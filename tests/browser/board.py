"""Sitting down at a board, and reading it as a player would."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.server import play_until

# Bots are quick, but people are still asked to continue.
BRISK = 0.01
# Nothing happens by itself while a test looks at it.
SLOW = 60

SHORT_GAMES = {
    "viuda-negra": {"chips": 1},
    "la-viuda": {"chips": 1},
    "stud": {"limit": "no-limit", "blinds": [2, 4], "stack": 10},
}


def sit(visit, player, size=PHONE, **options):
    """The page of somebody who is at a game that has started."""
    page = visit(f"/t/{player.table}#token={player.token}", size, **options)
    expect(page.locator(".seat").first).to_be_attached()
    return page


def move_to(page, player):
    """Take a browser to another table, which is quicker than opening a new one."""
    page.goto(f"/t/{player.table}#token={player.token}")
    expect(page.locator(".seat").first).to_be_attached()


def button(page, name):
    return page.locator(".board").get_by_role("button", name=name, exact=isinstance(name, str))


def seat(page, player):
    return page.locator(f'#board .seat[data-seat="{player.seat}"]')


def codes(row):
    return row.locator("playing-card:visible").evaluate_all(
        "(cards) => cards.map((card) => card.getAttribute('code'))"
    )


def pick(page, code):
    page.locator(f'.slot:has([code="{code}"]) button').click()


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_turn(players):
    """The players in order of play, from the one who is to act."""
    first = players[0].view()["to_act"]
    return players[first:] + players[:first]


def own_cards(player):
    view = player.view()
    return view["seats"][view["you"]]["cards"]


def to_the_showdown(players):
    """Play the hand out in the fewest moves. The first player's view of its result."""
    return play_until(players, lambda view: (view["result"] or {}).get("hand") == view["hand"])


def deal_again(players):
    play_until(players, lambda view: view["hand_over"])
    players[0].act("deal")


LAYOUT_FAULTS = """() => {
  const board = document.querySelector("#board .board-layout");
  const frame = board.getBoundingClientRect();
  const parts = [...board.querySelectorAll(`.plate, .card-row, .hand-name, .tag, .bet,
    .tool, .pot, .purse, .middle .caption, .ticker-latest, .board-verdict, .winner, .prompt,
    .board-bar button, .board-bar input`)]
    .filter((part) => part.offsetHeight)
    .filter((part) => !part.matches(".widow-caption:not([data-last-lap])"))
    .map((part) => ({
      name: `${part.className} ${part.closest(".seat")?.dataset.seat ?? ""}`,
      seat: part.matches(".tool") ? null : part.closest(".seat"),
      box: part.getBoundingClientRect(),
      spills: part.matches("button") && part.scrollWidth > part.clientWidth + 1,
    }));
  const faults = [];
  if (board.scrollHeight > board.clientHeight + 1) {
    faults.push(`scrolls by ${board.scrollHeight - board.clientHeight} px`);
  }
  parts.forEach(({ name, seat, box, spills }, at) => {
    const out = Math.max(frame.left - box.left, box.right - frame.right,
      frame.top - box.top, box.bottom - frame.bottom);
    if (out > 1) faults.push(`${name} is ${out} px out of sight`);
    if (spills) faults.push(`${name} cannot hold its words`);
    for (const other of parts.slice(at + 1)) {
      const { left, right, top, bottom } = other.box;
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > 2 && down > 2 && !(seat && seat === other.seat)) {
        faults.push(`${name} lies on ${other.name}`);
      }
    }
  });
  return faults;
}"""


def assert_laid_out(page):
    """The board does not scroll, all of it is in sight, and nothing lies on something else."""
    faults = page.evaluate(LAYOUT_FAULTS)
    assert not faults, f"{page.viewport_size}: {faults}"
