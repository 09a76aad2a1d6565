"""`vipscene score --judge` against a server on loopback."""

import base64
import io
import json
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.evaluation.endpoint_judge import parse
from vipscene_core.evaluation.question import CRITERIA
from vipscene_core.evaluation.ranking import MOST_AT_ONCE, orders
from vipscene_core.evaluation.views import SIDE
from vipscene_core.networks import chat

SILENCE, NOT_HTTP = object(), object()


def answer(*ranks):
    verdict = {"reason": "A has <b>no</b> bed.", "ranks": dict(zip("ABCD", ranks, strict=False))}
    return json.dumps(dict.fromkeys(CRITERIA, verdict))


def images_in(body):
    urls = [part["image_url"]["url"] for part in body["messages"][0]["content"][:-1]]
    return np.array([Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls])


def by_looks(body):
    """Prefers the image that is least like the bare room, whose walls are all that it shows."""
    rows = images_in(body)[:, :, 60:].astype(int)
    edges = (np.abs(np.diff(rows, axis=2)).sum(axis=-1) > 4).sum(axis=(1, 2))
    return answer(*((-edges).argsort().argsort() + 1).tolist())


@pytest.fixture
def judged(monkeypatch, run, worlds, request):
    """Scores worlds by a server that gives the replies in turn, and the last from then on."""
    replies, finished = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            ask.received.append(body := json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            reply = replies.pop(0) if len(replies) > 1 else replies[0]
            if reply is SILENCE:
                finished.wait()
            elif reply is NOT_HTTP:
                self.wfile.write(b"hello\r\n")
            else:
                self.send_response(reply if isinstance(reply, int) else 200)
                self.send_header("Retry-After", "0")
                self.end_headers()
                content = reply(body) if callable(reply) else reply
                self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

        def log_message(self, *_):
            pass

    def ask(*given, names=("full", "bare"), more=("--json",)):
        replies[:] = given
        options = ["--prompt", "a store room", "--no-similarity", "--judge", request.node.name, *more]
        return run("score", *(worlds[name] for name in names), *options)

    ask.received = []
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(chat.URL_VARIABLE, f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield ask
        finished.set()
        server.shutdown()


def scores(result, key="fpv_score"):
    return [world[key] for world in result["worlds"]]


def test_ranks_find_their_way_back_to_the_worlds_and_are_cached(judged):
    result = judged(by_looks, names=("sparse", "full", "bare"))
    assert scores(result) == scores(result, "fpv_layout") == [2, 3, 1]
    assert len(judged.received) == 3 and images_in(judged.received[0]).shape == (3, 3 * SIDE, 4 * SIDE, 3)
    assert "a store room" in judged.received[0]["messages"][0]["content"][-1]["text"]
    assert scores(judged(500, names=("bare", "sparse", "full"))) == [1, 2, 3] and len(judged.received) == 3


def test_a_judge_that_always_prefers_the_first_favours_nobody(judged):
    result = judged(answer(1, 2), more=("--json", "--top-down"))
    assert scores(result) == scores(result, "top_down_score") == [1.5, 1.5]


def test_ties_share_their_places_and_reasons_are_printed(judged):
    printed = judged(answer(1, 1), more=())
    assert "Too close to call" in printed
    assert printed.partition("\n\n")[0].count("1.50") == 8 and "(A 1, B 1): A has <b>no</b> bed." in printed


def test_a_rate_limit_is_waited_out_and_a_malformed_reply_asked_for_again(judged):
    assert scores(judged(429, answer(1, 7), by_looks)) == [2, 1]
    assert "from 1 to 2" in judged.received[2]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [("A is best.", "no usable", 3), (429, "429", 3), (SILENCE, "timed out", 1), (NOT_HTTP, "compatible", 1)],
)
def test_a_failure_is_an_error_and_is_not_remembered(judged, monkeypatch, reply, cause, requests):
    with monkeypatch.context() as patch, pytest.raises(CannotRunError, match=cause):
        patch.setattr(chat, "TIME_OUT", 0.5 if reply is SILENCE else 60)
        judged(reply)
    assert scores(judged(by_looks)) == [2, 1] and len(judged.received) == requests + 2


def test_nothing_is_sent_without_a_judge_or_for_one_world(judged, run, worlds):
    (world,) = run("score", worlds["sparse"], "--prompt", "a room", "--no-similarity", "--json")["worlds"]
    assert (world["certified"], world["objects"], world["collisions"]) == (True, 1, 0) and "fpv_score" not in world
    with pytest.raises(BadInputError, match="at least two"):
        judged(by_looks, names=["full"])
    assert not judged.received


@pytest.mark.parametrize(
    "reply",
    [
        *(answer(*ranks) for ranks in [(1,), (1, 2, 3), (0, 1), (1, 1.5), (True, 2), ("1", "2"), (None, 1)]),
        answer(1, 2).replace('"A": 1', '"A": 2, "A": 1'),
        answer(1, 2).replace("A has <b>no</b> bed.", " "),
        answer(1, 2).replace("layout", "style"),
        answer(1, 2)[:-5],
        answer(1, 2) + answer(2, 1),
        "[]",
        "",
    ],
)
def test_parsing_is_strict(reply):
    assert parse(f"```json\n{answer(2, 1)}\n```", "AB")["layout"]["ranks"] == {"A": 2, "B": 1}
    with pytest.raises(ValueError):
        parse(reply, "AB")


@given(st.integers(2, 30), st.integers(1, 3), st.integers(0, 99))
def test_every_world_takes_every_place_equally_often(count, rounds, seed):
    asked = list(orders(count, rounds, seed))
    places = Counter(pair for order in asked for pair in enumerate(order))
    assert len(places) == count * min(count, MOST_AT_ONCE) and set(places.values()) == {rounds}
    assert all(len(set(order)) == len(order) for order in asked)
