"""Each typeset rule in assets/formulas as plain text, for a screen reader."""

_TERM = "(y − h(x)) x"
_GRADIENT = "∇ℓ = Σ (y − h) x"
_HESSIAN = "H = −Σ h (1 − h) x xᵀ"
RULES = {
    "perceptron": f"θ := θ + α {_TERM}",
    "perceptron_signed": "y θᵀx ≤ 0 ⇒ θ := θ + α y x",
    "stochastic_penalised": f"θ := θ + α [{_TERM} − (λ/m) θ]",
    "newton": "θ := θ − H⁻¹ ∇ℓ(θ)",
    "gradient": f"θ := θ + α (1/m) Σ {_TERM}",
    "gradient_penalised": f"θ := θ + α [(1/m) Σ {_TERM} − (λ/m) θ]",
    "gradient_sum": _GRADIENT,
    "gradient_sum_penalised": f"{_GRADIENT} − λ (0, θ₁, θ₂, …)",
    "hessian_sum": _HESSIAN,
    "hessian_sum_penalised": f"{_HESSIAN} − λ diag(0, 1, 1, …)",
    "root": "θ := θ − f(θ) / f′(θ)",
}
