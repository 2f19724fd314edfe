"""A typed f(θ). The text is parsed, and never executed."""
