"""A stand-in for cloudflared. No test opens a real tunnel."""

import json
import sys

import psutil
import pytest

URL = "https://four-odd-words-here.trycloudflare.com"
STAND_IN = """#!{python}
import json, os, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The real one takes 30 seconds over it.
config = open(sys.argv[sys.argv.index("--config") + 1]).read()
json.dump([os.getpid(), sys.argv[1:], config], open(__file__ + ".json", "w"))
print({lines!r}, file=sys.stderr, flush=True)
time.sleep({seconds})
"""
OPENED = f"""INF Subject to the terms (https://www.cloudflare.com/website-terms/)
INF Requesting new quick Tunnel on trycloudflare.com...
INF |  {URL}    |
INF Registered tunnel connection connIndex=0
{"INF More than a pipe holds. " * 9000}"""
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host'
# What the real one adds to a visitor's request.
FROM_AFAR = {"Host": URL.removeprefix("https://"), "X-Forwarded-For": "203.0.113.7"}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Until this is called, a server that starts finds no cloudflared at all."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(lines, seconds=120):
        program = tmp_path / "cloudflared"
        program.write_text(STAND_IN.format(python=sys.executable, lines=lines, seconds=seconds))
        program.chmod(0o755)
        return lambda: json.loads(program.with_suffix(".json").read_text())

    return install


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
