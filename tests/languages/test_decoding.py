import pytest

from viuda.languages.decoding import decoded

# Notepad's four, which include what PowerShell and Excel write, and UTF-16 with no mark.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "utf-16-le", "utf-16-be"]
FILES = [
    "Date;Name;Net\r\n2026-01-02;{name};-5\r\n2026-01-02;Bo;5\r\n",
    'variant = "N5S"\r\nplayers = ["{name}", "Bo"]\r\nactions = ["d dh p1 ??Ah"]\r\n',
    "# coding: latin-1\n" + "Ana,5\n" * 2000 + "{name},-5\n" + "Bo,0\n" * 2000,
]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Begoña", "Åsa", "Mercè", "Gal·la O’Neil"])
def test_names_keep_their_letters_however_a_file_was_saved(name, encoding):
    for file in FILES:
        text = file.format(name=name)
        assert decoded(text.encode(encoding)) == text
