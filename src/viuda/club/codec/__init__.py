"""A club, its bookings and its sheets as the log stores them. Every name here is a file format."""

from viuda.club.codec.clubs import entry_for, read_club
from viuda.club.codec.ledger import read_booking, read_sheet, write_booking, write_sheet

__all__ = ["entry_for", "read_booking", "read_club", "read_sheet", "write_booking", "write_sheet"]
