import pytest

from sim_export.text import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["a", "3\u00d74 m²", "€ 5 for a café\r\n“Küche”", "½"])
def test_text_comes_back_however_it_was_saved(text, encoding):
    assert decode_text(text.encode(encoding)) == text
