"""Python's garbage collector, set for a process of our own. By default it takes a tenth of a scan."""

import gc

_ALLOCATIONS_A_COLLECTION = 100_000
_COLLECTIONS_A_FULL_ONE = 100_000  # a scan keeps nearly all that outlives one file


def collect_rarely() -> None:
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION, _COLLECTIONS_A_FULL_ONE)


def collect_young() -> None:
    """After each file: its objects are still in the processor's cache, and its syntax trees are large."""
    if gc.get_threshold()[1] == _COLLECTIONS_A_FULL_ONE:
        gc.collect(0)
