"""A limit on the processor time that one file may take, so that no input can stall a scan."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 10.0
SECONDS_A_MEGABYTE = 2.0


class OutOfTime(BaseException):
    """No `Exception`, so that no check catches it."""


class _Alarm(threading.local):
    is_set_up = False
    seconds = 0.0


_alarm = _Alarm()


@contextmanager
def deadlines() -> Iterator[None]:
    """Around many a `deadline`, so that they share one signal handler: to set it costs as much as a small file.

    Only the main thread gets signals, and Windows has no such timer: there the time is not limited.
    """
    if _alarm.is_set_up or not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    previous, _alarm.is_set_up = signal.signal(signal.SIGVTALRM, _expire), True
    try:
        yield
    finally:
        _alarm.is_set_up = False
        signal.signal(signal.SIGVTALRM, previous)


@contextmanager
def deadline(characters: int) -> Iterator[None]:
    with deadlines():
        if not _alarm.is_set_up:
            yield
            return
        _alarm.seconds = SECONDS + SECONDS_A_MEGABYTE * characters / 1e6
        signal.setitimer(signal.ITIMER_VIRTUAL, _alarm.seconds, 1)  # again each second: native code may lose it
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _expire(*_: object) -> None:
    raise OutOfTime(f"not done after {_alarm.seconds:.0f} s of processor time")
