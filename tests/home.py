"""A server that believes it is on a home network, though it listens on loopback alone."""

import sys

_PROGRAM = """
from viuda.cli import main
from viuda.web.network import addresses, networks

class AtHome(addresses.Addresses):
    def __init__(self, public_url=None, home_port=None):
        super().__init__(public_url, {port} or listeners[0].getsockname()[1])

def remembered(*where):
    listeners.append(listen(*where))
    return listeners[-1]

from viuda.web.server import listening
listeners, listen, listening._listen = [], listening._listen, remembered
addresses.Addresses = AtHome
networks.in_container = lambda: False
networks.connected = lambda: [networks.Network(*each) for each in {networks!r}.items()]
main()
"""


def at_home(networks, port=None):
    """A `Server`'s command. `networks` maps addresses to adapters; invitations name `port`."""
    return (sys.executable, "-c", _PROGRAM.format(networks=networks, port=port))
