"""Whatever a reader is given, it answers with a result or with one of our errors."""

from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import viuda
from tests.random_play import random_deal, random_states
from tests.soak import sized
from viuda.games import GAMES
from viuda.games.wire import view_json
from viuda.records.telling import summary, told

pytestmark = pytest.mark.soak
fuzzed = settings(
    max_examples=sized(150, 20_000),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

CASES = sorted((Path(__file__).parent / "cases").glob("*.phhs"))
RECORDS = [record for file in CASES for record in viuda.read_records(file)]
RECORDS += [
    viuda.Record.of(list(random_states(random_deal(game, Random(seed)), Random(seed)))[-1]).seen_by(
        0
    )
    for game in GAMES
    for seed in range(10)
]
WORDS = "d dh dw p1 p2 p3 p0 p9 sm f cc cbr swap take knock pass rebuy leave - # ?? ???? As Kh 7c"
WORDS += " AsKhQd7c2s ?????????? 10♦ 0 4 12.0 -1 1e3 ٣ ſ İ \x00 \ud800"
FIELDS = sorted({name for record in RECORDS for name in record.fields} | {"house_rules", "players"})
OPTIONS = sorted({option.name for game in GAMES.values() for option in game.options})
OPTIONS += ["stacks", "wild", "centre", "rebuys"]

phrases = st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=5).map(
    " ".join
)
numbers = (
    st.integers(-1, 14) | st.integers() | st.floats() | st.just(1).map(lambda one: one << 20_000)
)
simple = st.none() | st.booleans() | numbers | phrases | st.sampled_from(["no-limit", "F5S", "7"])
values = simple | st.lists(simple, max_size=4) | st.lists(st.integers(0, 5), max_size=6)
options = st.dictionaries(st.sampled_from(OPTIONS), values, max_size=3)


@contextmanager
def result_or_named_error():
    try:
        yield
    except viuda.ViudaError as error:
        assert isinstance(error, viuda.MalformedError | viuda.IllegalError)
        assert error.code.isidentifier()
        # Right-to-left text in a sentence stands between two marks that isolate it.
        message = str(error).replace("\u2068", "").replace("\u2069", "")
        assert message.isprintable() and 0 < len(message) < 600


def read_through(record):
    with result_or_named_error():
        state = record.replay()
        summary(state)
        list(map(str, told(state, record.names, 1, state.events)))
        view_json(state.view(0), record.names, "en", learning=True)
        assert record.seen_by(0).replay().stacks


@fuzzed
@given(st.text() | st.text("AaKT1029shdc♠♥?\ufe0f ,K") | values, values, values)
def test_any_cards(text, deck, wild):
    with result_or_named_error():
        viuda.Ranker().explain(viuda.parse_cards(text))
    with result_or_named_error():
        viuda.Ranker(deck, wild)


@fuzzed
@given(st.sampled_from(list(GAMES)), st.integers(0, 50), phrases | values)
def test_any_move(game, seed, move):
    generator = Random(seed)
    state = generator.choice(list(random_states(random_deal(game, generator), generator)))
    with result_or_named_error():
        assert len(state.play(move).events) > len(state.events)


@fuzzed
@given(st.sampled_from(list(GAMES)) | values, st.integers(2, 5) | values, options)
def test_any_options(game, players, chosen):
    with result_or_named_error():
        assert list(random_states(viuda.deal(game, players, seed=1, **chosen), Random(1)))
    with result_or_named_error():
        assert viuda.start_match(game, players, seed=1, **chosen).number == 1


@fuzzed
@given(st.sampled_from(RECORDS), st.sampled_from(FIELDS), values | options)
def test_a_record_with_any_value_in_a_field(record, name, value):
    read_through(viuda.Record({**record.fields, name: value}))


@fuzzed
@given(st.sampled_from(RECORDS), st.data())
def test_a_record_with_actions_added_dropped_or_moved(record, data):
    actions = list(record.fields["actions"])
    for _change in range(data.draw(st.integers(1, 3))):
        place, dropped = data.draw(st.integers(0, len(actions))), data.draw(st.integers(0, 1))
        new = phrases | st.sampled_from(
            [*record.fields["actions"], "p1 sm", "p2 sm -", "p1 sm ????"]
        )
        actions[place : place + dropped] = data.draw(st.lists(new, max_size=1))
    read_through(viuda.Record({**record.fields, "actions": actions}))


@fuzzed
@given(st.sampled_from(RECORDS), st.sampled_from(["utf-8", "utf-16"]), st.data())
def test_a_record_file_with_any_damage(record, encoding, data):
    content = viuda.write_records([record]).encode(encoding)
    place, lost = data.draw(st.integers(0, len(content))), data.draw(st.integers(0, 20))
    damaged = content[:place] + data.draw(st.binary(max_size=6)) + content[place + lost :]
    with result_or_named_error():
        for read in viuda.parse_records(damaged):
            read_through(read)
