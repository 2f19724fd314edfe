"""The loss over the plane of θ's last two entries, in training units.

With three entries that is (θ₁, θ₂), and θ₀ is held or at its best. With two it is all of θ.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from algorithms.analysis.newton_line import next_direction
from algorithms.data.dataset import Array, Mask
from algorithms.data.features import middle, tidy
from algorithms.logistic import log_likelihood, sigmoid
from algorithms.numerics.slices import Sliced
from algorithms.roots import tangent_step
from algorithms.training.classifier import ROUNDING
from algorithms.training.loss import LARGEST_LOSS, mirror, penalty_term
from algorithms.training.problem import Problem
from algorithms.training.step import Step

PLANE = slice(-2, None)
EXACT_LOSS_UP_TO = 1_000
EXACT_MISTAKES_UP_TO = 4_000
BINS = 20
NUMBERS_PER_SLICE = 30_000
OUTLINE_POINTS = 181


@dataclass(frozen=True, eq=False)
class Quadratic:
    """Newton's approximation of ℓ about one θ. A free θ₀ off the plane is maximised out."""

    origin: Array
    gradient: Array
    hessian: Array
    centre: Array
    """Its top, origin − H⁻¹∇ℓ."""
    outline: Array
    """Its contour through the origin, of shape (2, n)."""


class _WeightedPoints(NamedTuple):
    """Points that each stand for a count of points."""

    x: Array
    y: Mask
    counts: Array


def shows_all_of_theta(problem: Problem) -> bool:
    return len(problem.features) == 2


def fixed_offset(problem: Problem) -> float | None:
    """What θᵀx has besides the plane's two terms. None where that is θ₀ at its best."""
    return 0.0 if shows_all_of_theta(problem) else problem.held


def loss_map(problem: Problem, across: Array, up: Array) -> Sliced[Array]:
    """J at each spot: one row for each of `up`, one column for each of `across`."""
    offset = fixed_offset(problem)
    points = _centred(problem)[0] if offset is None else _points(problem)
    if len(points.y) > EXACT_LOSS_UP_TO:
        points = yield from _condensed(points)
    slopes = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
    loss = np.empty(len(slopes))
    size = NUMBERS_PER_SLICE // len(points.y)
    for at in range(0, len(slopes), size):
        yield
        loss[at : at + size] = _loss(problem, points, slopes[at : at + size], offset)
    return loss.reshape(len(up), len(across))


def theta_at(problem: Problem, across: float, up: float) -> tuple[float, ...]:
    """The θ that a spot stands for. A held θ₀ stays as it is."""
    if shows_all_of_theta(problem):
        return across if problem.held is None else problem.held, up
    # With one class no θ₀ is best.
    if problem.held is not None or problem.one_class:
        return float(problem.start[0]), across, up
    return round(best_intercept(problem, across, up), 4), across, up


def best_intercept(problem: Problem, theta1: float, theta2: float) -> float:
    points, centre = _centred(problem)
    slopes = np.array([theta1, theta2])
    with np.errstate(all="ignore"):
        best = _best_offsets(points, (slopes @ points.x)[None])[0] - slopes @ centre
    return float(np.nan_to_num(best))


def mistake_map(
    problem: Problem, theta0: float, across: Array, up: Array, *, exact: bool = False
) -> Sliced[Array]:
    """The misclassified points at each spot, with this θ₀ unless the plane has its own."""
    x, y = problem.dataset.x, problem.dataset.y
    if len(y) > EXACT_MISTAKES_UP_TO and not exact:
        sample = np.random.default_rng(0).choice(len(y), EXACT_MISTAKES_UP_TO, replace=False)
        x, y = x[:, sample], y[sample]
    x, offset = problem.features.expand(x)[PLANE], 0.0 if shows_all_of_theta(problem) else theta0
    # The class that each point gets where θᵀx = 0.
    tied = y ^ problem.settings.tie.wrong(np.zeros(len(y)), y)
    order = np.argsort(across)
    counts = np.empty((len(up), len(across)))
    size = max(NUMBERS_PER_SLICE // len(y), 1)
    for at in range(0, len(up), size):
        yield
        rows = slice(at, at + size)
        counts[rows, order] = _mistakes(x, y, tied, offset, across[order], up[rows])
    return np.rint(counts * (len(problem.dataset) / len(y)))


def quadratic_at(problem: Problem, step: Step) -> Quadratic | None:
    """None at the maximum, and where H has no ellipse."""
    found = next_direction(problem, step)
    if not found or found[1].singular or len(found[1].step) < 2:
        return None
    here, direction = found
    to_plane = problem.log_loss.to_theta[PLANE]
    with np.errstate(all="ignore"):
        # The ellipsoid −wᵀHw = 1, projected on the plane, is `shape` times the unit circle.
        spread = np.linalg.solve(np.linalg.cholesky(-here.hessian), to_plane.T)
        shape = np.linalg.qr(spread).R.T
        if not shape.diagonal().all():
            return None
        move = to_plane @ direction.step
        across = -move[0] / shape[0, 0]
        up = (-move[1] - shape[1, 0] * across) / shape[1, 1]
        circle = complex(across, up) * np.exp(1j * np.linspace(0, 2 * np.pi, OUTLINE_POINTS))
        centre = step.theta[PLANE] + move
        outline = centre[:, None] + shape @ np.array([circle.real, circle.imag])
        # `shape` times its transpose is the plane's block of (−H/m)⁻¹.
        (a, _), (b, c) = shape
        root = np.array([[1 / a, 0], [-b / a / c, 1 / c]]) * np.sqrt(len(problem.dataset))
        sizes = np.hypot(*root)
        hessian = tidy(-root.T @ root, np.outer(sizes, sizes))
        gradient = tidy(root.T @ (root @ move), sizes * (sizes @ np.abs(move)))
    if not (np.isfinite(outline).all() and np.isfinite(gradient).all()):
        return None
    return Quadratic(step.theta[PLANE], gradient, hessian, centre, outline)


def _points(problem: Problem) -> _WeightedPoints:
    x = problem.features.expand(problem.dataset.x)[PLANE]
    return _WeightedPoints(x, problem.dataset.y, np.ones(x.shape[1]))


def _centred(problem: Problem) -> tuple[_WeightedPoints, Array]:
    """Centring changes only the best θ₀, and it lets a timestamp keep its digits."""
    points = _points(problem)
    centre = middle(points.x)
    return points._replace(x=points.x - centre[:, None]), centre


def _condensed(points: _WeightedPoints) -> Sliced[_WeightedPoints]:
    """Each class's centroid in each cell of a grid whose strips are about equally full."""
    centred = points.x - middle(points.x)[:, None]
    first, second = centred / np.maximum(np.abs(centred).max(axis=1, keepdims=True), 1e-300)
    # Shearing lays the grid along correlated columns, where a square one would be mostly empty.
    second = second - first * (first @ second / (first @ first or 1.0))
    cells = points.y.astype(np.intp)
    # A constant feature, such as x₀, leaves its strips to the other.
    for values, bins in ((first, BINS), (second, BINS)) if first.any() else ((second, BINS**2),):
        yield
        # Strips narrow towards the ends, where the points lie far apart.
        shares = (1 - np.cos(np.linspace(0, np.pi, bins + 1)[1:-1])) / 2
        edges = np.sort(values)[(shares * len(values)).astype(int)]
        cells = cells * bins + np.searchsorted(edges, values)
    yield
    counts = np.bincount(cells).astype(float)
    full = np.flatnonzero(counts)
    sums = np.array([np.bincount(cells, values)[full] for values in points.x])
    return _WeightedPoints(sums / counts[full], full >= BINS**2, counts[full])


def _loss(problem: Problem, points: _WeightedPoints, slopes: Array, offset: float | None) -> Array:
    penalised = slopes[:, 1:] if shows_all_of_theta(problem) else slopes
    with np.errstate(all="ignore"):
        scores = slopes @ points.x
        scores += _best_offsets(points, scores)[:, None] if offset is None else offset
        z = mirror(scores, points.y)
        total = -log_likelihood(0.0, z, np.exp(z)) @ points.counts
        total += penalty_term(np.sqrt(problem.settings.l2) * penalised)
        return np.asarray(np.fmin(total / points.counts.sum(), LARGEST_LOSS))


def _best_offsets(points: _WeightedPoints, scores: Array) -> Array:
    """For each row, the b at which Σ h(score + b) = Σ y: Newton's method inside a bracket."""
    m, zeros = points.counts.sum(), float(points.counts @ ~points.y)
    threshold = _score_above(zeros, scores, points.counts)
    shifted = scores - threshold[:, None]
    # However saturated the scores, the answer lies within about log m of that threshold.
    offsets = np.zeros(len(scores))
    low, high = offsets - np.log(2 * m), offsets + np.log(2 * m)
    active = np.arange(len(scores))
    for _ in range(60):
        b = offsets[active]
        h = sigmoid(shifted + b[:, None])
        excess = h @ points.counts - (m - zeros)
        following = tangent_step(b, excess, np.maximum(h * (1 - h) @ points.counts, 1e-10 * m))
        low, high = np.where(excess < 0, b, low), np.where(excess > 0, b, high)
        inside = (low <= following) & (following <= high)
        offsets[active] = np.where(inside, following, (low + high) / 2)
        moving = np.abs(following - b) > 1e-4  # Each step doubles the digits, so this one gave 8.
        if not moving.any():
            break
        active, shifted, low, high = active[moving], shifted[moving], low[moving], high[moving]
    return offsets - threshold


def _score_above(count: float, scores: Array, counts: Array) -> Array:
    """For each row, the score that has this many points below it."""
    if counts.max() == 1:
        return np.asarray(np.sort(scores)[:, int(count) - 1 : int(count) + 1].mean(axis=1))
    order = np.argsort(scores)
    so_far, rows = counts[order].cumsum(axis=1), np.arange(len(scores))
    below, above = (scores[rows, order[rows, (so_far < n).sum(axis=1)]] for n in (count, count + 1))
    return np.asarray((below + above) / 2)


def _mistakes(x: Array, y: Mask, tied: Mask, theta0: float, theta1: Array, theta2: Array) -> Array:
    """As θ₁ rises each point changes class once, so a row is a running sum of those changes."""
    with np.errstate(all="ignore"):
        rest = theta2[:, None] * x[1]
        # The nudge puts a θᵀx that is 0 by hand in its class.
        nudge = ROUNDING * (np.abs(rest) + abs(theta0)) + np.finfo(float).tiny
        rest += theta0 + np.where(tied, nudge, -nudge)
        turning = np.nextafter(-rest / (x[0] + 0.0), np.where((x[0] < 0) == tied, np.inf, -np.inf))
    wrong_at_first = (x[0] < 0) != y
    width = len(theta1) + 1
    cells = np.searchsorted(theta1, turning) + width * np.arange(len(theta2))[:, None]
    changes = np.tile(1.0 - 2.0 * wrong_at_first, len(theta2))
    totals = np.bincount(cells.ravel(), changes, width * len(theta2)).reshape(-1, width)
    return np.asarray(wrong_at_first.sum() + totals[:, :-1].cumsum(axis=1), dtype=float)
