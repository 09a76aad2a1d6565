import codecs

import pytest

from sim_export.errors import BadInputError
from vipscene_core.batch.job_file import read_job_file
from vipscene_core.batch.plan import VIDEO_VARIATION, make_jobs, tasks
from vipscene_core.batch.run import run_batch
from vipscene_core.request import Request
from vipscene_core.sources.routing import takes_video_route

PROMPTS = ["a café: two tables", "a bedroom"]


def planned(entries, seed=1, count=3):
    jobs = make_jobs({f"job {number}": entry for number, entry in enumerate(entries)}, {}, count)
    return list(tasks(jobs, seed))


def seeds(entries, **options):
    return {task.folder: task.seed for task in planned(entries, **options)}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_gives_the_same_jobs_however_it_was_saved(tmp_path, encoding, ending):
    (file := tmp_path / "jobs.txt").write_bytes(
        ending.join([f"{PROMPTS[0]} ", "", "# later", PROMPTS[1]]).encode(encoding)
    )
    assert read_job_file(file) == ({}, {"line 1": {"prompt": PROMPTS[0]}, "line 4": {"prompt": PROMPTS[1]}})


def test_yaml_takes_the_spelling_of_flags_and_sources_beside_the_file(tmp_path):
    text = "count: 2\r\ndefaults: {robot-radius: 0.3}\r\njobs:\r\n- a hall\r\n- from: room.json\r\n"
    (file := tmp_path / "jobs.YML").write_bytes(codecs.BOM_UTF8 + text.encode())
    assert read_job_file(file) == (
        {"count": 2, "robot_radius": 0.3},
        {"job 1": {"prompt": "a hall"}, "job 2": {"source": tmp_path / "room.json"}},
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("jobs.txt", b"# nothing\n", "no jobs"),
        ("jobs.txt", b"PK\3\4\0\0", "not plain text"),
        ("jobs.yaml", b"- prompt: a\n\tcount: 2", "line 2"),
        ("jobs.yaml", b"- prompt: a\n  prompt: b", "prompt is given twice"),
        ("jobs.yaml", b"- a\n- promt: b", "job 2: promt is not known"),
        ("jobs.yaml", b"- {prompt: a, count: 0}", "job 1: count"),
        ("jobs.yaml", b"- {prompt: a, out: /x}", "job 1: out"),
        ("jobs.yaml", b"- [a]", "job 1 should be"),
        ("jobs.yaml", b"{sed: 1, jobs: [a]}", "sed is not known"),
        ("room.json", b'{"objects": []}', "is a layout"),
    ],
)
def test_a_bad_job_file_is_refused_by_name_and_nothing_is_written(tmp_path, name, content, cause):
    (file := tmp_path / name).write_bytes(content)
    with pytest.raises(BadInputError, match=cause) as refusal:
        run_batch(file, tmp_path / "out")
    assert str(file) in str(refusal.value) and not (tmp_path / "out").exists()


def test_other_jobs_and_the_count_change_no_worlds_seed_or_folder():
    few, more = [{"prompt": "a hall"}], [{"prompt": "a den"}, {"prompt": "a hall"}, {"prompt": "a hall"}]
    assert seeds(few).items() < seeds(more, count=5).items()
    assert len(set(seeds(more, count=5).values())) == 15


def test_batches_with_neighbouring_seeds_share_no_seed():
    drawn = [seed for batch in range(20) for seed in seeds([{"prompt": "a hall"}], seed=batch, count=500).values()]
    assert len(set(drawn)) == len(drawn) and 2**50 < max(drawn) < 2**53


def test_a_source_counts_by_its_content_and_not_its_place(tmp_path):
    for folder, content in (("a", "1"), ("b", "1"), ("c", "2")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "room.json").write_text(content)
    a, b, c = (seeds([{"source": tmp_path / folder / "room.json"}]) for folder in "abc")
    assert a == b and not set(a) & set(c)


def test_later_worlds_ask_for_the_same_footage_in_the_same_way(tmp_path):
    first, second, _ = planned([{"source": "a.mp4", "camera_height": 1.4}])
    assert second.first == first
    assert second.fields(tmp_path) == first.fields(tmp_path) | {"seed": second.seed}


def test_a_video_model_films_once_a_job(tmp_path):
    first, second, _ = planned([{"prompt": "a den", "models": "video=wan", "route": "video"}])
    request = Request.of(out=tmp_path, **second.fields(tmp_path))
    assert (request.source, request.variation) == (tmp_path / first.folder / "video.mp4", VIDEO_VARIATION)
    assert not takes_video_route(request)
