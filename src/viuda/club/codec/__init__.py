"""A club, its bookings and its books as the log stores them. Every name here is a file format."""

from viuda.club.codec.clubs import entry_for, read_club
from viuda.club.codec.ledger import read_booking, read_books, write_booking, write_books

__all__ = ["entry_for", "read_booking", "read_books", "read_club", "write_booking", "write_books"]
