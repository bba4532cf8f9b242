"""A thread that renews a served file's backup, and looks for damage, away from the moves."""

import threading
import time

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.store import faults
from viuda.store.sqlite.database import SqliteFile
from viuda.store.sqlite.files import ERRORS

RENEW_EVERY = 3600.0
RETRY_EVERY = 60.0
LOOK_EVERY = 1.0


class Upkeep:
    """`failing` is whether the last try at a backup failed."""

    def __init__(self, file: SqliteFile) -> None:
        self.failing = False
        self.folder = file.backups.folder
        self._file = file
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="viuda-backups", daemon=True)

    def start(self) -> None:
        """Closing the file then makes the last backup."""
        self._file.on_close = self._renew
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        renewed = None
        while not self._stopping.is_set():
            # The time of day counts the hours that a laptop slept, and may be set either way.
            wait = RETRY_EVERY if self.failing else RENEW_EVERY
            if renewed is None or abs(time.time() - renewed) >= wait:
                self._renew()
                self._file.look_for_damage()
                renewed = time.time()
            elif self._file.written_by_others():
                self._file.look_for_damage()
            self._stopping.wait(LOOK_EVERY)

    def _renew(self) -> None:
        try:
            self._file.renew_backup()
        except (ViudaError, *ERRORS) as error:
            if not self.failing:
                faults.tell_operator(faults.no_backup(str(self.folder), error))
            self.failing = True
        else:
            if self.failing:
                faults.tell_operator(_("Backups work again."))
            self.failing = False
