"""Sets of eight-digit base-3 numbers as big integers, and changes of digits as masks and shifts."""

from collections.abc import Iterable
from functools import cache

Bits = int  # bit n is set if the number n is in the set
# A mask of the bits that stay, then (mask, distance) for those that move up and down.
Shuffle = tuple[Bits, list[tuple[Bits, int]], list[tuple[Bits, int]]]

SIZE = 3**8
WIDEST = 3 * SIZE  # the pattern tables shuffle three sets side by side
EVERYTHING = (1 << WIDEST) - 1
_DIGITS_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


def spread(bits: Bits) -> int:
    """The number whose byte n is bit n of the set, so that one addition changes many bytes."""
    return int.from_bytes(f"{bits:b}".encode().translate(_DIGITS_AS_BYTES), "big")


def shuffled(bits: Bits, shuffle: Shuffle) -> Bits:
    stay, ups, downs = shuffle
    result = bits if stay is EVERYTHING else bits & stay
    for mask, distance in ups:
        result |= (bits & mask) << distance
    for mask, distance in downs:
        result |= (bits & mask) >> distance
    return result


@cache
def rewrite(weight: int, changes: tuple[tuple[int, int], ...]) -> Shuffle:
    """Make each (old, new) change to the digit at this place value. Other numbers drop out."""
    return _gathered((_where(weight, old), (new - old) * weight) for old, new in changes)


@cache
def exchange(weight: int, other: int) -> Shuffle:
    """Exchange the digits at two place values."""
    return _gathered(
        (_where(weight, one) & _where(other, two), (two - one) * (weight - other))
        for one in range(3)
        for two in range(3)
    )


@cache
def _where(weight: int, digit: int) -> Bits:
    """The numbers with this digit at this place value."""
    mask, period = (1 << weight) - 1 << digit * weight, 3 * weight
    while period < WIDEST:
        mask, period = mask | mask << period | mask << 2 * period, 3 * period
    return mask


def _gathered(terms: Iterable[tuple[Bits, int]]) -> Shuffle:
    """Gather (mask, shift) terms so that each distance is shifted once."""
    masks: dict[int, Bits] = {}
    for mask, shift in terms:
        masks[shift] = masks.get(shift, 0) | mask
    stay = masks.get(0, 0)
    return (
        EVERYTHING if stay == EVERYTHING else stay,
        [(mask, shift) for shift, mask in masks.items() if shift > 0],
        [(mask, -shift) for shift, mask in masks.items() if shift < 0],
    )
