"""An edited save or dict gives one of our errors, or something sound."""

import pytest
from hypothesis import given, settings
from save_edits import KINDS, edited, is_accepted


@pytest.mark.parametrize("kind", KINDS)
def test_an_edit_is_refused_or_sound(kind):
    outcomes = set()

    @settings(max_examples=150, derandomize=True, database=None, deadline=None)
    @given(edited(kind))
    def load(text):
        outcomes.add(is_accepted(kind, text))

    load()
    assert outcomes == {True, False}
