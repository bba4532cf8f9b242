"""Stop signals: each of them, and closing the window, ends the server in good order."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

# Windows's console events for a closed window, signing out and shutting down.
_CONSOLE_ENDS = (2, 5, 6)


class StopSignals:
    """The first signal calls `stop`, and later ones cut nothing short."""

    def __init__(self) -> None:
        self.stop: Callable[[], None] = _interrupt
        self._received: int | None = None
        self._ended = threading.Event()

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            with ExitStack() as undo:
                if threading.current_thread() is threading.main_thread():
                    self._catch(undo)
                undo.callback(self._ended.set)
                yield
        finally:
            # All is stored by now, and the process need not wait for a thread that thinks.
            if self._received not in (None, signal.SIGINT):
                signal.raise_signal(signal.SIGTERM)

    def console_event(self, event: int) -> bool:
        """Windows calls this on a thread, and ends the process as soon as it returns."""
        if event not in _CONSOLE_ENDS:
            return False
        signal.raise_signal(signal.SIGTERM)
        return self._ended.wait()

    def _catch(self, undo: ExitStack) -> None:
        def handle(number: int, handler: Callable[[int, object], None]) -> None:
            undo.callback(signal.signal, number, signal.signal(number, handler))

        handle(signal.SIGINT, self._heard)
        handle(signal.SIGTERM, self._heard)
        if sys.platform == "win32":
            import ctypes

            handle(signal.SIGBREAK, self._heard)
            routine = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(self.console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(routine, True)
            # Removing it would wait for a handler that is running, so it is only kept alive.
            _ROUTINES.append(routine)
        else:
            for number in (signal.SIGHUP, signal.SIGQUIT):
                if signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
                    handle(number, lambda *_: signal.raise_signal(signal.SIGTERM))

    def _heard(self, number: int, _frame: object) -> None:
        if self._received is None:
            self._received = number
            self.stop()


_ROUTINES: list[object] = []


def _interrupt() -> None:
    raise KeyboardInterrupt
