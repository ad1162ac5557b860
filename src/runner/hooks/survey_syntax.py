"""Tells another Python's syntax from a mistake, by rewriting it into what this Python can parse.

The rewrites keep the lines and the imports, not the meaning: their result is never run.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Callable, Iterator

# A comment, the start of a string with its prefix and its quote, `!=`, a word, or any other character.
TOKEN = re.compile(r"""#[^\n]*|(\w*)('''|\"\"\"|'|")|!=|\w+|[\s\S]""")


def code_up_to(text: str, at: int, stops: tuple[str, ...]) -> tuple[str, int]:
    """The code from `at` to the first of `stops` outside brackets, with its f-strings emptied, and where it ends."""
    code = ""
    depth = 0
    while token := TOKEN.match(text, at):
        if depth == 0 and token[0] in stops:
            break
        if token[0] in ("(", "[", "{"):
            depth += 1
        elif token[0] in (")", "]", "}"):
            depth -= 1
        start, at = token.span()
        prefix, quote = token.groups()
        is_format = (prefix or "").lower() in ("f", "fr", "rf")
        if quote:
            at = end_of_string(text, at, quote, is_format)
        if is_format:
            line_breaks = "\n" * text.count("\n", start, at)
            code += 'f""" ' + line_breaks + '"""'
        else:
            code += text[start:at]
    return code, at


def end_of_string(text: str, at: int, quote: str, is_format: bool) -> int:
    """`at` is just after the opening quote."""
    while not text.startswith(quote, at):
        pair = text[at : at + 2]
        if not pair or (pair[0] == "\n" and len(quote) == 1):
            raise SyntaxError("unterminated string")
        is_escape = pair[0] == "\\" and pair[1:] not in "{}"
        if is_format and text.startswith("\\N{", at):
            at = text.index("}", at) + 1
        elif is_escape or (is_format and pair in ("{{", "}}")):
            at += 2
        elif is_format and pair[0] == "}":
            raise SyntaxError("single brace")
        elif is_format and pair[0] == "{":
            at = end_of_field(text, at + 1)
        else:
            at += 1
    return at + len(quote)


def end_of_field(text: str, at: int) -> int:
    """`at` is just after the `{` of a field such as `{total!r:>{width}}`. Raises if the field is not valid."""
    expression, at = code_up_to(text, at, ("}", ":", "!"))
    ast.parse("(" + expression.rstrip().rstrip("=") + "\n,)")
    specification = re.compile(r"(?:![rsa])?(?::[^{}\n]*)?").match(text, at)
    at = specification.end() if specification else at
    while text.startswith("{", at):
        at = end_of_field(text, at + 1)
        at += len(re.split(r"[{}\n]", text[at:], maxsplit=1)[0])
    if not text.startswith("}", at):
        raise SyntaxError("unclosed field")
    return at + 1


def without_f_strings(text: str) -> str:
    try:
        return code_up_to(text, 0, ())[0]
    except (SyntaxError, ValueError):
        return text


def replacing(*rules: tuple[str, str]) -> Callable[[str], str]:
    def rewrite(text: str) -> str:
        for pattern, replacement in rules:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        return text

    return rewrite


# Oldest first: the minor version that brought each, its name, and what takes it out.
NEWER: list[tuple[int, str, Callable[[str], str]]] = [
    (
        10,
        "a match statement",
        replacing(
            (r"^([ \t]*)match\b(.+):(?=(?:\s|#.*)*\n[ \t]*case\b)", r"\1for _ in \2:"),
            (r"^([ \t]+)case\b[^=\n].*?:(?=\s)", r"\1if _:"),
        ),
    ),
    (11, "except*", replacing((r"\bexcept[ \t]*\*", "except "))),
    (12, "the quotes, backslash or line break inside an f-string's braces", without_f_strings),
    (
        12,
        "a type statement or type parameter",
        replacing(
            (r"^([ \t]*(?:def|class) \w+)\[.+?\](?=[(:])", r"\1"),
            (r"^([ \t]*)type (\w+)(?:\[.+?\])?(?= *=)", r"\1\2"),
        ),
    ),
    (14, "a t-string", replacing((r"\bt(?=[\"'])", "f"))),
    (
        14,
        "an except clause without brackets",
        replacing((r"\bexcept ((?:[\w.]+, *)+(?:\w+\.)*[A-Z]\w+):", r"except (\1):")),
    ),
]
FROM_PYTHON_2 = replacing(
    (r"\b(?:print|exec)(?=[ \t]+[^\s(=>]|[\"'])", "_ = "),
    (r"\b(except [^:\n]+), *(\w+):", r"\1 as \2:"),
    (r"\b(raise \w+),", r"\1 or"),
    (r"<>", "!="),
    (r"\b(\d+)L\b", r"\1"),
)
# Python 2 takes these too, but by themselves they are likelier to be slips in Python 3.
ALSO_FROM_PYTHON_2 = replacing(
    (r"\t", " " * 8),
    (r"\b0+(?=\d)", ""),
    (r"`([^`\n]+)`", r"(\1)"),
)


def as_newer(text: str) -> Iterator[tuple[int, str, str]]:
    """Takes out one more newer feature each time. Gives its version, its name and the text."""
    taken: list[Callable[[str], str]] = []
    for minor, feature, rewrite in NEWER:
        if minor > sys.version_info.minor:
            # The newest goes first, since a t-string becomes an f-string.
            taken.insert(0, rewrite)
            rewritten = text
            for step in taken:
                rewritten = step(rewritten)
            yield minor, feature, rewritten


def as_python_2(text: str) -> str:
    rewritten = FROM_PYTHON_2(text)
    return text if rewritten == text else ALSO_FROM_PYTHON_2(rewritten)
