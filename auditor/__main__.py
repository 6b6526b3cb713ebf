"""The command as a process of its own."""

import atexit
import os
import sys
from contextlib import suppress

from auditor.cli import main


def start() -> None:
    ends: list[SystemExit] = []
    atexit.register(_leave, ends)  # the first to be registered is the last to run
    try:
        main(prog_name="hipaudit")
    except SystemExit as end:
        ends.append(end)
        raise


def _leave(ends: list[SystemExit]) -> None:
    """The system frees memory faster than Python, which takes each module and finding apart."""
    if ends and isinstance(code := ends[0].code, int):
        with suppress(OSError, ValueError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(code)


if __name__ == "__main__":
    start()
