"""Runs the command as a user does."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "rummicore"]


def rummicore(*args, stdin=b"", **options):
    """The status, standard output and standard error of one run, which shows no traceback."""
    done = subprocess.run(
        [*COMMAND, *args], input=stdin, capture_output=True, timeout=60, **options
    )
    out, err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in err, err
    return done.returncode, out, err
