"""`python child_process.py COMMAND...` runs a command until standard input closes.

Whoever holds the other end of that pipe takes the command with them however they end, even by a
kill. This file is run by its path, and imports nothing of Viuda's.
"""

import contextlib
import os
import subprocess
import sys
import threading

_GRACE_SECONDS = 2


def _end_with_the_pipe(child: "subprocess.Popen[bytes]") -> None:
    os.read(0, 1)
    child.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(_GRACE_SECONDS)
    child.kill()


if __name__ == "__main__":
    try:
        command = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as fault:
        sys.exit(str(fault))
    threading.Thread(target=_end_with_the_pipe, args=(command,), daemon=True).start()
    sys.exit(command.wait())
