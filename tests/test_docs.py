"""Runs the examples in the README and in every page under docs/.

A page's blocks run in order, in one namespace and one scratch directory:

- `python` and `pycon`: as doctests if they have `>>>`, else as code.
- `console`: each `$ command` must print what follows it. `...` stands for any text.
- `sh`, `bash` and `shell`: each command must succeed.

Commands that set up the checkout (`SET_UP`) are not run again, but a make target must exist.
A block that needs more than the package follows a line `<!-- tested by PATH -->`.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(
    r"(?:<!-- tested by (?P<test>\S+) -->\n+)?"
    r"^(?P<indent> *)```(?P<language>\w*)[^\n]*\n(?P<code>.*?)^(?P=indent)```",
    re.MULTILINE | re.DOTALL,
)
SET_UP = re.compile(r"make\b|pip install |git clone |\. \.venv/|cargo bench\b|\.ci/run")
FLAGS = doctest.ELLIPSIS
MARK = "\x1e"


def run_python(code, namespace, page, line):
    if ">>>" not in code:
        exec(compile("\n" * line + code, page, "exec"), namespace)
        return
    test = doctest.DocTestParser().get_doctest(code, namespace, page.name, str(page), line)
    test.globs = namespace  # Not a copy, so that a function sees what a later block assigns.
    report = []
    runner = doctest.DocTestRunner(optionflags=FLAGS, verbose=False)
    failed, _ = runner.run(test, out=report.append, clear_globs=False)
    assert not failed, "".join(report)


def is_set_up(command):
    if command.startswith("make"):
        dry_run = command.replace("make", "make --dry-run", 1)
        subprocess.run(dry_run, shell=True, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return SET_UP.match(command)


def shell(script):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["sh", "-c", script],
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    )


def run_console(code):
    steps = re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE)
    assert steps, "a console block needs a line that starts with $"
    steps = [(command, wanted) for command, wanted in steps if not is_set_up(command)]
    # The mark parts the outputs, and leaves $? for the next command.
    script = "".join(f"{command}\ns=$?; printf '{MARK}'; (exit $s)\n" for command, _ in steps)
    outputs = shell(script).stdout.split(MARK)[:-1]
    for (command, wanted), got in zip(steps, outputs, strict=True):
        matches = doctest.OutputChecker().check_output(wanted.strip(), got.strip(), FLAGS)
        assert matches, f"$ {command}\n{got}\nbut the page has:\n{wanted}"


def run_shell(code):
    lines = [line for line in code.replace("\\\n", " ").splitlines() if not is_set_up(line)]
    result = shell("\n".join(["set -e", *lines]))
    assert result.returncode == 0, f"{code}\n{result.stdout}"


def run_page(page):
    text = page.read_text(encoding="utf-8")
    namespace = {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        code = dedent(block["code"])
        if block["test"]:
            assert (ROOT / block["test"]).exists()
        elif block["language"] in ("python", "pycon"):
            run_python(code, namespace, page, text.count("\n", 0, block.start("code")))
        elif block["language"] == "console":
            run_console(code)
        elif block["language"] in ("sh", "bash", "shell"):
            run_shell(code)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    for folder in ("docs", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, scratch):
    run_page(page)


@pytest.mark.parametrize(
    "text",
    [
        "```pycon\n>>> 1 + 1\n3\n```",
        "```python\nassert 1 + 1 == 3\n```",
        "```console\n$ echo 2\n3\n```",
        "```sh\nfalse\ntrue\n```",
        "```sh\nmake no-such-target\n```",
        "<!-- tested by tests/no_such_test.py -->\n```sh\ntrue\n```",
    ],
)
def test_a_wrong_example_fails(text, scratch):
    page = scratch / "page.md"
    page.write_text(text)
    with pytest.raises((AssertionError, subprocess.CalledProcessError)):
        run_page(page)


def test_the_demo_runs(scratch):
    result = shell("python docs/examples/demo.py")
    assert result.returncode == 0, result.stdout
    assert "r4 r5 r7 is not a run: r6 is missing" in result.stdout
    assert "-> play k1 k2 k3 r9 r10 J" in result.stdout
    assert result.stdout.splitlines()[-1].split()[0] == "rank"
