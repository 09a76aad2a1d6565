import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sim_export.errors import CannotRunError
from vipscene_core.networks import chat
from vipscene_core.prompt.reading import read_prompt

KEY = "sk-not-a-real-key"
THINGS = [
    {"id": "a", "category": "desk"},
    {"id": "b", "category": "mug", "count": 2, "relations": [{"kind": "on", "target": "a"}]},
    {"id": "c", "category": "dragon"},
]
ANSWER = f"```json\n{json.dumps({'rooms': [{'kind': 'office', 'things': THINGS}]})}\n```"


@pytest.fixture
def endpoint(monkeypatch):
    """A server on loopback that gives the replies in turn: a text, or a status."""
    replies, received = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            received.append((self.path, self.headers["Authorization"], body))
            reply = replies.pop(0)
            self.send_response(reply if isinstance(reply, int) else 200)
            self.send_header("Retry-After", "0")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}], "key": KEY}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(chat.URL_VARIABLE, f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv(chat.KEY_VARIABLE, KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield replies, received
        server.shutdown()


def test_a_language_model_fills_the_brief_and_its_key_reaches_no_file(endpoint, make_world):
    replies, received = endpoint
    replies += [429, "Certainly!", ANSWER]
    result = make_world("mon bureau", models="language=some-model")
    assert [each["support"] for each in result.objects if each["category"] == "mug"] == ["desk_1"] * 2
    assert result.scene["models"] == {"language": "some-model"} and "dragon" in result.unmet[0]
    assert {(path, key) for path, key, _ in received} == {("/v1/chat/completions", f"Bearer {KEY}")}
    assert "cannot be used" in received[-1][2]["messages"][-1]["content"]
    assert not any(KEY.encode() in path.read_bytes() for path in result.folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("given", "cause"), [(["no"] * 3, "no usable answer"), ([401], "answered 401"), ([302], "answered 302")]
)
def test_a_failing_model_is_an_error_and_never_a_quiet_switch(endpoint, given, cause):
    replies, received = endpoint
    replies += given
    with pytest.raises(CannotRunError, match=cause) as error:
        read_prompt("a bedroom", language_model="some-model")
    assert KEY not in str(error.value) and len(received) == len(given)


def test_nothing_is_sent_unless_an_endpoint_is_named(monkeypatch):
    monkeypatch.delenv(chat.URL_VARIABLE, raising=False)
    with pytest.raises(CannotRunError, match=chat.URL_VARIABLE):
        read_prompt("a bedroom", language_model="some-model")
