import pytest

from vipscene_core.evaluation.scoring import Scored, Scores
from vipscene_core.evaluation.verdict import verdict_of


def case(figure, values, questions=(), **fields):
    rows = [{"name": name, "id": name, "certified": True, figure: value} | fields for name, value in values.items()]
    return Scored("a room", rows, [], list(questions))


def verdict(*cases):
    return verdict_of(Scores(list(cases), {}))


@pytest.mark.parametrize(("other", "best"), [(9.0, None), (7.0, "b")])
def test_a_lead_in_similarity_counts_beyond_the_spread_of_the_views(other, best):
    found = verdict(case("similarity", {"a": other, "b": 10.0}, errors={"similarity": 0.5}))
    assert found.best == best and ("Too close" in found.headline) == (best is None)
    assert "shuffled" in found.trust


@pytest.mark.parametrize(("second_answer", "best"), [({"A": 2, "B": 1}, "a"), ({"A": 1, "B": 1}, None)])
def test_a_judge_must_prefer_a_world_wherever_it_is_shown(second_answer, best):
    questions = [
        {"sight": "fpv", "worlds": worlds, "answer": {"overall": {"ranks": ranks}}}
        for worlds, ranks in (({"A": 0, "B": 1}, {"A": 1, "B": 2}), ({"A": 1, "B": 0}, second_answer))
    ]
    assert verdict(case("fpv_score", {"a": 1.8, "b": 1.2}, questions)).best == best


@pytest.mark.parametrize(("won", "lost", "best"), [(6, 0, "a"), (5, 0, None), (7, 3, None)])
def test_a_method_is_best_by_a_sign_test_over_the_prompts(won, lost, best):
    cases = [case("clip_score", {"a": value, "b": 2.0}) for value in [3.0] * won + [1.0] * lost]
    assert verdict(*cases).best == best


def test_the_certificate_decides_alone_and_qualifies_a_winner():
    assert verdict(case("certified", {"a": False, "b": True})).best == "b"
    failed = case("similarity", {"a": 1.0, "b": 9.0}, errors={"similarity": 0.1}, certified=False)
    assert verdict(failed).headline == "b scores best, but is not certified."
    assert verdict(case("certified", {"a": True})) is None
