"""Tells a subject's code from its string literals, so that edits touch only the code."""

import re

LITERAL = re.compile(r'''f?"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\'''')
FIELD = re.compile(r"(?<=\{)[^{}]*(?=\})")


def masked(source: str) -> str:
    """The source at the same length, with its literals blanked out, except for the fields of f-strings."""

    def blank(literal: re.Match[str]) -> str:
        text = ["~"] * len(literal[0])
        if literal[0].startswith("f"):
            for field in FIELD.finditer(literal[0]):
                text[field.start() : field.end()] = field[0]
        return "".join(text)

    return LITERAL.sub(blank, source)


def substitute(source: str, pattern: str, template: str) -> str:
    """Like `re.sub` by lines, but leaves literals alone."""
    for match in reversed(list(re.finditer(pattern, masked(source), re.MULTILINE))):
        source = source[: match.start()] + match.expand(template) + source[match.end() :]
    return source
