"""What is in the wheel, and the archives for C and Godot in use away from the checkout."""

import os
import shutil
import subprocess
import tarfile

import pytest
from artefacts import LICENCE, ROOT, VERSION, files_in, local_paths, only, run

WHEEL = f"rummicore-{VERSION}-*.whl"
C_LIBRARY = f"rummicore-c-{VERSION}-*.tar.gz"
ADD_ON = f"rummicore-godot-{VERSION}-*.zip"

C_PROGRAM = """\
#include <rummicore.h>
#include <stdio.h>
int main(void) { return puts(rummi_library_version()) < 0; }
"""
CMAKE_PROJECT = f"""\
cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(rummicore {VERSION} EXACT REQUIRED)
add_executable(user user.c)
target_link_libraries(user rummicore::static)
"""
GODOT_SCRIPT = """\
extends SceneTree

func _init() -> void:
	print(Rummi.check_turn("r3 r4 r5", "r7", "r3 r4 r5 r7", true).message)
	quit()
"""


@pytest.mark.parametrize("pattern", [WHEEL, C_LIBRARY, ADD_ON])
def test_has_the_licence_and_no_local_path(pattern):
    files = files_in(only(pattern))
    assert [content for name, content in files.items() if name.endswith("LICENSE")] == [LICENCE]
    assert not local_paths(files)


def test_the_wheel_is_portable_and_typed():
    wheel = only(WHEEL)
    assert "-cp311-abi3-" in wheel.name
    assert "manylinux_2_17_" in wheel.name
    native = [name for name in files_in(wheel) if name.endswith((".so", ".pyc"))]
    assert native == ["rummicore/_core.abi3.so"]
    assert {"rummicore/py.typed", "rummicore/_core.pyi"} <= files_in(wheel).keys()


@pytest.fixture
def prefix(tmp_path):
    with tarfile.open(only(C_LIBRARY)) as archive:
        archive.extractall(tmp_path, filter="data")
    (tmp_path / "user.c").write_text(C_PROGRAM)
    return only("rummicore-c-*", tmp_path)


def test_the_c_library_with_pkg_config(prefix, tmp_path):
    paths = {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig", "LD_LIBRARY_PATH": f"{prefix}/lib"}
    options = {"cwd": tmp_path, "env": os.environ | paths}
    assert run("pkg-config", "--modversion", "rummicore", **options) == f"{VERSION}\n"
    flags = run("pkg-config", "--cflags", "--libs", "rummicore", **options).split()
    run("cc", "user.c", *flags, "-o", "user", **options)
    assert run("./user", **options) == f"{VERSION}\n"


def test_the_c_library_with_cmake(prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(CMAKE_PROJECT)
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    assert run(tmp_path / "build/user") == f"{VERSION}\n"


def test_the_add_on_in_an_empty_project(tmp_path, monkeypatch):
    for kind in ("CACHE", "CONFIG", "DATA"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    project, godot = tmp_path / "project", os.environ["GODOT"]
    shutil.unpack_archive(only(ADD_ON), project)
    (project / "project.godot").touch()
    (project / "user.gd").write_text(GODOT_SCRIPT)
    run(ROOT / "bindings/godot/import.sh", godot, project)
    script = ["--path", project, "--script", "user.gd"]
    said = run(godot, "--headless", "--no-header", *script, stdin=subprocess.DEVNULL, timeout=120)
    assert said == "r3 r4 r5 r7 is not a run: r6 is missing\n"
