"""Data goes to standard output or a file; progress goes to standard error."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import click

from auditor.catalog import load_catalog
from auditor.catalog.tables.foreign import by_ending, language_of
from auditor.sources.kinds import kind_of
from auditor.sources.walk import script_kind

_QUIET_SECONDS = 0.3  # work that ends sooner shows no bar
_REFRESH_SECONDS = 0.08


def not_a_source(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
    """For an option that names files to write. A shell turns `-o *.cu` into `-o a.cu b.cu`."""
    for name in filter(None, value if param.multiple else [value]):
        from auditor.files import descriptor_of

        real = os.path.realpath(name)
        if os.path.isfile(real) and os.path.getsize(real) and descriptor_of(Path(name)) is None and _is_source(real):
            raise click.BadParameter(f"{str(name)!r} is a source file, and is not overwritten. Choose another name.")
    return value


def _is_source(file: str) -> bool:
    name = os.path.basename(file)
    kind = kind_of(name) or script_kind(file)
    if kind in ("json", "prose"):  # as reports are
        return name.lower().startswith("readme")
    return bool(kind or language_of(by_ending(load_catalog()), name))


def emit(data: str | bytes, output: Path | None) -> None:
    encoded = data.encode("utf-8", "backslashreplace") if isinstance(data, str) else data
    sys.stdout.flush()
    if output is None or str(output) == "-":
        sys.stdout.buffer.write(encoded)
        sys.stdout.flush()  # a failure must show before anything says that it was written
    else:
        from auditor.files import write_atomically

        write_atomically(output, encoded)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """Gives a function to call with the work done and the work in all; None where no terminal would show it."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    # Without a refresh thread, since workers are forked while the bar runs.
    bar = Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False)
    task = bar.add_task(label)
    due = monotonic() + _QUIET_SECONDS

    def advance(done: int, total: int) -> None:
        nonlocal due
        if monotonic() >= due:
            bar.update(task, completed=done, total=total)
            bar.start()
            bar.refresh()
            due = monotonic() + _REFRESH_SECONDS

    try:
        yield advance
    finally:
        bar.stop()
