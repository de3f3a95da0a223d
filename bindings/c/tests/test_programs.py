"""Programs in C and C++, built against the installed files."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from header import ROOT
from library import cases

HERE = Path(__file__).parent
PAGE = (ROOT / "docs/c.md").read_text(encoding="utf-8")
VALGRIND = "valgrind --quiet --error-exitcode=9 --leak-check=full"
STRICT = "-Wall -Wextra -Wpedantic -Wconversion -Werror"


def block(language):
    (code,) = re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGE)
    return code


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Staged as a packager would, so the files are not where PREFIX says."""
    stage = tmp_path_factory.mktemp("stage")
    install = ["make", "install", f"DESTDIR={stage}", "PREFIX=/opt/rummicore"]
    subprocess.run(install, cwd=ROOT, check=True)
    return stage / "opt/rummicore"


@pytest.fixture
def shell(prefix, tmp_path):
    paths = {
        "CMAKE_PREFIX_PATH": prefix,
        "PKG_CONFIG_PATH": prefix / "lib/pkgconfig",
        "LD_LIBRARY_PATH": prefix / "lib",
    }

    def run(script):
        environment = os.environ | {name: str(path) for name, path in paths.items()}
        return subprocess.check_output(
            ["sh", "-ec", script], cwd=tmp_path, env=environment, encoding="utf-8", timeout=600
        )

    return run


def test_cmake_programs_are_clean_under_valgrind(shell, tmp_path):
    shell(f"'{sys.executable}' '{HERE}/known/make_data.py' > data.c")
    shell(f"cmake -S '{HERE}/programs' -B . -DKNOWN_DATA='{tmp_path}/data.c' && cmake --build .")
    assert shell(f"{VALGRIND} ./known") == shell(f"{VALGRIND} ./wrapper") == "passed\n"
    assert "librummicore" in shell("ldd wrapper")
    assert "librummicore" not in shell("ldd known")


def test_the_c_example_of_the_manual_with_pkg_config(shell, tmp_path):
    (tmp_path / "first.c").write_text(block("c"))
    commands = re.findall(r"(?m)^\$ (.*)\n", block("console"))
    printed = re.sub(r"(?m)^\$ .*\n", "", block("console"))
    assert shell("\n".join(commands)) == printed
    shell(f"cc -std=c99 {STRICT} -static first.c $(pkg-config --static --cflags --libs rummicore)")
    assert shell("./a.out") == shell(f"{VALGRIND} ./first") == printed


def test_the_cpp_example_of_the_manual_with_cmake_and_pkg_config(shell, tmp_path):
    (tmp_path / "game.cpp").write_text(block("cpp"))
    (tmp_path / "CMakeLists.txt").write_text(block("cmake"))
    shell("cmake -B build && cmake --build build")
    shell(f"c++ -std=c++17 {STRICT} game.cpp $(pkg-config --cflags --libs rummicore)")
    assert re.search(r"seat \d wins \d+\n$", shell("build/game"))
    assert shell("build/game") == shell(f"{VALGRIND} ./a.out")


def check_turns(text):
    result = subprocess.run(ROOT / "build/c/check_turns", input=text, capture_output=True)
    return result.returncode, result.stdout.decode().split(), result.stderr.decode()


def test_check_turns_gives_the_known_reasons():
    known = [case for case in cases("turns", "turn_traps") if "rules" not in case]
    lines = ["{before}\t{rack}\t{after}\t{opened:d}\n".format(**case) for case in known]
    assert check_turns("".join(lines).encode()) == (0, [case["reason"] for case in known], "")


def test_check_turns_reads_a_file_as_an_editor_saves_it():
    text = "\ufeff\tr10-12\tr10-12\t0 \r\n\r\nr3-5\t조커\tr3-5 J\t1"
    assert check_turns(text.encode()) == (0, ["ok", "ok"], "")


def test_check_turns_goes_on_after_a_bad_line():
    status, reasons, errors = check_turns(b"r1\n\tbk7\t\t1\n\t\xff\t\t1\n\t\t\t2\n\tr1\t\t1\n")
    assert (status, reasons) == (1, ["malformed"] * 4 + ["nothing_played"])
    assert 'line 2: cannot read "bk7"' in errors
    assert "line 3: the text is not UTF-8" in errors
