"""Hand records: a dialect of PHH, read, written and strictly replayed."""

from viuda.records.files import parse_records, read_records, write_records
from viuda.records.record import Record, RecordError

__all__ = ["Record", "RecordError", "parse_records", "read_records", "write_records"]
