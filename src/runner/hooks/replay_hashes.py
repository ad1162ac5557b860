"""Gives a set of the student's objects the same order in every run.

Python hashes an object by its address, which depends on all that the hooks have allocated. One
hash for all such objects leaves the order to the program's own insertions.
"""

from __future__ import annotations

import builtins
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The run's copy of the submission. Code under it is the student's.
HOME = os.environ["HOME"] + os.sep


def _same_hash(_self: object) -> int:
    return 0


def _with_fixed_hash(kind: Any) -> Any:
    """Gives a class the one hash, if its instances would be hashed by their address."""
    if getattr(kind, "__hash__", None) in (object.__hash__, _same_hash):
        # A plain class that is mixed in must not hide the hash of a `str` behind it.
        hashes = [vars(base).get("__hash__", _same_hash) for base in kind.__mro__[:-1]]
        kind.__hash__ = next((each for each in hashes if each is not _same_hash), _same_hash)
    return kind


def hook_classes(module: Any) -> None:
    build = builtins.__build_class__

    def build_with_fixed_hash(body: Any, /, *rest: Any, **keywords: Any) -> Any:
        kind = build(body, *rest, **keywords)
        return _with_fixed_hash(kind) if body.__code__.co_filename.startswith(HOME) else kind

    module.__build_class__ = build_with_fixed_hash


def hook_dataclasses(dataclasses: Any) -> None:
    """The library would take the hash for the student's own, and keep it or refuse to replace it."""
    process = dataclasses._process_class

    def process_with_fixed_hash(kind: Any, *rest: Any, **keywords: Any) -> Any:
        if vars(kind).get("__hash__") is not _same_hash:
            return process(kind, *rest, **keywords)
        del kind.__hash__
        return _with_fixed_hash(process(kind, *rest, **keywords))

    dataclasses._process_class = process_with_fixed_hash


PATCHES = {"builtins": hook_classes, "dataclasses": hook_dataclasses}
