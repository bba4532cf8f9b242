"""A bot in a seat at a live table."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from viuda.bots.listed import Bot
from viuda.bots.playing import answer, listener, refused
from viuda.bots.remote_table import RefusedError, RemoteTable, UnreachableError
from viuda.games import Event, View
from viuda.games.wire import Json, event_from_json, hand_events, view_from_json
from viuda.languages import Text, _
from viuda.records import Record

PATIENCE = 600  # seconds without the server, before giving up
LONGEST_PAUSE = 3.0


class SeatedBot:
    """Plays the seat of the table's token, and tells the log through `tell`.

    `before` is the table as it was before the bot sat down.
    """

    def __init__(
        self, table: RemoteTable, bot: Bot, tell: Callable[[Text | str], None], before: Json
    ) -> None:
        self._table, self._bot, self._tell = table, bot, tell
        self._decided: tuple[int, str] | None = None
        self._first_seen: dict[int, Event] = {}
        self._told = -1
        self._seated = False
        self._ended = _hands_ended(before)

    def play(self, patience: float = PATIENCE) -> Json:
        """Play one game, and return the table as it ends. A lost server is tried again."""
        lost_at: float | None = None
        while True:
            try:
                for table in self._table.views():
                    over = self._is_over(table)
                    self._tell_ends(table)
                    if over:
                        return table
                    self._respond(table)
                    lost_at = None
            except UnreachableError as error:
                if lost_at is None:
                    lost_at = time.monotonic()
                    self._tell(_("{why}. Trying again.", why=error.text))
                waited = time.monotonic() - lost_at
                if waited >= patience:
                    raise
                time.sleep(min(0.1 + waited / 4, LONGEST_PAUSE))

    def _is_over(self, table: Json) -> bool:
        """Take in a view. A latecomer sits out the game in progress, and plays the next."""
        self._seated |= table["you"] is not None
        events = table["events"]
        # A table blanks a folded player's up-cards, and a record needs them.
        self._first_seen = {event["id"]: self._as_first_seen(event) for event in events}
        for event in events:
            if event["id"] > self._told and event["text"]:
                self._tell(event["text"])
            self._told = max(self._told, event["id"])
        return self._seated and bool(table["finished"])

    def _as_first_seen(self, event: Json) -> Event:
        return self._first_seen.get(event["id"]) or event_from_json(event)

    def _tell_ends(self, table: Json) -> None:
        """Hands may have ended while the connection was down."""
        if not (told := listener(self._bot)):
            return
        for hand in range(self._ended + 1, _hands_ended(table) + 1):
            showing = hand == table["hand"] and table["hand_over"] and table["result"]
            end = table if showing else self._past_end(hand, table)
            self._ended = hand
            if end and end["you"] is not None and end["seats"][end["you"]].get("dealt_in"):
                view = view_from_json(end)
                answer(told, view, partial(self._record, end, view))

    def _past_end(self, hand: int, table: Json) -> Json | None:
        """A past hand's last step, with what a table's view would have beside it."""
        try:
            past = self._table.ask(f"/hands/{hand}")
        except RefusedError as refusal:
            # A hand that was called off has no end.
            if refusal.status == 404:
                return None
            raise
        last, bots = past["steps"][-1], {seat["name"]: seat.get("bot") for seat in table["seats"]}
        seats = [{**seat, "bot": bots.get(seat["name"])} for seat in last["seats"]]
        return {**table, **last, **past, "seats": seats, "hand_over": True}

    def _respond(self, table: Json) -> None:
        try:
            if table["legal"]:
                self._move(table)
            elif "continue" in table["me"]["can"]:
                self._table.ask("/actions", {"action": "continue", "hand": table["hand"]})
        except RefusedError as refusal:
            # The table has moved on, and its next view says where to.
            if refusal.status not in (403, 409):
                raise

    def _move(self, table: Json) -> None:
        view, turn = view_from_json(table), table["turn"]
        if self._decided is None or self._decided[0] != turn:
            self._decided = turn, answer(self._bot, view, lambda: self._record(table, view))
        move = self._decided[1]
        if not isinstance(move, str):
            why = _("A move is text, such as one of view.legal_moves.")
            raise refused(move, view.you, why, self._record(table, view))
        try:
            self._table.ask("/moves", {"turn": turn, "move": move})
        except RefusedError as refusal:
            if refusal.status not in (413, 422):
                raise
            raise refused(move, view.you, refusal.text, self._record(table, view)) from None

    def _record(self, table: Json, view: View) -> Record:
        events = tuple(map(self._as_first_seen, hand_events(table)))
        names = [seat["name"] for seat in table["seats"]]
        return Record.of_view(replace(view, events=events), names)


def _hands_ended(table: Json) -> int:
    return int(table["hand"]) - (table["phase"] == "playing" and not table["hand_over"])
