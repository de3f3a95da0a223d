"""The file in which `rummicore play` keeps a match."""

import errno
import json
import os
from pathlib import Path

import pytest
from command import rummicore

from rummicore import Game, SaveError
from rummicore._cli.play.save_file import SaveFile
from rummicore._cli.play.state import State

SAVE = (Path(__file__).parent / "saves" / "play-v1.json").read_bytes()


def changed(**fields):
    return json.dumps(json.loads(SAVE) | fields).encode()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "play.json"
    path.write_bytes(SAVE)
    return path


def test_version_1_loads():
    state = State.from_json(SAVE)
    assert (state.match.players, state.bots) == (("Ann", "민준", "greedy"), (None, None, "greedy"))
    assert (len(state.match.scores), state.game.time_left) == (1, 42)
    assert str(state.draft.table) == json.loads(SAVE)["draft"] != str(state.game.table)


def test_a_saved_match_resumes_with_the_time_that_was_left(file):
    status, out, _ = rummicore("play", "--save", file, stdin=b"\n\n")
    assert status == 0
    assert "Game 2 of 3" in out
    assert "0:42 left" in out
    assert f"rummicore play --save {file}" in out
    assert [path.name for path in file.parent.iterdir()] == ["play.json"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bots": ["greedy"] * 3}, "null for at least one"),
        ({"bots": [None]}, "an item for each player"),
        ({"bots": [None, None, "os:system"]}, r"bots\[2\]"),
        ({"bots": ["novice", None, None]}, "a person's turn"),
        ({"game": json.loads(Game(2).to_json())}, "players and the rules of the match"),
        ({"game": None}, "draft must be null"),
        ({"match": 3}, "at match"),
        ({"draft": ""}, "lacks a tile"),
        ({"draft": "J J J"}, "cannot be laid"),
    ],
)
def test_an_impossible_save(fields, cause):
    with pytest.raises(SaveError, match=cause):
        State.from_json(changed(**fields))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"my notes", "not valid JSON"),
        (b"", "empty"),
        (SAVE[:500], "cut short"),
        (b'{"name": "left-pad"}', "rummicore.play"),
        (changed(version=2), "upgrade rummicore"),
    ],
    ids=["text", "empty", "cut", "foreign", "newer"],
)
def test_a_bad_or_foreign_file_is_never_overwritten(data, cause, file):
    file.write_bytes(data)
    status, _, err = rummicore("play", "--new", "--save", file)
    assert (status, file.read_bytes()) == (2, data)
    assert cause in err


@pytest.mark.parametrize("arguments", ["Cy", "--games 9", "--seed 1", "--jokers 4"])
def test_another_match_needs_new(arguments, file):
    status, _, err = rummicore("play", *arguments.split(), "--save", file)
    assert (status, file.read_bytes()) == (2, SAVE)
    assert "--new" in err
    assert rummicore("play", *arguments.split(), "--save", file, "--new")[0] == 0
    assert State.from_json(file.read_bytes()).match.scores == ()


def test_a_failed_write_leaves_the_old_save(file, monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    save = SaveFile(str(file))
    save.read()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space left"):
        save.write("new")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (SAVE, [file])


def test_a_file_that_changed_meanwhile_is_left_alone(file):
    save = SaveFile(str(file))
    save.read()
    file.write_text("theirs")
    save.remove()
    save.write_anywhere("ours")
    assert (file.read_text(), save.path.read_text()) == ("theirs", "ours\n")
    assert str(save.path) in save.resume_command


def test_a_link_is_followed(file):
    link = file.with_name("link.json")
    link.symlink_to(file)
    save = SaveFile(str(link))
    save.read()
    save.write("new")
    assert (link.is_symlink(), file.read_text()) == (True, "new\n")
