"""Runs the scripts in this folder in headless Godot. `make test-godot` builds what they need."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
BUILD = ROOT / "build/godot"
EXAMPLES = re.findall(
    r"^```gdscript\n(.*?)^```", (ROOT / "docs/godot.md").read_text(encoding="utf-8"), re.M | re.S
)
# Godot may go on after one of these, and even exit with 0.
COMPLAINT = re.compile(r"^(SCRIPT ERROR|ERROR|WARNING)", re.M)


def godot(project, *arguments):
    command = [os.environ["GODOT"], "--headless", "--no-header", "--path", project, *arguments]
    try:
        result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180)
    except subprocess.TimeoutExpired as hung:
        pytest.fail(f"Godot hung:\n{(hung.stderr or b'').decode()}")
    if result.returncode != 0 or COMPLAINT.search(result.stderr):
        raise AssertionError(f"exit status {result.returncode}\n{result.stderr[:4000]}")
    return result.stdout


def run_suite(project, name):
    shutil.copytree(HERE, project / "tests", dirs_exist_ok=True)
    # A fixed rate of frames runs them as fast as they can go.
    script = ["--fixed-fps", "60", "--script", f"tests/{name}.gd", "--", ROOT / "tests"]
    assert re.search(r"^passed \d+ checks$", godot(project, *script), re.M)


@pytest.fixture(scope="module", autouse=True)
def own_settings(tmp_path_factory):
    """Keeps Godot away from the settings and caches of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("CACHE", "CONFIG", "DATA"):
            patch.setenv(f"XDG_{kind}_HOME", str(tmp_path_factory.mktemp(kind)))
        yield


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """An empty project with the add-on dropped in, once the editor has been open."""
    folder = tmp_path_factory.mktemp("empty project")
    (folder / "project.godot").touch()
    shutil.copytree(BUILD / "addons", folder / "addons")
    godot(folder, "--editor", "--quit-after", "300")
    return folder


@pytest.fixture
def demo(tmp_path):
    return shutil.copytree(BUILD / "demo", tmp_path / "demo")


@pytest.mark.parametrize("name", ["known_answers", "values", "games", "bad_input"])
def test_add_on(project, name):
    run_suite(project, name)


def test_demo_starts(demo):
    godot(demo, "--quit-after", "10")


def test_demo_is_played_with_the_mouse(demo):
    run_suite(demo, "demo_input")


def test_scripts_are_typed_and_raise_no_warning(demo):
    run_suite(demo, "warnings")


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example_prints_what_its_comments_say(project, example):
    (project / "example.gd").write_text(example, encoding="utf-8")
    printed = godot(project, "--script", HERE / "run_example.gd").splitlines()
    assert printed
    assert printed == re.findall(r"# → (.*)", example)


@pytest.mark.parametrize(
    "body", ["same(1, 2)", "pass", "check(true)\n\t[][0].free()", "check(Node.new() != null)"]
)
def test_a_faulty_suite_fails(project, body):
    (project / "tests").mkdir(exist_ok=True)
    (project / "tests/faulty.gd").write_text(f'extends "suite.gd"\nfunc test_it():\n\t{body}\n')
    with pytest.raises(AssertionError):
        run_suite(project, "faulty")
