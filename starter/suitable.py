"""Succeeds if every library that Viuda needs comes ready-built for the Python that runs this."""

import sys
import sysconfig
from importlib.util import find_spec

named = (3, 11) <= sys.version_info[:2] <= (3, 13) and sys.implementation.name == "cpython"
ordinary = sys.maxsize > 2**32 and not sysconfig.get_config_var("Py_GIL_DISABLED")
# Windows on ARM runs the Intel Python, for which nothing is lacking.
built_for = sys.platform != "win32" or sysconfig.get_platform() == "win-amd64"
# Debian and Ubuntu leave this out, and without it no environment can be made.
sys.exit(0 if named and ordinary and built_for and find_spec("ensurepip") else 1)
