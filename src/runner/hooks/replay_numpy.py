"""Makes the uniform draws, choices and shuffles of `numpy.random` take the grader's numbers.

The generators are subclasses of numpy's, so every other method works, from a fixed seed.
"""

from __future__ import annotations

import sys

import replay_channel as channel
from replay_channel import below, unit
from replay_dice import picked, shuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

numpy: Any = __import__("numpy")
# This runs while `numpy.random` is being imported, before `numpy` has it as an attribute.
Generator: Any = sys.modules["numpy.random"].Generator
RandomState: Any = sys.modules["numpy.random"].RandomState
MT19937: Any = sys.modules["numpy.random"].MT19937


def _fill(size: Any, draw_one: Callable[..., Any], *bounds: Any, dtype: Any = float) -> Any:
    """Calls `draw_one` for each cell. Bounds may be arrays, which give the shape if `size` does not."""
    shape = numpy.broadcast(0, 0, *bounds).shape if size is None else size
    cells = numpy.empty(shape, dtype)
    spread = [numpy.broadcast_to(bound, cells.shape) for bound in bounds]
    for place in numpy.ndindex(cells.shape):
        cells[place] = draw_one(*(bound[place].item() for bound in spread))
    if size is None and not cells.shape:
        return cells.item() if dtype in (int, float) else cells[()]
    return cells


def _integers(generator: Any, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool = False) -> Any:
    def draw_one(low: int, high: int) -> int:
        return int(low) + int(generator.below(int(high) - int(low) + endpoint))

    bounds = (0, low) if high is None else (low, high)
    return _fill(size, draw_one, *bounds, dtype=dtype)


class _HookedMethods:
    """The methods that numpy's two kinds of generator have in common."""

    # numpy's class, and its methods for one whole number and one fraction.
    real: Any
    real_integer: Any
    real_unit: Any

    def below(self, count: int) -> int:
        return below(count, lambda: int(type(self).real_integer(self, count)))

    def unit(self) -> float:
        return unit(lambda: type(self).real_unit(self))

    def random(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        if out is None:
            return _fill(size, self.unit, dtype=dtype)
        out[...] = _fill(out.shape, self.unit)
        return out

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        return _fill(size, lambda low, high: low + (high - low) * self.unit(), low, high)

    def shuffle(self, x: Any, axis: int = 0) -> None:
        def own_shuffle(items: list[Any]) -> None:
            self.real.shuffle(self, items)

        if isinstance(x, numpy.ndarray):
            rows = x.swapaxes(0, axis)
            rows[...] = shuffled(rows.tolist(), own_shuffle)
        else:
            for place, item in enumerate(shuffled(x, own_shuffle)):
                x[place] = item

    def permutation(self, x: Any, axis: int = 0) -> Any:
        items = numpy.array(x) if numpy.ndim(x) else numpy.arange(x)
        self.shuffle(items, axis)
        return items

    def choice(
        self,
        a: Any,
        size: Any = None,
        replace: bool = True,
        p: Any = None,
        axis: int = 0,
        shuffle: bool = True,
    ) -> Any:
        items = numpy.array(a) if numpy.ndim(a) else numpy.arange(a)
        count = items.shape[axis]
        left = list(range(count))

        def weighted() -> int:
            ends = numpy.cumsum(numpy.asarray(p)[left])
            place = numpy.searchsorted(ends / ends[-1], self.unit(), "right")
            return left[place] if replace else left.pop(place)

        if p is not None:
            places = _fill(size, weighted, dtype=int)
        elif replace:
            places = _fill(size, lambda: self.below(count), dtype=int)
        else:
            wanted = 1 if size is None else int(numpy.prod(size))
            picks = iter(picked(count, wanted, lambda: self.real.choice(self, count, wanted, replace=False)))
            places = _fill(size, lambda: next(picks), dtype=int)
        return items.take(places, axis)


class _HookedGenerator(_HookedMethods):
    """Stands in for `Generator`."""

    real = Generator
    real_integer = Generator.integers
    real_unit = Generator.random

    def __init__(self, bit_generator: Any) -> None:
        Generator.__init__(self, bit_generator if channel.has_own_dice else numpy.random.PCG64(0))

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = numpy.int64,
        endpoint: bool = False,
    ) -> Any:
        return _integers(self, low, high, size, dtype, endpoint)


class _HookedRandomState(_HookedMethods):
    """Stands in for `RandomState`, which is also behind the functions of `numpy.random`."""

    real = RandomState
    real_integer = RandomState.randint
    real_unit = RandomState.random_sample

    def __init__(self, seed: Any = None) -> None:
        if not channel.has_own_dice:
            seed = 0
        if isinstance(seed, int):
            # Given only a seed, numpy would first seed itself from the system, which the grader would see as a draw.
            RandomState.__init__(self, MT19937(0))
            RandomState.seed(self, seed)
        else:
            RandomState.__init__(self, seed)

    def seed(self, seed: Any = None) -> None:
        if channel.has_own_dice:
            RandomState.seed(self, seed)

    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        return _integers(self, low, high, size, dtype)

    def random_integers(self, low: Any, high: Any = None, size: Any = None) -> Any:
        if high is None:
            high = low
            low = 1
        return _integers(self, low, high, size, int, endpoint=True)

    def rand(self, *shape: int) -> Any:
        return self.random(shape or None)

    random_sample = _HookedMethods.random


def hook(module: Any) -> None:
    module.Generator = type("Generator", (_HookedGenerator, Generator), {})
    module.RandomState = type("RandomState", (_HookedRandomState, RandomState), {})
    module.default_rng = lambda seed=None: module.Generator(module.PCG64(seed))
    shared = module.RandomState()
    channel.on_own_dice.append(shared.seed)
    for name in module.__all__:
        setattr(module, name, getattr(shared, name, getattr(module, name)))
    module.ranf = module.sample = shared.random
