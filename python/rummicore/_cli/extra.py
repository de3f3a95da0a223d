"""The extra `cli`, which brings rich."""

from importlib.util import find_spec

HOW_TO_INSTALL = 'run pip install ".[cli]" in a clone of rummicore'


def is_installed() -> bool:
    return find_spec("rich") is not None
