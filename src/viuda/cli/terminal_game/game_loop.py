"""One person's game against bots at a terminal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from viuda.analysis.coach import hint
from viuda.bots import Bot
from viuda.bots.playing import checked_move, tell_end
from viuda.cards import Explanation, show_cards
from viuda.cli.commands.rank import named
from viuda.cli.figures import first_use_notice
from viuda.cli.terminal_game.menu import means
from viuda.cli.terminal_game.prompts import ask, ask_move
from viuda.cli.terminal_game.screen import Screen
from viuda.errors import IllegalError
from viuda.games import Event, Match, State, View
from viuda.games.hand.printing import Row
from viuda.games.hand.view import known
from viuda.languages import _, listing, ngettext

YOU = 0


@dataclass
class TerminalGame:
    """`bots` has None in your seat, and `levels` also for a bot of your own.

    `keep` is given each hand, as far as it was played.
    """

    screen: Screen
    match: Match
    names: Sequence[str]
    bots: Sequence[Bot | None]
    levels: Sequence[str | None]
    learning: bool
    hands: int | None
    keep: Callable[[State], object]
    _told: int = 0

    def play(self) -> None:
        """To the end of the game, or of your chips. Raises EOFError if you quit."""
        while True:
            if self.match.number == self.hands:
                self.match = self.match.call_last_deal()
            try:
                self._play_hand()
            finally:
                self.keep(self.match.state)
            tell_end(self.bots, self.match.state)
            if self.match.finished or not self.match.stacks[YOU]:
                return self._say_goodbye()
            if self.screen.attended:
                ask(self.screen, _("Press Enter to deal again, or q to quit."))
            self.match = self.match.next_hand()

    def _play_hand(self) -> None:
        *draws, opening = (self.match.game.words.tell(at, self.names) for at in self.match.prelude)
        for draw in filter(None, draws):
            self.screen.tell(draw)
        self.screen.heading(opening or self.match.game.title)
        self._told, explained = 0, False
        while True:
            state = self.match.state
            view = state.view(YOU)
            self._tell_news(view, stop=() if explained else ("pay", "win"))
            if view.result and not explained:
                self._show_result(view)
                explained = True
            if state.finished:
                return self._offer_to_show()
            if state.to_act == YOU:
                if not view.result:
                    self._show_table(view)
                move = ask_move(self.screen, state, self._hint)
            else:
                self.screen.pause()
                move = checked_move(self.bots, state, self.levels)
            self.match = self.match.play(move)

    def _hint(self) -> None:
        # A reason names hands and wild cards, which is bad manners outside learning mode.
        if not self.learning:
            raise IllegalError("no_hints", _("Hints are for learning mode. Start with --learning."))
        view = self.match.state.view(YOU, recall=True).with_bots(self.levels)
        with first_use_notice([view.game]):
            advice = hint(view, self.names, self.screen.language)
        for number, each in enumerate(advice):
            self.screen.tell(each.text, "" if number else "bold")
            if not any(each.reason in before.reason for before in advice[:number]):
                self.screen.tell(f"  {each.reason}", "dim" if number else "")

    def _tell_news(self, view: View, stop: Sequence[str] = ()) -> None:
        """The log since last time, up to an event of a kind in `stop`."""
        news = list(takewhile(lambda event: event.kind not in stop, view.events[self._told :]))
        self._told += len(news)
        for dealing, events in groupby(news, lambda event: event.kind == "deal"):
            if dealing:
                self._tell_deal(list(events))
                continue
            for event in events:
                text = self.match.game.words.tell(event, self.names)
                if text and event.kind != "show":
                    self.screen.tell(text, "bold" if event.kind == "knock" else "")

    def _tell_deal(self, deals: Sequence[Event]) -> None:
        """One line for a round of cards, in a game that deals some of them face up."""
        if self.match.state.FACE_UP:
            got = dict.fromkeys((deal.seat or 0 for deal in deals), "")
            for _kind, seat, up, down, _amount in deals:
                got[seat or 0] += f" {show_cards(down + up)}"
            cards = ", ".join(self.names[seat] + cards for seat, cards in got.items())
            self.screen.tell(_("Cards: {cards}", cards=cards), "dim")

    def _show_table(self, view: View) -> None:
        game = self.match.game
        table = list(map(self._tidied, view.rows(self.names)))
        if len(view.hand) == 5 and (self.learning or game.may_name_hands(view)):
            table[YOU] = _with_name(table[YOU], view.ranker.explain(view.hand))
        self.screen.table(table, YOU)
        self.screen.tell(view.describe(self.learning))

    def _show_result(self, view: View) -> None:
        assert view.result is not None
        if view.result.hands:
            self.screen.pause()
            shown = [
                _with_name(Row(seat, self.names[seat], hand.cards, view.stacks[seat]), hand)
                for seat, hand in view.result.hands.items()
            ]
            self.screen.table(shown, YOU)
        for sentence in self.match.game.words.explain(view.result, self.names):
            self.screen.tell(sentence, "bold")
        self._tell_news(view)

    def _offer_to_show(self) -> None:
        if self.screen.attended and self.match.state.may_show(YOU):
            typed = ask(self.screen, _("Show your cards? Type 1 for yes, or just Enter."))
            if means(typed, [_("Yes"), "y", "1"], self.screen.language):
                self.match = self.match.show(YOU)
                shown = self.match.game.words.tell(self.match.state.events[-1], self.names)
                self.screen.tell(shown or "")

    def _tidied(self, row: Row) -> Row:
        """Cards are sorted, unless their places say which lie face up."""
        if None in row.cards or self.match.state.FACE_UP:
            return row
        return row._replace(cards=tuple(sorted(known(row.cards), reverse=True)))

    def _say_goodbye(self) -> None:
        match = self.match
        if not match.finished:
            text = ngettext(
                "You are out after {n} hand.", "You are out after {n} hands.", match.number
            )
        elif match.winners == (YOU,):
            text = _("You win the game!")
        else:
            winners = listing(self.names[seat] for seat in match.winners)
            text = _("The game is over. Won by: {names}.", names=winners)
        self.screen.heading(text)


def _with_name(row: Row, hand: Explanation) -> Row:
    return row._replace(notes=(*row.notes, named(hand)))
