import json
import multiprocessing
import os
import subprocess
import sys

import pytest

from auditor import scan, workers
from auditor.engine import file
from auditor.reports.json import render
from auditor.settings import Settings
from tests.support import run, write


@pytest.fixture
def many(tmp_path):
    code = '#include "shared.h"\n#include <thrust/sort.h>\nvoid f() { cudaFree(0); }\n'
    return write(tmp_path, {"shared.h": "#include <cudnn.h>\n", **{f"d{n % 3}/f{n}.cu": code for n in range(40)}})


def test_the_result_is_the_same_for_any_number_of_jobs(many):
    assert render(scan(many, Settings(jobs=1))) == render(scan(many, Settings(jobs=3)))


def test_findings_at_one_place_keep_their_order_from_run_to_run(tmp_path):
    members = "".join(f"  float4 m{number};\n" for number in range(6))
    write(
        tmp_path,
        {"a.c": '#include "a.h"\n', "a.h": f"#include <vector_types.h>\nstruct S {{\n  char c;\n{members}}};\n"},
    )
    command = [sys.executable, "-m", "auditor", "scan", tmp_path, "--format", "json"]
    runs = (subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True) for seed in "12")
    (output,) = {each.stdout for each in runs}
    assert len(json.loads(output)["findings"][0]["related"]) == 6


def test_a_worker_keeps_to_neighbours_and_then_takes_half_of_what_another_has_left(monkeypatch):
    share = workers._Share([[]] * 8, multiprocessing.SimpleQueue())
    monkeypatch.setattr(os, "getpid", lambda: worker)
    taken = {1: [], 2: []}
    for worker in (1, 2, 2, 2, 2, 2, 1, 1):
        taken[worker].append(share.take())
    assert taken == {1: [0, 1, 3], 2: [4, 5, 6, 7, 2]}


@pytest.mark.parametrize("crash", [lambda: 1 / 0, lambda: os._exit(9)], ids=["exception", "death"])
def test_a_crash_costs_one_file_and_makes_the_exit_code_2(many, monkeypatch, crash):
    checks = file.run_checks
    monkeypatch.setattr(file, "run_checks", lambda ctx: crash() if ctx.source.name == "f7.cu" else checks(ctx))
    result = scan(many, Settings(jobs=2))
    assert [(each.path, each.crashed) for each in result.skipped] == [("d1/f7.cu", True)]
    assert len(result.lines) == 40
    assert run("scan", many, "--jobs", 2, "--fail-on", "never").exit_code == 2
