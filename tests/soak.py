"""How large the tests marked `soak` are: quick by default, and full size with VIUDA_SOAK=1."""

import os

SOAK = os.environ.get("VIUDA_SOAK") == "1"


def sized(quick, full):
    return full if SOAK else quick
