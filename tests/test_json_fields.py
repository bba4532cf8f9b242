from dataclasses import dataclass, field
from typing import Literal

import pytest

from viuda.errors import MalformedError
from viuda.json_fields import read_fields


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
