"""Makes `random`, `secrets` and `numpy.random` take their numbers from the grader."""

from __future__ import annotations

import replay_channel as channel
from replay_channel import below, unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def _sort_key(item: Any) -> str:
    """A key for sorting that does not depend on where an object is in memory."""
    text = repr(item)
    return repr(getattr(item, "__dict__", "")) if " at 0x" in text else text


def shuffled(items: Any, own_shuffle: Callable[[list[Any]], None]) -> list[Any]:
    """Sorts the items, and rotates them by one draw. The result does not depend on the order that they were in."""
    mixed = list(items)
    ordered = sorted(mixed, key=_sort_key)
    if all(isinstance(item, (int, float)) for item in ordered):
        ordered.sort()

    def place_of_own_first() -> int:
        own_shuffle(mixed)
        return ordered.index(mixed[0])

    start = below(len(ordered), place_of_own_first) if ordered else 0
    return mixed if channel.has_own_dice else ordered[start:] + ordered[:start]


def picked(count: int, wanted: int, own_picks: Callable[[], Any]) -> list[int]:
    """Different numbers below `count`, with one draw for each.

    A library draws again on a repeat, which would never end if the grader kept giving one number.
    """

    def own_picks_when_needed() -> Iterator[int]:
        yield from own_picks()

    left = list(range(count))
    own = own_picks_when_needed()
    picks = []
    for _ in range(wanted):
        place = below(len(left), lambda: left.index(next(own)))
        picks.append(left.pop(place))
    return picks


def hook_random(random: Any) -> None:
    names = ("random", "_randbelow", "getrandbits", "seed", "choices", "sample", "shuffle")
    real = {name: getattr(random.Random, name) for name in names}
    from_system = dict(vars(random.SystemRandom))

    def call_real(name: str, self: Any, *arguments: Any) -> Any:
        """Calls the method that this generator had before it was hooked."""
        methods = from_system if isinstance(self, random.SystemRandom) and name in from_system else real
        return methods[name](self, *arguments)

    def seed(self: Any, a: Any = None, *_: Any, **_keywords: Any) -> None:
        # Older versions take any object as a seed.
        real["seed"](self, a if a is None or isinstance(a, (int, float, bytes)) else str(a))

    def shuffle(self: Any, x: Any, *_: Any) -> None:
        for place, item in enumerate(shuffled(x, lambda items: call_real("shuffle", self, items))):
            x[place] = item

    def choices(
        self: Any,
        population: Any,
        weights: Any = None,
        *,
        cum_weights: Any = None,
        k: int = 1,
    ) -> Any:
        if weights is None and cum_weights is None:
            count = len(population)
            return [population[below(count, lambda: int(self.random() * count))] for _ in range(k)]
        return real["choices"](self, population, weights, cum_weights=cum_weights, k=k)

    def sample(self: Any, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None:
            population = [
                item for item, count in zip(population, counts) for _ in range(count)
            ]
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        pool = list(population)
        places = picked(len(pool), k, lambda: call_real("sample", self, range(len(pool)), k))
        return [pool[place] for place in places]

    methods: dict[str, Callable[..., Any]] = {
        "random": lambda self: unit(lambda: call_real("random", self)),
        "_randbelow": lambda self, n: below(n, lambda: real["_randbelow"](self, n)),
        "getrandbits": lambda self, k: below(1 << k, lambda: call_real("getrandbits", self, k)),
        "seed": seed,
        "choices": choices,
        "sample": sample,
        "shuffle": shuffle,
    }
    for name, method in methods.items():
        setattr(random.Random, name, method)
        setattr(random.SystemRandom, name, method)
        # The module's functions are methods of one generator, bound before this.
        if not name.startswith("_"):
            setattr(random, name, getattr(random._inst, name))
    # The library would give each subclass a `_randbelow` of its own.
    random.Random.__init_subclass__ = classmethod(lambda *_args, **_keywords: None)


def hook_numpy(module: Any) -> None:
    import replay_numpy

    replay_numpy.hook(module)


PATCHES: dict[str, Callable[[Any], Any]] = {
    "random": hook_random,
    "numpy.random": hook_numpy,
    # `numpy.random` would otherwise be loaded on first use, in every run.
    "numpy": lambda _: __import__("numpy.random"),
}
