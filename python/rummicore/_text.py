"""Showing text that a user wrote."""


def printable(text: str) -> str:
    """Spells out control codes and invisible characters, so that a user's text stays text."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
