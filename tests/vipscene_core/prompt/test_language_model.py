import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sim_export.errors import CannotRunError
from vipscene_core.networks import chat
from vipscene_core.prompt.reading import read_prompt

KEY = "sk-not-a-real-key"


def thing(words, category, count=1, *relations):
    links = [dict(zip(("words", "kind", "target"), each, strict=True)) for each in relations]
    return {
        "words": words,
        "category": category,
        "count": count,
        "bound": "exactly",
        "adjectives": [],
        "relations": links,
    }


def answer(words, kind, *things):
    return f"```json\n{json.dumps({'rooms': [{'words': words, 'kind': kind, 'things': things}]})}\n```"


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
    things = (
        thing("un pupitre", "desk"),
        thing("deux tasses", "mug", 2, ("dessus", "on", "desk")),
        thing("dragon", "none"),
    )
    replies += [429, "Certainly!", answer("Mon cabinet", "office", *things)]
    result = make_world("Mon cabinet avec un pupitre, deux tasses dessus et un dragon", models="language=some-model")
    assert [each["support"] for each in result.objects if each["category"] == "mug"] == ["desk_1"] * 2
    assert result.scene["models"] == {"language": "some-model"} and result.unmet == ["dragon (not understood)"]
    schema = received[0][2]["response_format"]["json_schema"]["schema"]
    assert "mug" in schema["$defs"]["Category"]["enum"]
    assert {(path, key) for path, key, _ in received} == {("/v1/chat/completions", f"Bearer {KEY}")}
    assert "cannot be used" in received[-1][2]["messages"][-1]["content"]
    assert not any(KEY.encode() in path.read_bytes() for path in result.folder.rglob("*") if path.is_file())


def test_a_models_answer_is_held_to_the_words_of_the_prompt(endpoint):
    invented, miscounted = thing("a piano", "piano"), thing("three chairs", "chair", 2)
    endpoint[0].append(
        answer("a kitchen", "kitchen", invented, miscounted, thing("a kettle", "radio"), thing("krater", "vase"))
    )
    brief = read_prompt("a kitchen with three chairs, a kettle, a krater and a clock", language_model="some-model")
    assert [(want.count, want.category) for want in brief.wants] == [(3, "chair"), (1, "kettle"), (1, "vase")]
    assert [each.phrase for each in brief.unread] == ["a clock"]
    assert ("krater", "vase") in brief.matched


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
