"""Times hipaudit beside PyTorch's hipify on one folder: `python -m tools.benchmark FOLDER --hipify DIR`.

With `--shapes` in place of a folder, it times generated projects in two sizes, to show that cost is linear.

Each figure is the median of several runs of a whole process, with the rules compiled and no result cached.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from auditor.sources import Tree

HIPAUDIT = [sys.executable, "-m", "auditor"]
# The peer writes beside the files that it reads, so it gets a fresh copy each time. torch itself is not imported.
HIPIFY = """
import os, sys
sys.path.insert(0, sys.argv[1])
from hipify import hipify_python
root = sys.argv[2]
files = [os.path.join(root, line) for line in open(sys.argv[3]).read().splitlines()]
hipify_python.hipify(
    root, output_directory=root, extra_files=files, is_pytorch_extension=True, hipify_extra_files_only=True
)
"""
KERNEL = """#include "{header}"
__global__ void sum{number}(float4* out, int n) {{
  out->x = __shfl_down_sync(0xffffffff, out->y, min(n, WIDTH_{number} / 2));
}}
void run{number}(float4* out) {{ sum{number}<<<1, WIDTH_{number}>>>(out, 1); cudaDeviceSynchronize(); }}
"""
SMALL, LARGE = 100, 1000
_SHORT_RUNS = 5  # for each run of a whole scan


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process
    processor: float  # seconds of all processes, which other load on the machine changes less


def namesakes(count: int) -> dict[str, str]:
    """Folders that each have an inc/common.h."""
    files = {}
    for number in range(count):
        files[f"p{number}/inc/common.h"] = f"#pragma once\n#include <cuda_runtime.h>\n#define WIDTH_{number} 32\n"
        files[f"p{number}/src/main.cu"] = KERNEL.format(header="common.h", number=number)
    return files


def umbrella(count: int) -> dict[str, str]:
    """Sources that all include one header, which includes as many others."""
    files = {"all.h": "".join(f'#include "parts/{number}.h"\n' for number in range(count))}
    for number in range(count):
        files[f"parts/{number}.h"] = f"#pragma once\n#include <cuda_runtime.h>\n#define WIDTH_{number} 32\n"
        files[f"src/{number}.cu"] = KERNEL.format(header="all.h", number=number)
    return files


def run_once(command: list[str], folder: Path | None = None) -> Cost:
    start = time.perf_counter()
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode(errors="replace")
    if process.returncode not in (0, 1) or "Traceback" in said:
        raise SystemExit(f"{command[:4]} failed:\n{said[-2000:]}")
    return Cost(seconds, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def hipify_once(unpacked: Path, folder: Path, files: list[str]) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "tree")
        for name in files:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            # It stops at the first file that is not UTF-8.
            (copy / name).write_text((folder / name).read_bytes().decode(errors="replace"), "utf-8")
        Path(scratch, "files").write_text("\n".join(files))
        return run_once([sys.executable, "-c", HIPIFY, str(unpacked), str(copy), f"{scratch}/files"])


def medians(contenders: dict[str, Callable[[], Cost]], runs: int) -> dict[str, Cost]:
    """Runs take turns, so that a busy moment hits all alike. The first round only warms the caches."""
    rounds = [{name: contender() for name, contender in contenders.items()} for _ in range(runs + 1)][1:]
    return {
        name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True))) for name in contenders
    }


def show(costs: dict[str, Cost], pairs: list[tuple[str, str]]) -> None:
    for name, cost in costs.items():
        print(f"{name:28}{cost.seconds:7.2f} s{cost.megabytes:7.0f} MB{cost.processor:7.2f} s of processor time")
    for ours, other in pairs:
        if ours in costs and other in costs:
            print(f"{ours} / {other}: {costs[ours].seconds / costs[other].seconds:.2f}")


def time_shapes(runs: int) -> None:
    for shape in (namesakes, umbrella):
        contenders: dict[str, Callable[[], Cost]] = {}
        with tempfile.TemporaryDirectory() as scratch:
            for count in (LARGE, SMALL):
                for name, text in shape(count).items():
                    path = Path(scratch, str(count), name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(text)
                command = [*HIPAUDIT, "scan", f"{scratch}/{count}", "--jobs", "1"]
                contenders[f"{count} {shape.__name__}"] = partial(run_once, command)
            show(medians(contenders, runs), list(pairwise(contenders)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("folder", nargs="?", type=lambda text: Path(text).resolve())
    subject.add_argument("--shapes", action="store_true")
    parser.add_argument(
        "--hipify",
        type=Path,
        default=os.environ.get("HIPAUDIT_TORCH_HIPIFY"),
        help="what fetch_torch_hipify.py printed",
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--copies", type=int, default=0, help="also scan this many copies of the folder, to see how cost grows"
    )
    options = parser.parse_args()
    if options.shapes:
        time_shapes(options.runs)
        return
    folder: Path = options.folder
    files = Tree(folder).files
    sources = [path for path, kind in files.items() if kind == "cpp"]
    by_size = sorted(
        [path for path in sources if path.endswith(".cu")] or files, key=lambda path: (folder / path).stat().st_size
    )
    typical = by_size[len(by_size) // 2]
    contenders: dict[str, Callable[[], Cost]] = {
        "scan": lambda: run_once([*HIPAUDIT, "scan", str(folder)]),
        "scan --jobs 1": lambda: run_once([*HIPAUDIT, "scan", str(folder), "--jobs", "1"]),
        "port": lambda: run_once([*HIPAUDIT, "port", str(folder)]),
    }
    # These take turns only with each other: the first to follow a large process is slower.
    short: dict[str, Callable[[], Cost]] = {
        "one file": lambda: run_once([*HIPAUDIT, "scan", typical], folder),
        "import click, rich.console": lambda: run_once([sys.executable, "-c", "import click, rich.console"]),
    }
    if options.hipify:
        contenders["PyTorch's hipify"] = lambda: hipify_once(options.hipify.resolve(), folder, sources)
    with tempfile.TemporaryDirectory() as many:
        for number in range(options.copies):
            shutil.copytree(folder, f"{many}/{number}", symlinks=True, ignore=shutil.ignore_patterns(".git"))
            contenders["scan of the copies"] = lambda: run_once([*HIPAUDIT, "scan", many])
        costs = medians(contenders, options.runs) | medians(short, _SHORT_RUNS * options.runs)
    print(f"{folder.name}: {len(files):,} files, {len(sources):,} of them C++; the one file is {typical}")
    pairs = [
        ("scan", "PyTorch's hipify"),
        ("port", "scan"),
        ("one file", "import click, rich.console"),
        ("scan of the copies", "scan"),
    ]
    show(costs, pairs)


if __name__ == "__main__":
    main()
