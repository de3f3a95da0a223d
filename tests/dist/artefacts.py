"""Finds and opens what `make dist` left. A plain `pytest` does not collect this folder."""

import re
import subprocess
import tarfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
LICENCE = (ROOT / "LICENSE").read_bytes()
_LOCAL_PATH = re.compile(
    b"|".join(re.escape(bytes(path)) + rb"\b" for path in (ROOT, Path.home() / ".cargo"))
    + rb"|/\.(cargo|rustup|venv|pyenv)/"
)


def only(pattern, folder=ROOT / "dist"):
    (found,) = folder.glob(pattern)
    return found


def files_in(archive):
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist() if name[-1] != "/"}
    with tarfile.open(archive) as tarred:
        return {item.name: tarred.extractfile(item).read() for item in tarred if item.isfile()}


def local_paths(files):
    return {
        name: found.string[found.start() : found.end() + 60]
        for name, content in files.items()
        if (found := _LOCAL_PATH.search(content))
    }


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-6000:]}\n{done.stderr[-6000:]}"
    return done.stdout
