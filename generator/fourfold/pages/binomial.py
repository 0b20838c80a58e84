"""What the figure of luck draws."""

from math import exp, lgamma, log, log1p


def binomial(size: int, rate: float) -> list[float]:
    """The chance of each count from 0 to `size`. In logarithms, since the terms overflow for large sizes."""
    if rate in (0, 1):
        return [float(count == size * rate) for count in range(size + 1)]
    return [
        exp(
            lgamma(size + 1)
            - lgamma(k + 1)
            - lgamma(size - k + 1)
            + k * log(rate)
            + (size - k) * log1p(-rate)
        )
        for k in range(size + 1)
    ]
