"""The widow coach's risks, against what follows."""

import json

import numpy as np
import pytest

from benchmarks.promises import widow
from benchmarks.promises.__main__ import FOLDER
from viuda.analysis.coach.widow.risks import CHECKED, ERROR


def test_the_stated_error_is_the_one_that_was_measured():
    tables = json.loads((FOLDER / "widow.json").read_text("utf-8")).values()
    bands = [band for table in tables for band in table["kinds"]["pays"]["bands"]]
    counts, gaps = np.array([(band["count"], band["gap"] / 100) for band in bands]).T
    assert counts.sum() == CHECKED
    assert np.average(gaps**2, weights=counts) ** 0.5 == pytest.approx(ERROR, abs=0.0006)


@pytest.mark.parametrize("table", ["easy", "steady", "expert"])
def test_the_risks_hold_against_each_level(table):
    made = [widow._risks(table, part) for part in (101, 102)]
    promised, paid = np.array([each for part in made for deal in part for each in deal]).T
    assert promised.mean() == pytest.approx(paid.mean(), abs=3)
