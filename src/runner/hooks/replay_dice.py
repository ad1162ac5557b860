"""Makes `random`, `secrets` and `numpy.random` take their numbers from the grader."""

from __future__ import annotations

from replay_channel import below, unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _describe(item: Any) -> str:
    """A key for sorting that does not depend on where an object is in memory."""
    text = repr(item)
    return repr(getattr(item, "__dict__", "")) if " at 0x" in text else text


def shuffled(items: Any, own: int = 0) -> list[Any]:
    """One draw, whose result depends on the items but not on the order they were in."""
    ordered = sorted(items, key=_describe)
    if all(isinstance(item, (int, float)) for item in ordered):
        ordered.sort()
    start = below(len(ordered), own) if ordered else 0
    return ordered[start:] + ordered[:start]


def hook_random(random: Any) -> None:
    weighted_choices = random.Random.choices
    twister = random.Random.__base__

    def own(self: Any) -> int:
        return int(twister.getrandbits(self, 48))

    def seed(self: Any, a: Any = None, *_: Any, **_keywords: Any) -> None:
        # Older versions take any object as a seed.
        twister.seed(self, a if a is None or isinstance(a, int) else str(a))

    def shuffle(self: Any, x: Any, *_: Any) -> None:
        for place, item in enumerate(shuffled(x, own(self))):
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
            return [self.choice(population) for _ in range(k)]
        return weighted_choices(self, population, weights, cum_weights=cum_weights, k=k)

    def sample(self: Any, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        # The library's own draws again on a repeat, which a constant answer would never end.
        if counts is not None:
            population = [
                item for item, count in zip(population, counts) for _ in range(count)
            ]
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        pool = list(population)
        return [pool.pop(below(len(pool), own(self))) for _ in range(k)]

    methods: dict[str, Callable[..., Any]] = {
        "random": lambda self: unit(own(self)),
        "_randbelow": lambda self, n: below(n, own(self)),
        "getrandbits": lambda self, k: below(1 << k, own(self)),
        "seed": seed,
        "choices": choices,
        "sample": sample,
        "shuffle": shuffle,
    }
    for name, method in methods.items():
        setattr(random.Random, name, method)
        setattr(random.SystemRandom, name, method)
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
    # It would otherwise be loaded on first use, in every run.
    "numpy": lambda _: __import__("numpy.random"),
}
