from itertools import permutations

import pytest

from auditor.analysis.cpp.steps import Steps
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.settings import Settings
from auditor.sources import Source

CHAIN = "int d() { return n++; }\nint c() { return d(); }\nint b() { return c(); }\nint a() { return b(); }\n"
CYCLE = "int a() { return n++ + b(); }\nint b() { return m++ + a(); }\n"


@pytest.mark.parametrize(
    ("functions", "expected"),
    [
        (CHAIN, {"a()": set(), "b()": {"n"}, "c()": {"n"}}),
        (CYCLE, {"a()": {"n", "m"}, "b()": {"n", "m"}}),
    ],
)
def test_an_answer_does_not_depend_on_earlier_questions(tmp_path, functions, expected):
    project, code = Project(tmp_path, Settings()), f"int n, m;\n{functions}void f() {{ ; }}"
    for calls in permutations(expected):
        cpp = CppUnit(project, Source("a.cu", "cpp", code))
        assert {call: cpp.fact(Steps).of(cpp.file, call, len(code) - 3) for call in calls} == expected
