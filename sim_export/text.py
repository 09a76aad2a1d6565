"""Decoding the text files that people give us."""

from __future__ import annotations

import logging

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file


def decode_text(content: bytes) -> str:
    """Decode UTF-8, UTF-16 with a byte order mark, or Windows-1252. The mark is dropped."""
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""
