from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest

from viuda.errors import IllegalError, MalformedError
from viuda.json_fields import UNSAID, Unsaid, read_fields


@dataclass(frozen=True)
class Level:
    minutes: float


@dataclass(frozen=True)
class Payment:
    from_: int
    note: str | None = None
    paid: bool = False
    kind: Literal["cash", "bank"] = "cash"
    levels: tuple[Level, ...] = ()
    amounts: dict[str, int] = field(default_factory=dict)
    anything: object = None


def test_an_object_is_read_with_its_defaults_and_without_its_unknown_keys():
    assert read_fields(Payment, {"from": 2, "other": 1}) == Payment(2)
    given = {"note": None, "kind": "bank", "levels": [{"minutes": 5}], "amounts": {"1": 3}}
    assert read_fields(Payment, {"from": 2, "anything": [1], **given}) == Payment(
        2, kind="bank", levels=(Level(5),), amounts={"1": 3}, anything=[1]
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "The request's body must be a JSON object."),
        ({}, "The field from is missing."),
        ({"from": "2"}, 'from cannot be "2".'),
        ({"from": True}, 'from cannot be "True".'),
        ({"from": 2, "note": 3}, 'note cannot be "3".'),
        ({"from": 2, "paid": 1}, 'paid cannot be "1".'),
        ({"from": 2, "kind": "gold"}, 'kind cannot be "gold".'),
        ({"from": 2, "levels": "ab"}, 'levels cannot be "ab".'),
        ({"from": 2, "levels": [{}]}, "The field minutes is missing."),
        ({"from": 2, "amounts": {"1": "x"}}, 'amounts cannot be "{…}".'),
    ],
)
def test_a_field_that_does_not_fit_is_named(data, message):
    with pytest.raises(MalformedError) as refused:
        read_fields(Payment, data)
    assert (refused.value.code, str(refused.value)) == ("bad_request", message)


@dataclass(frozen=True)
class Deal:
    seat: Annotated[int, "no_such_seat"]
    turn: Annotated[int | Unsaid, "stale_turn", IllegalError] = UNSAID


@pytest.mark.parametrize(
    ("data", "kind", "code"),
    [
        ({}, MalformedError, "no_such_seat"),
        ({"seat": "1"}, MalformedError, "no_such_seat"),
        ({"seat": 1, "turn": None}, IllegalError, "stale_turn"),
        ({"seat": 1, "turn": "unsaid"}, IllegalError, "stale_turn"),
    ],
)
def test_a_field_may_have_a_refusal_of_its_own(data, kind, code):
    with pytest.raises(kind) as refused:
        read_fields(Deal, data)
    assert refused.value.code == code
