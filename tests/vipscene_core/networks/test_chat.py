"""The endpoint client, against a server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sim_export.errors import CannotRunError
from vipscene_core.networks import chat

KEY = "sk-4f9a/77c1d0e2b5a8"


@pytest.fixture
def answered(monkeypatch):
    """Asks a server that gives one status and body, and keeps the requests in `received`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            ask.received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(ask.status)
            self.end_headers()
            self.wfile.write(ask.body.encode())

        def log_message(self, *_):
            pass

    def ask(status, body):
        ask.status, ask.body = status, body
        return chat.ask("some-model", [{"role": "user", "content": "Hello"}], json.loads)

    ask.received = []
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(chat.URL_VARIABLE, f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv(chat.KEY_VARIABLE, KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield ask
        server.shutdown()


def completion(content):
    return json.dumps({"choices": [{"message": {"content": content}}]})


@pytest.mark.parametrize("thoughts", ["", '<think>Perhaps {"a": 2}.\n</think>\n\n', 'Perhaps {"a": 2}.</think>'])
def test_reasoning_is_no_part_of_the_answer_and_no_temperature_is_sent(answered, thoughts):
    assert answered(200, completion(thoughts + '{"a": 1}')) == {"a": 1}
    assert [set(request) for request in answered.received] == [{"model", "messages"}]


@pytest.mark.parametrize("content", ['<think>{"a": 2}', None])
def test_unfinished_reasoning_is_no_answer(answered, content):
    with pytest.raises(CannotRunError, match="no usable answer"):
        answered(200, completion(content))


@pytest.mark.parametrize("echo", [KEY, KEY.replace("/", "\\/"), f"{KEY[:5]}****{KEY[-4:]}", f"{KEY[:12]}..."])
def test_an_endpoints_error_is_shown_without_the_key(answered, echo):
    with pytest.raises(CannotRunError, match=r"answered 400 .*Images are not supported") as error:
        answered(400, f'{{"error": {{"message": "Images are not supported\x1b for {echo}"}}}}')
    assert not any(part in str(error.value) for part in ("4f", "77c1", "b5a8", "\x1b"))
