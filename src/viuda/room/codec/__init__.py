"""Tables and finished hands as the log stores them. Every name in these files is a file format.

To change the format, raise `FORMAT`, add a step to `upgrading`, and add a database revision so
that older releases leave the database alone.
"""

from viuda.room.codec.entries import document_after, entry_for, last_hand_of
from viuda.room.codec.hands import read_hand
from viuda.room.codec.tables import read_table

__all__ = ["document_after", "entry_for", "last_hand_of", "read_hand", "read_table"]
