"""The public surface is the recorded one, and editors see the native names' documentation."""

import ast
import difflib
import inspect
from pathlib import Path

import api

import rummicore

RECORD = Path(__file__).with_name("api.txt")


def changes():
    lines = difflib.ndiff(RECORD.read_text("utf-8").splitlines(), api.record().splitlines())
    return [line for line in lines if line[0] in "+-"]


def test_the_api_is_the_recorded_one():
    assert not changes(), "a line with - breaks users; for lines with + alone, run make api"


def test_a_break_is_seen(monkeypatch):
    monkeypatch.setattr(rummicore.Game, "draw", lambda self, player, *, expect=None: None)
    monkeypatch.delattr(rummicore.Draft, "undo")
    assert {"- Game.draw(seat, *, expect=None)", "- Draft.undo()"} <= set(changes())


def test_the_package_shows_no_other_name():
    shown = {name for name in dir(rummicore) if not name.startswith("_")}
    assert shown == {*rummicore.__all__, "bots"}


def test_the_stubs_have_the_native_docstrings():
    stubs = ast.parse(Path(rummicore.__file__).with_name("_core.pyi").read_text("utf-8"))
    public = [node for node in stubs.body if getattr(node, "name", None) in rummicore.__all__]
    assert public
    for node in public:
        native = getattr(rummicore, node.name)
        assert ast.get_docstring(node) == inspect.getdoc(native), "run make api"
        for member in node.body:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                wanted = inspect.getdoc(getattr(native, member.name))
                assert ast.get_docstring(member) == wanted, "run make api"
