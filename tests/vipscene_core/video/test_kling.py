"""Against a server on loopback that answers as Kling documents."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.runtime.progress import silent
from vipscene_core.video import kling
from vipscene_core.video.shot import NoVideoError, Shot

KEY, VIDEO = "key-for-tests", b"the bytes of a video"
SHOT = Shot("A walk.", Image.new("RGB", (200, 150), "red"), 7)


class Kling(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send(self, status, content, missing=0):
        self.send_response(status)
        self.send_header("Content-Length", str(len(content) + missing))
        self.end_headers()
        self.wfile.write(content)

    def answer(self, data=None, status=200, code=0):
        self.send(status, json.dumps({"code": code, "message": self.headers["Authorization"], "data": data}).encode())

    def do_POST(self):
        state, order = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        trouble = state.troubles.pop(0) if state.troubles else None
        if isinstance(trouble, tuple):
            return self.answer(None, *trouble)
        state.paid.append((self.path, order))  # even under a name that is taken: the client must not rely on a refusal
        if trouble == "gateway":
            self.send(502, b"<html>Bad gateway</html>")
        elif trouble != "hang up":
            self.answer({"id": "1", "status": "submitted"})

    def do_GET(self):
        state = self.server
        if self.path == "/video.mp4":
            state.download_keys.append(self.headers["Authorization"])
            return self.send(200, VIDEO[:5], 9) if len(state.download_keys) == 1 else self.send(200, VIDEO)
        if self.headers["Authorization"] != f"Bearer {KEY}":
            return self.answer(None, 401, 1002)
        name = self.path.removeprefix("/tasks?external_task_ids=")
        if not any(order["options"]["external_task_id"] == name for _, order in state.paid):
            return self.answer([])
        status = state.statuses.pop(0) if len(state.statuses) > 1 else state.statuses[0]
        outputs = [{"type": "video", "url": state.video_url}]
        self.answer([{"id": "1", "status": status, "message": "risk control", "outputs": outputs}])


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Kling) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        server.paid, server.troubles, server.download_keys = [], [], []
        server.statuses, server.video_url = ["processing", "succeeded"], f"{url}/video.mp4"
        for name, value in {"KLING_API_URL": url, "KLING_API_KEY": KEY, "no_proxy": "127.0.0.1"}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(kling, "POLL", 0.001)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def film(tmp_path):
    def film(shot=SHOT):
        kling.film(shot, tmp_path / "video.mp4", "cpu", silent)
        return (tmp_path / "video.mp4").read_bytes()

    return film


def test_a_photo_becomes_a_whole_video_and_the_key_stays_with_the_api(server, film):
    assert film() == VIDEO
    [(path, order)] = server.paid
    text, frame = order["contents"]
    assert (path, text["text"], frame["type"]) == ("/image-to-video/kling-3.0", "A walk.", "first_frame")
    assert min(Image.open(io.BytesIO(base64.b64decode(frame["url"]))).size) >= 300
    assert server.download_keys == [None, None]


def test_a_prompt_alone_is_ordered_as_text_to_video(server, film):
    assert film(Shot("A walk.", None, 7)) == VIDEO
    [(path, order)] = server.paid
    assert (path, order["prompt"], order["settings"]["aspect_ratio"]) == ("/text-to-video/kling-3.0", "A walk.", "16:9")


@pytest.mark.parametrize("troubles", [["hang up"], ["gateway"], [(429, 1302), (429, 1303), (503, 5001)]])
def test_trouble_in_submitting_is_outlasted_and_paid_for_once(server, film, troubles):
    server.troubles = list(troubles)
    assert film() == VIDEO
    assert len(server.paid) == 1


def test_a_run_that_timed_out_is_collected_by_the_next_and_only_another_seed_pays(server, film, monkeypatch):
    server.statuses = ["processing"]
    with monkeypatch.context() as patch, pytest.raises(CannotRunError, match="--seed 7"):
        patch.setattr(kling, "PATIENCE", 0.05)
        film()
    server.statuses = ["succeeded"]
    assert (film(), len(server.paid)) == (VIDEO, 1)
    film(Shot(SHOT.prompt, SHOT.photo, 8))
    assert len(server.paid) == 2


@pytest.mark.parametrize(
    ("reply", "error", "words", "tries"),
    [
        ((429, 1102), CannotRunError, "balance", 1),
        ((400, 1301), BadInputError, "refuses", 1),
        ((429, 1302), CannotRunError, "7 tries", 7),
    ],
)
def test_a_refusal_is_explained_without_the_key(server, film, reply, error, words, tries):
    server.troubles = [reply] * 10
    with pytest.raises(error, match=words) as raised:
        film()
    assert (len(server.troubles), server.paid) == (10 - tries, [])
    assert KEY not in str(raised.value)


def test_a_wrong_key_or_a_long_prompt_submits_nothing(server, film, monkeypatch):
    with pytest.raises(BadInputError, match="100 characters too long"):
        film(Shot("x" * 2600, SHOT.photo, 0))
    monkeypatch.setenv("KLING_API_KEY", "another")
    with pytest.raises(CannotRunError, match="check KLING_API_KEY"):
        film()
    assert not server.paid


def test_a_failed_task_asks_for_another_seed(server, film):
    server.statuses = ["failed"]
    with pytest.raises(NoVideoError, match="risk control"):
        film()


def test_a_reply_cannot_name_a_local_file_as_the_video(server, film, tmp_path):
    (tmp_path / "private").write_text("mine")
    server.video_url = (tmp_path / "private").as_uri()
    with pytest.raises(CannotRunError, match="no video to download"):
        film()
