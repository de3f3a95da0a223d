"""The file that keeps a match. It is replaced whole, and only while it holds what we last saw."""

import errno
import os
import shlex
import tempfile
from contextlib import suppress
from pathlib import Path

from rummicore import SaveError, _saves


def _default_path() -> Path:
    folder = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(folder or os.path.expanduser("~/.local/state")) / "rummicore" / "play.json"


class SaveFile:
    def __init__(self, path: str | None) -> None:
        self.path = _default_path() if path is None else Path(path)
        self._known: bytes | None = None
        if path is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)

    @property
    def resume_command(self) -> str:
        option = "" if self.path == _default_path() else f" --save {shlex.quote(str(self.path))}"
        return f"rummicore play{option}"

    def read(self) -> bytes | None:
        """None if there is no such file."""
        self._known = self._content()
        return self._known

    def write(self, text: str) -> None:
        if not self._is_ours():
            raise OSError(errno.EEXIST, "something else has changed it", str(self.path))
        data, target = f"{text}\n".encode(), Path(os.path.realpath(self.path))
        try:
            written = _new_file(target.parent, ".rummicore-", data)
            try:
                written.replace(target)
            finally:
                written.unlink(missing_ok=True)
        except OSError as error:
            raise OSError(error.errno, f"cannot save: {error.strerror}", str(self.path)) from None
        self._known = data

    def write_anywhere(self, text: str) -> None:
        """If the file cannot be written, takes a new one beside it or in the temporary folder."""
        try:
            self.write(text)
        except OSError:
            data = f"{text}\n".encode()
            try:
                self.path = _new_file(self.path.parent, "rummicore-", data)
            except OSError:
                self.path = _new_file(Path(tempfile.gettempdir()), "rummicore-", data)
            self._known = data

    def remove(self) -> None:
        with suppress(OSError):
            if self._is_ours():
                os.unlink(os.path.realpath(self.path))

    def _is_ours(self) -> bool:
        try:
            return self._content() in (None, self._known)
        except SaveError:
            return False

    def _content(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise SaveError("this is not a regular file")
        with self.path.open("rb") as file:
            return file.read(_saves.MAX_BYTES + 1)


def _new_file(folder: Path, prefix: str, data: bytes) -> Path:
    """Only its owner can read it, as it holds the hidden tiles."""
    descriptor, name = tempfile.mkstemp(".json", prefix, folder)
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
    except BaseException:
        os.unlink(name)
        raise
    return Path(name)
