"""A Newton fit, verdict included, against scikit-learn and statsmodels.

Run it with `uv run python -m tests.benchmarks.fit`.
"""

from collections.abc import Callable
from statistics import median
from time import perf_counter

import numpy as np
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

from algorithms.catalogue import NEWTON
from algorithms.data.dataset import Array, Dataset
from algorithms.numerics.separation import Separation
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from algorithms.training.step import Settings

SIZES = (1_000, 10_000, 100_000, 1_000_000)
AGREEMENT = 1e-8


def fitters(m: int) -> list[Callable[[], Array]]:
    """ThetaLab, scikit-learn and statsmodels, each given the points in the layout it likes."""
    random = np.random.default_rng(m)
    x = random.normal(size=(2, m))
    dataset = Dataset.of(*x, 0.5 + 2 * x[0] - x[1] + random.logistic(size=m))
    table, labels = np.ascontiguousarray(x.T), dataset.y.astype(float)
    with_ones = np.column_stack([np.ones(m), table])

    def thetalab() -> Array:
        trace = Trace(Problem(dataset, Settings()), NEWTON).extend()
        assert trace.problem.separation is Separation.NONE
        return trace.steps[-1].theta

    def scikit_learn() -> Array:
        model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-9)
        model.fit(table, labels)
        return np.append(model.intercept_, model.coef_)

    def statsmodels() -> Array:
        return Logit(labels, with_ones).fit(disp=False).params

    def statsmodels_trimmed() -> Array:
        """Without its check of the rank and its covariance matrix."""
        model = Logit(labels, with_ones, check_rank=False)
        return model.fit(disp=False, tol=1e-8, skip_hessian=True).params

    return [thetalab, scikit_learn, statsmodels, statsmodels_trimmed]


def median_seconds(fit: Callable[[], Array], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = perf_counter()
        fit()
        times.append(perf_counter() - began)
    return median(times)


def main() -> None:
    peers = "scikit-learn | statsmodels | statsmodels, trimmed"
    print(f"| Points | ThetaLab | {peers} | Speed-up | Speed-up, with trimmed |")
    print("| ---: " * 7 + "|")
    for m in SIZES:
        fits = fitters(m)
        ours, *theirs = (fit() for fit in fits)
        for theta in theirs:
            np.testing.assert_allclose(ours, theta, rtol=AGREEMENT)
        times = [median_seconds(fit, min(max(2_000_000 // m, 5), 101)) for fit in fits]
        cells = " | ".join(f"{1e3 * time:.2f} ms" for time in times)
        usual, trimmed = min(times[1:3]) / times[0], min(times[1:]) / times[0]
        print(f"| {m:,} | {cells} | {usual:.1f}× | {trimmed:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
