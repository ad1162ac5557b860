"""Stands in for what a student's Windows or terminal has, and the grader's sandbox lacks."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = os.environ["HOME"]
USER = "student"
TERMINAL_COMMANDS = "chcp clear cls cmd color mode pause reset sleep stty timeout title tput"
# `kbhit` is true once in this many calls. A loop that waits for a key then ends, and so does a loop that drains keys.
POLLS_FOR_A_KEY = 100


class WindowsLibrary:
    """Any of Windows' own libraries. Games call them for the title, colours and sounds."""

    def __getattr__(self, name: str) -> WindowsLibrary:
        if name.startswith("__"):
            raise AttributeError(name)
        return WindowsLibrary()

    def __call__(self, *arguments: object) -> int:
        return 1


def make_module(name: str, **members: object) -> Any:
    made = type(sys)(name)
    vars(made).update(members)
    return made


def msvcrt() -> Any:
    polls = 0

    def getwch() -> str:
        """A key press is the first character of a line."""
        return input()[:1] or "\r"

    def getch() -> bytes:
        return getwch().encode()

    def kbhit() -> bool:
        nonlocal polls
        polls += 1
        return polls % POLLS_FOR_A_KEY == 0

    def putwch(key: str) -> None:
        print(key, end="")

    keys = {"getch": getch, "getche": getch, "getwch": getwch, "getwche": getwch}
    return make_module("msvcrt", **keys, kbhit=kbhit, putwch=putwch, putch=lambda key: putwch(key.decode()))


def winsound() -> Any:
    flags = (
        "SND_ALIAS SND_ASYNC SND_FILENAME SND_LOOP SND_MEMORY SND_NODEFAULT SND_NOSTOP SND_NOWAIT "
        "SND_PURGE MB_OK MB_ICONASTERISK MB_ICONEXCLAMATION MB_ICONHAND MB_ICONQUESTION"
    )
    calls = dict.fromkeys(("Beep", "MessageBeep", "PlaySound"), lambda *_, **__: None)
    return make_module("winsound", **calls, **dict.fromkeys(flags.split(), 0))


def hook_ctypes(ctypes: Any) -> None:
    def missing_attribute(name: str) -> Any:
        # Libraries such as colorama take `WinDLL` as proof that they are on Windows.
        if name == "WinDLL" and sys._getframe(1).f_code.co_filename.startswith(HOME):
            return lambda *_, **__: WindowsLibrary()
        raise AttributeError(f"module 'ctypes' has no attribute {name!r}")

    ctypes.windll = WindowsLibrary()
    ctypes.__getattr__ = missing_attribute


def hook_subprocess(subprocess: Any) -> None:
    def skipping_terminal_commands(real: Any, result: Any) -> Any:
        def call(args: Any, *rest: Any, **keywords: Any) -> Any:
            words = args.split() if isinstance(args, str) else list(args)
            is_for_terminal = words and str(words[0]).lower() in TERMINAL_COMMANDS.split()
            return result if is_for_terminal else real(args, *rest, **keywords)

        return call

    subprocess.call = skipping_terminal_commands(subprocess.call, 0)
    subprocess.run = skipping_terminal_commands(subprocess.run, subprocess.CompletedProcess([], 0, "", ""))


PATCHES = {"ctypes": hook_ctypes, "subprocess": hook_subprocess}


def install(imports: list[str]) -> None:
    """`imports` are the modules that the program takes from outside its own files."""
    os.environ.update(USER=USER, USERNAME=USER, COMPUTERNAME="PC")
    os.environ.update(dict.fromkeys(("USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP"), HOME))
    vars(os).update(
        getlogin=lambda: USER,
        startfile=lambda *_: None,
        get_terminal_size=lambda *_: os.terminal_size((80, 24)),
    )
    if "msvcrt" in imports:
        # `subprocess` takes `msvcrt` as proof that it is on Windows, so it is imported first.
        __import__("subprocess")
        sys.modules["msvcrt"] = msvcrt()
    if "winsound" in imports:
        sys.modules["winsound"] = winsound()
