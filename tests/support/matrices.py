import random
from itertools import product

from fourfold.counts import Counts

SMALL = [Counts(*cells) for cells in product(range(4), repeat=4)]


def random_matrices(how_many, seed, digits=15, lowest=0):
    """Each count has its own order of magnitude, so huge and tiny cells meet."""
    draw = random.Random(seed)
    return [
        Counts(*(draw.randint(lowest, 10 ** draw.randint(0, digits)) for _ in range(4)))
        for _ in range(how_many)
    ]
