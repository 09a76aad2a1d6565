import pytest

from vipscene_core import catalogue


@pytest.fixture
def user_file(tmp_path):
    """Writes a file of the user's catalogue, in a home of its own."""
    folder = tmp_path / "home" / "catalogue"
    folder.mkdir(parents=True)

    def write(content, name="mine.yaml"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder / name

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VIPSCENE_HOME", str(folder.parent))
        yield write
    catalogue.refresh()
