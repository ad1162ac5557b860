"""Changes to a program that are written as pairs of old and new text."""

Replacements = list[list[str]]
"""Each item is the old text and then the new text, as JSON and TOML files list them."""


class MissingText(LookupError):
    """The old text of a replacement is not in the program."""


def replace_all(source: str, replacements: Replacements) -> str:
    for old, new in replacements:
        if old not in source:
            raise MissingText(old)
        source = source.replace(old, new)
    return source
