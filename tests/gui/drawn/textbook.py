"""The lecture's formulas, written out with nothing from the program, and points to try them on."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

# Far enough apart that no marker hides another, and with no symmetry that could hide a mirroring.
OVERLAPPING = [
    (-3.6, 1.2, 0), (-2.4, -2.9, 0), (-0.7, 3.6, 0), (0.4, -0.8, 0), (3.1, 2.7, 0), (-4.1, -1.3, 0),
    (-1.5, 0.2, 1), (1.9, -3.4, 1), (2.2, 0.6, 1), (4.2, -1.1, 1), (1.1, 2.1, 1), (3.8, -3.9, 1),
    (-0.4, -4.2, 1),
]  # fmt: skip
SEPARABLE = [
    (-3.1, 2.2, 0), (2.6, 1.4, 1), (0.7, 3.9, 0), (-0.6, -3.3, 1), (-3.9, -2.6, 0), (1.2, -0.9, 1),
    (0.9, 0.8, 0),
]  # fmt: skip
# Newton's eighth step from θ = 0 raises the loss.
OVERSHOOT = [
    (1.5, 0.6, 1), (-4.4, -1.6, 0), (-1.2, 3.4, 1), (-2.8, 5, 0), (-1.3, -4.8, 0), (5, 1.7, 1),
    (4.6, 4.7, 1), (-0.1, 2.2, 0), (3.1, -1.1, 1), (5, -3.4, 1),
]  # fmt: skip


def features(places, degree=1):
    x1, x2 = np.asarray(places, float)[:, :2].T
    return np.column_stack(
        [x1 ** (total - j) * x2**j for total in range(degree + 1) for j in range(total + 1)]
    )


def score(theta, degree=1):
    return lambda places: features(places, degree) @ theta


class Textbook:
    def __init__(self, rows, degree=1, l2=0.0):
        self.places, self.y = np.array(rows)[:, :2], np.array(rows)[:, 2]
        self.x = features(rows, degree)
        self.zero = np.zeros(self.x.shape[1])
        self._penalty = l2 * np.diag(np.arange(len(self.zero)) > 0)

    def loss(self, theta):
        z = self.x @ theta
        total = np.sum(np.logaddexp(0, z) - self.y * z) + theta @ self._penalty @ theta / 2
        return total / len(z)

    def gradient(self, theta):
        """Of ℓ, as is the Hessian."""
        return self.x.T @ (self.y - expit(self.x @ theta)) - self._penalty @ theta

    def hessian(self, theta):
        h = expit(self.x @ theta)
        return -(self.x.T * h * (1 - h)) @ self.x - self._penalty

    def wrong(self, theta):
        # A θᵀx that is 0 by hand is in class 1, whatever rounding makes of it.
        return (self.x @ theta >= -1e-9) != self.y

    def newton(self, steps, start=None):
        """θ at every step, the start included; and likewise for the other two."""
        thetas = [self.zero if start is None else np.array(start)]
        for _ in range(steps):
            theta = thetas[-1]
            thetas.append(theta - np.linalg.solve(self.hessian(theta), self.gradient(theta)))
        return np.array(thetas)

    def ascent(self, steps, alpha):
        thetas = [self.zero]
        for _ in range(steps):
            thetas.append(thetas[-1] + alpha * self.gradient(thetas[-1]) / len(self.y))
        return np.array(thetas)

    def perceptron(self, steps):
        """Also how many points had been visited at each update."""
        thetas, visits, visited = [self.zero], [0], 0
        while len(thetas) <= steps and self.wrong(thetas[-1]).any():
            at, visited = visited % len(self.y), visited + 1
            if self.wrong(thetas[-1])[at]:
                thetas.append(thetas[-1] + (2 * self.y[at] - 1) * self.x[at])
                visits.append(visited)
        return np.array(thetas), visits

    @property
    def optimum(self):
        return self.newton(15)[-1]

    def with_best_intercept(self, slopes):
        best = brentq(lambda theta0: self.gradient(np.array([theta0, *slopes]))[0], -200, 200)
        return np.array([best, *slopes])
