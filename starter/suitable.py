"""Succeeds if every library that Viuda needs comes ready-built for the Python that runs this."""

import platform
import sys
import sysconfig
from importlib.util import find_spec

# Numba stopped building for Intel Macs before it took up Python 3.14.
newest = (3, 13) if (sys.platform, platform.machine()) == ("darwin", "x86_64") else (3, 14)
named = (3, 11) <= sys.version_info[:2] <= newest and sys.implementation.name == "cpython"
ordinary = sys.maxsize > 2**32 and not sysconfig.get_config_var("Py_GIL_DISABLED")
# Windows on ARM runs the Intel Python, for which nothing is lacking.
built_for = sys.platform != "win32" or sysconfig.get_platform() == "win-amd64"
# The Microsoft Store's Python writes into a private copy of AppData, where the starter cannot look.
from_the_store = "\\windowsapps\\" in sys.base_prefix.lower()
# Debian and Ubuntu leave this out, and without it no environment can be made.
sys.exit(
    0 if named and ordinary and built_for and not from_the_store and find_spec("ensurepip") else 1
)
