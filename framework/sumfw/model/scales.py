"""The scale on which some ratings were given."""

from collections.abc import Iterable
from numbers import Real

Scale = tuple[float, float]

_STRAY_SHARE = 0.02  # So few ratings over 5 are slips, and no sign of a longer scale.
_ENOUGH_FOR_SEVEN = 30  # So many ratings of ten points would not all stop at 7.


def scale_of(ratings: Iterable[float | None]) -> Scale | None:
    """The worst and the best rating of the usual scale that holds these; None if there are none.

    A stray value, such as 99 for "no answer", does not set it.
    """
    known = [rating for rating in ratings if rating is not None]
    if not known:
        return None
    large = [rating for rating in known if rating > 10]
    is_code = len(set(large)) == 1 and large[0] in (99, 999) and len(large) < len(known)
    if 2 * len(large) > len(known) and not is_code:
        return 0, 20 if max(large) <= 20 else max(100, sorted(large)[len(large) // 2])
    small = [rating for rating in known if -10 <= rating <= 10] or [1]
    low, high = min(small), max(small)
    if -3 <= low < 0 and high <= -low:
        return low, -low
    if high <= 1 and 0 <= min(map(abs, small)) < 1:  # All ones are one-star reviews.
        return 0, 1
    if sum(rating > 5 for rating in small) <= _STRAY_SHARE * len(small):
        return 1, 5
    if 0 in small:
        return 0, 10
    return 1, 7 if high == 7 and len(small) >= _ENOUGH_FOR_SEVEN else 10


def on_scale(rating: float, scale: Scale) -> bool:
    """Whether it is no stray value. No stars at all are the worst rating of a scale from 1."""
    return min(scale[0], 0) <= rating <= scale[1]


def as_scale(value: object) -> Scale | None:
    """Two numbers, the lower first; None for anything else."""
    if not isinstance(value, list | tuple) or len(value) != 2:
        return None
    if not all(isinstance(end, Real) and -1e9 < float(end) < 1e9 for end in value):
        return None
    low, high = (int(end) if end == int(end) else float(end) for end in value)
    return (low, high) if low < high else None
