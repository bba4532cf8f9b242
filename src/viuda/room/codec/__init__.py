"""Tables and finished hands as the log stores them. Every name in these files is a file format.

To change the format, raise `FORMAT`, add a step to `upgrading`, and add a database revision so
that older releases leave the database alone.
"""

from viuda.room.codec.documents import document_after
from viuda.room.codec.hands import read_hand
from viuda.room.codec.tables import entry_for, last_hand_of, read_table

__all__ = ["document_after", "entry_for", "last_hand_of", "read_hand", "read_table"]
