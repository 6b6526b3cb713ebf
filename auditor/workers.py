"""Audits files in parallel. A worker that dies costs the one file that killed it."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from auditor.analysis.project import Project
from auditor.collector import collect_rarely, collect_young
from auditor.engine.context import FileResult
from auditor.engine.deadline import deadlines
from auditor.engine.file import HEADERS, audit_file
from auditor.engine.registry import checks_for
from auditor.model import Skipped
from auditor.settings import Settings
from auditor.signals import ENDING
from auditor.sources import Kind

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.queues import SimpleQueue

Job = tuple[str, Kind]

_FILES_WORTH_A_WORKER = 12
_BATCHES_PER_WORKER = 64
_NO_WORKER = 0
_FORKS = sys.platform == "linux"

_project: Project | None = None  # in a worker; a forked one inherits it with all that is loaded
_share: "_Share | None" = None


class _Share:
    """Hands out the batches. Neighbours include the same headers, so each worker keeps to one stretch while it can."""

    def __init__(self, batches: list[Sequence[Job]], token: "SimpleQueue[dict[int, range]]") -> None:
        self.batches = batches
        self._token = token  # holds one item, so it is a lock too: the batches that are left, by their worker
        token.put({_NO_WORKER: range(len(batches))})

    def take(self) -> int:
        stretches = self._token.get()
        own = stretches.get(os.getpid()) or stretches.pop(_NO_WORKER, None)
        if not own:
            worker, longest = max(stretches.items(), key=lambda each: len(each[1]))
            stretches[worker], own = longest[: len(longest) // 2], longest[len(longest) // 2 :]
        self._token.put(stretches | {os.getpid(): own[1:]})
        return own[0]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def audit_files(project: Project, jobs: Sequence[Job]) -> Iterator[FileResult]:
    """In no fixed order. A file is audited again only for targets that its checks would learn something else of."""
    earlier, fresh = project.fact(_earlier), []
    for path, kind in jobs:
        if result := next((each for each in earlier.get(path, ()) if project.aim.still_gives(each.answers)), None):
            project.aim.answers |= result.answers
            yield result
        else:
            fresh.append((path, kind))
    for result in _audit_all(project, fresh):
        earlier.setdefault(result.path, []).append(result)
        project.aim.answers |= result.answers
        yield result


def _earlier(project: Project) -> dict[str, list[FileResult]]:
    return {}


def _audit_all(project: Project, jobs: Sequence[Job]) -> Iterator[FileResult]:
    workers = min(project.settings.jobs or core_count(), len(jobs) // _FILES_WORTH_A_WORKER)
    if workers < 2:
        is_short = len(jobs) < _FILES_WORTH_A_WORKER  # the first collection goes through all that was imported
        yield from (audit_file(project, *job) for job in jobs) if is_short else _tidily(project, jobs)
        return
    # Each kind of file has its own checks and facts, which then only the workers that meet it need.
    jobs = sorted(jobs, key=lambda job: (job[1] == "cpp", job[1]))
    if jobs[-1][1] == "cpp":
        checks_for("cpp")  # all workers come to these, so they are imported before the fork
    _read_ahead(project, jobs)
    size = -(-len(jobs) // (workers * _BATCHES_PER_WORKER))
    lost = yield from _run(project, [jobs[start : start + size] for start in range(0, len(jobs), size)], workers)
    while lost:
        # One worker takes them in order, so the first that it does not finish is the one that kills it.
        lost = yield from _run(project, [[job] for job in lost], 1)
        if lost:
            path = lost.pop(0)[0]
            yield FileResult(path, skipped=[Skipped(path, "the worker that analysed it died", crashed=True)])


def _tidily(project: Project, jobs: Sequence[Job]) -> Iterator[FileResult]:
    with deadlines():
        for job in jobs:
            yield audit_file(project, *job)
            collect_young()


def _read_ahead(project: Project, jobs: Sequence[Job]) -> None:
    """In a scan of the whole tree, every process comes to ask who includes what."""
    headers = [path for path, kind in jobs if kind == "cpp" and path.endswith(HEADERS)]
    if _FORKS and headers and len(jobs) >= len(project.tree.files):
        from auditor.analysis.cpp.index import CppIndex

        project.fact(CppIndex).graph.read_ahead(headers)


def _run(project: Project, batches: list[Sequence[Job]], workers: int) -> Generator[FileResult, None, list[Job]]:
    from concurrent.futures import as_completed
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import active_children

    left = dict(enumerate(batches))
    others = set(active_children())
    pool = _pool(project, batches, workers)
    try:
        futures = []
        with suppress(BrokenProcessPool):
            for _ in batches:
                futures.append(pool.submit(_audit_batch))
        for future in as_completed(futures):
            if not isinstance(future.exception(), BrokenProcessPool):
                index, results = future.result()
                del left[index]
                yield from results
    except BaseException:
        for worker in set(active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return [job for batch in left.values() for job in batch]


def _pool(project: Project, batches: list[Sequence[Job]], workers: int) -> "ProcessPoolExecutor":
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    global _project
    _project = project
    context = multiprocessing.get_context("fork" if _FORKS else "spawn")
    share = _Share(batches, context.SimpleQueue())
    return ProcessPoolExecutor(
        workers, context, _start_worker, (project.tree.root, project.settings, project.tree.named, share)
    )


def _start_worker(root: Path, settings: Settings, named: Sequence[str], share: _Share) -> None:
    global _project, _share
    for number in ENDING:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)  # they end a worker at once and in silence
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()
    collect_rarely()
    _project, _share = _project or Project(root, settings, named), share


def _end_with_parent() -> None:
    """One that is killed cannot end its workers, which would wait for it forever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _audit_batch() -> tuple[int, list[FileResult]]:
    assert _project is not None and _share is not None
    index = _share.take()
    return index, list(_tidily(_project, _share.batches[index]))
