import json

from tools.tour_table import main


def test_a_later_line_replaces_an_earlier_and_failed_tries_count_toward_the_time(tmp_path, capsys):
    line = {"event": "First Steps", "stars": [0.5, 0.25, 0], "rounds": 1, "seconds": 45}
    lines = [json.dumps(line | {"passed": passed}) for passed in (1, 0.5)]
    paths = [tmp_path / f"{name}.jsonl" for name in ("flailer", "eager", "hard")]
    for path, text in zip(paths, ("", "\n".join(lines), ""), strict=True):
        path.write_text(text)
    main(paths)
    printed = capsys.readouterr().out
    assert "|  | 50% |  | 50%, 25%, 0% |" in printed
    assert "eager: 2 minutes" in printed
