"""Fits LUFM by coordinate descent. The only importer of numba, which serving does not need."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from recommender.meals.base import PopularityModel
from recommender.meals.dataset import Choices, Ids, group_by_key
from recommender.meals.lufm import Factors, Lufm, LufmSettings, compute_background_loss

# Unsigned, because numba's wraparound check on signed indices prevents vectorization.
type Indices = NDArray[np.uint32]

USERS, FOODS, MEALS = range(3)
OTHER_MODES = {USERS: (FOODS, MEALS), FOODS: (USERS, MEALS), MEALS: (USERS, FOODS)}
SIMD_WIDTH = 8
CACHE_LINE_BYTES = 64
PREFETCH_DISTANCE = 8  # In choices. Their factor rows are scattered in memory.
# Each meal has many observations, so its factors converge in fewer passes.
MEAL_UPDATE_INTERVAL = 4


def fit_lufm(choices: Choices, settings: LufmSettings) -> Lufm:
    _, foods, meals = fit_factors(choices, settings)
    return Lufm(PopularityModel.fit(choices), settings, foods, meals)


def fit_factors(choices: Choices, settings: LufmSettings) -> list[Factors]:
    """Returns the factor matrices of users, foods and meals.

    The score is symmetric in the three modes, so one kernel updates each of them.
    """
    counts = choices.user_count, choices.food_count, choices.meal_count
    rng = np.random.default_rng(settings.seed)
    factors = [_initialize_factors(count, settings.factors, rng) for count in counts]
    distinct = choices.distinct
    ids = np.array([distinct.users, distinct.foods, distinct.meals], np.uint32)
    grouped = {}
    for mode, other_modes in OTHER_MODES.items():
        # The sorts are stable, so the meal update reads the food factors sequentially.
        order, starts = group_by_key(ids[mode].astype(np.intp), counts[mode])
        ids = ids.take(order, axis=1)
        grouped[mode] = starts, ids[list(other_modes)]
    confidence = np.float32(settings.confidence)
    lower_bound = np.float32(0 if settings.non_negative else -np.inf)
    for pass_index in range(settings.passes):
        for mode in OTHER_MODES:
            if mode != MEALS or pass_index % MEAL_UPDATE_INTERVAL == 0:
                left, right = (factors[other] for other in OTHER_MODES[mode])
                loss = compute_background_loss(left, right, settings.penalty)
                _update_factors(
                    factors[mode], left, right, *grouped[mode], *loss, confidence, lower_bound
                )
    return [np.ascontiguousarray(matrix[:, : settings.factors]) for matrix in factors]


def _initialize_factors(count: int, size: int, rng: np.random.Generator) -> Factors:
    """Zero-pads rows to a multiple of `SIMD_WIDTH`. The padding has zero gradient."""
    factors = np.zeros((count, size + -size % SIMD_WIDTH), np.float32)
    factors[:, :size] = 0.01 * rng.random((count, size), np.float32)
    return factors


def _compile_kernel[Kernel: Callable[..., object]](kernel: Kernel) -> Kernel:
    """Compiles with a disk cache, and releases the GIL so that a fit does not block turns."""
    flags = {"reassoc", "contract", "nsz"}  # Omits "ninf": `lower_bound` may be infinite.
    jit = numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=flags)
    return cast(Kernel, jit(kernel))


def _prefetch_intrinsic(_typing: Any, address: Any) -> Any:
    """Emits `llvm.prefetch` for `address`, which numba does not expose."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        signature = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        prefetch = builder.module.declare_intrinsic("llvm.prefetch", [pointer], signature)
        hints = flag(0), flag(3), flag(1)  # Read access, maximum locality, data cache.
        builder.call(prefetch, [builder.inttoptr(arguments[0], pointer), *hints])

    return numba.void(address), generate


_prefetch = numba.extending.intrinsic(_prefetch_intrinsic)


@_compile_kernel
def _update_factors(
    factors: Factors,
    left: Factors,
    right: Factors,
    starts: Ids,
    pairs: Indices,
    gram: Factors,
    linear: Factors,
    confidence: np.float32,
    lower_bound: np.float32,
) -> None:
    """Runs one pass of exact coordinate descent on `factors`, in place.

    A choice's score is linear in its row, with slope `left` + `right`. Its `residual` is what it
    adds to the gradient of the background loss (`gram`, `linear`), per unit of slope.
    """
    size, row_bytes = factors.shape[1], left.strides[0]
    max_count = np.diff(starts).max() if len(factors) else 0
    residuals = np.empty(max_count, np.float32)
    slopes = np.empty(size * max_count, np.float32)
    background = np.empty(size, np.float32)
    observed = np.empty(size, np.float32)
    free = np.empty(size, np.uint32)
    for row in range(len(factors)):
        start = np.uint64(starts[row])
        count = np.uint64(starts[row + 1]) - start

        # The background and observed terms of the gradient.
        for j in range(size):
            background[j], observed[j] = linear[j], 0
        for j in range(size):
            value = factors[row, j]
            if value != 0:
                for other in range(size):
                    background[other] += value * gram[j, other]
        for i in range(count):
            x, y = pairs[0, start + i], pairs[1, start + i]
            next_row = pairs[0, min(starts[row] + np.int64(i) + PREFETCH_DISTANCE, starts[-1] - 1)]
            for byte in range(0, row_bytes, CACHE_LINE_BYTES):
                _prefetch(np.int64(left.ctypes.data) + next_row * row_bytes + byte)
            score = np.float32(0)
            for j in range(size):
                score += factors[row, j] * (left[x, j] + right[y, j]) + left[x, j] * right[y, j]
            residual = residuals[i] = confidence * (score - np.float32(1)) - np.float32(1)
            for j in range(size):
                observed[j] += residual * (left[x, j] + right[y, j])

        # Most factors are held at `lower_bound`. Gather the slopes of the free ones.
        free_count = np.uint64(0)
        for j in range(size):
            free[free_count] = j
            free_count += np.uint64(
                (factors[row, j] > lower_bound) | (background[j] + observed[j] < 0)
            )
        for i in range(count):
            x, y = pairs[0, start + i], pairs[1, start + i]
            for k in range(free_count):
                slopes[k * count + i] = left[x, free[k]] + right[y, free[k]]

        # One Newton step is exact, because the loss is quadratic in each factor.
        for k in range(free_count):
            j, offset = free[k], k * count
            gradient, curvature = background[j], np.float32(0)
            for i in range(count):
                gradient += slopes[offset + i] * residuals[i]
                curvature += slopes[offset + i] * slopes[offset + i]
            updated = max(
                lower_bound, factors[row, j] - gradient / (gram[j, j] + confidence * curvature)
            )
            step = updated - factors[row, j]
            factors[row, j] = updated
            for i in range(count):
                residuals[i] += confidence * step * slopes[offset + i]
            for other in range(size):
                background[other] += step * gram[j, other]
