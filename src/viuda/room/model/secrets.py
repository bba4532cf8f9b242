"""Table ids, room codes, tokens and keys, all from the operating system's generator."""

import hashlib
import re
import secrets
import unicodedata

# No vowels, so that a code spells nothing, and no letter that looks like a digit.
CODE_LETTERS = "CDFGHJKLMNPQRTVWXY"
CODE_LENGTH = 5

_TABLE_ID = re.compile(r"[0-9a-f]{24}")


def new_table_id() -> str:
    return secrets.token_hex(12)


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A code in any case, with any spaces or dashes."""
    return "".join(re.findall("[A-Z]", unicodedata.normalize("NFKC", typed[:40]).upper()))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def club_tag(club_id: str) -> str:
    """Names a club to guests. Its id is its first invitation, so they must not learn that."""
    return hashed(f"club {club_id}")[:16]


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
