"""The built-in lesson, given with one key."""

import json
import shutil
from pathlib import Path

import pytest

from tests.gui.screen import assert_true_to_a_fresh_run, line


@pytest.mark.usefixtures("brisk")
def test_one_key_gives_the_whole_lecture(user):
    user.push("Lecture")
    user.press("F5")
    user.activate()
    assert line(user).size
    for at, scene in enumerate(user.lesson.scenes):
        assert user.lesson.current == at
        for _ in range(scene.single_steps + 1):
            if not user.snapshot.at_end:
                before = user.iteration
                user.press("PgDown")
                user.until(lambda: not user.window.player.running)
                assert user.iteration > before
        assert user.snapshot.at_end
        if user.snapshot.run:
            assert_true_to_a_fresh_run(user)
        user.press("PgDown")
    assert not user.window.document.modified


def test_an_earlier_lecture_is_recovered_whole(launch, home):
    kept = Path(__file__).parents[1] / "files" / "version-1-lecture.thetalab"
    (home / "recovery").mkdir(parents=True)
    shutil.copy(kept, home / "recovery" / "1.thetalab")
    user = launch()
    user.window.document.resume()
    user.settle()
    stored = json.loads(kept.read_bytes())["scenes"]
    assert [(s.title, s.caption, s.algorithm, len(s.dataset)) for s in user.lesson.scenes] == [
        (s["title"], s["caption"], s["algorithm"], len(s["points"])) for s in stored
    ]
    assert user.text("scene_title") == "XOR never settles"
