"""Makes the uniform draws, choices and shuffles of `numpy.random` take the grader's numbers.

The generators are subclasses of numpy's, so every other method works, from a fixed seed.
"""

from __future__ import annotations

from replay_channel import below, unit
from replay_dice import shuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

numpy: Any = __import__("numpy")


def _fill(size: Any, one: Callable[..., Any], *bounds: Any, dtype: Any = float) -> Any:
    """One draw for each cell. Bounds may be arrays, which give the shape if `size` does not."""
    shape = numpy.broadcast(0, 0, *bounds).shape if size is None else size
    cells = numpy.empty(shape, dtype)
    spread = [numpy.broadcast_to(bound, cells.shape) for bound in bounds]
    for place in numpy.ndindex(cells.shape):
        cells[place] = one(*(bound[place].item() for bound in spread))
    if size is None and not cells.shape:
        return cells.item() if dtype in (int, float) else cells[()]
    return cells


def _integers(low: Any, high: Any, size: Any, dtype: Any, endpoint: bool = False) -> Any:
    def one(low: int, high: int) -> int:
        return int(low) + below(int(high) - int(low) + endpoint)

    return _fill(size, one, *((0, low) if high is None else (low, high)), dtype=dtype)


class _Shared:
    def random(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        if out is None:
            return _fill(size, unit, dtype=dtype)
        out[...] = _fill(out.shape, unit)
        return out

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        return _fill(size, lambda low, high: low + (high - low) * unit(), low, high)

    def shuffle(self, x: Any, axis: int = 0) -> None:
        if isinstance(x, numpy.ndarray):
            rows = x.swapaxes(0, axis)
            rows[...] = shuffled(rows.tolist())
        else:
            for place, item in enumerate(shuffled(x)):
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
        left = list(range(items.shape[axis]))

        def one() -> int:
            if p is None:
                place = below(len(left))
            else:
                ends = numpy.cumsum(numpy.asarray(p)[left])
                place = numpy.searchsorted(ends / ends[-1], unit(), "right")
            return left[place] if replace else left.pop(place)

        return items.take(_fill(size, one, dtype=int), axis)


class _Modern(_Shared):
    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = numpy.int64,
        endpoint: bool = False,
    ) -> Any:
        return _integers(low, high, size, dtype, endpoint)


class _Legacy(_Shared):
    def seed(self, seed: Any = None) -> None:
        pass

    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        return _integers(low, high, size, dtype)

    def random_integers(self, low: Any, high: Any = None, size: Any = None) -> Any:
        low, high = (1, low) if high is None else (low, high)
        return _integers(low, high, size, int, endpoint=True)

    def rand(self, *shape: int) -> Any:
        return self.random(shape or None)

    random_sample = _Shared.random


def hook(module: Any) -> None:
    def subclass(real: Any, hooked: type, bits: Any) -> Any:
        def start(self: Any, *_args: Any, **_keywords: Any) -> None:
            real.__init__(self, bits(0))

        return type(real.__name__, (hooked, real), {"__init__": start})

    module.Generator = subclass(module.Generator, _Modern, module.PCG64)
    module.RandomState = subclass(module.RandomState, _Legacy, module.MT19937)
    module.default_rng = lambda seed=None: module.Generator()
    shared = module.RandomState()
    for name in module.__all__:
        setattr(module, name, getattr(shared, name, getattr(module, name)))
    module.ranf = module.sample = shared.random
