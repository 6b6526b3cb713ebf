import pytest

from auditor.parsers.cpp import condition
from auditor.parsers.cpp.brackets import split_arguments
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.launches import find_launches
from auditor.sources import Source


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("template <class T, int N = (1 > 2)> __global__ void __launch_bounds__(8) k(T* x) {}", ["k"]),
        ('namespace a { extern "C" { struct S : B<int> { int f() const { return [] { return 1; }(); } }; } }', ["f"]),
        ("S::S(int a) : x{a}, y(2) { } auto g() -> decltype(h(1)) { }", ["S", "g"]),
        ("float2 operator+=(float2& a, float2 b) {} bool operator()(int) {}", ["operator+=", "operator()"]),
        ("int table[] = {f(1), 2}; struct __align__(8) P { int x; }; void f() {}", ["f"]),
        ("#if A\nvoid f(int) {\n#else\nvoid f(long) {\n#endif\n}\nvoid g() {}", ["f", "g"]),
        ("void broken( { }\nvoid g() {}", ["g"]),
        ("static int NAME(gemm)(const struct S* s) { return 0; }", ["NAME"]),
        ("template <> void k<int, 2>(int*) {}", ["k"]),
    ],
)
def test_functions(code, names):
    assert [function.name for function in CppFile(Source("a.cu", "cpp", code)).functions] == names


@pytest.mark.parametrize(
    "arguments",
    [
        ["k<int, 2>", "f(a, b)", "{1, 2}"],
        ["a < b", "c > d"],
        ["i < n", "x >> 1"],
        ["p->x", "(T)std::max<int>(a, b)"],
        [],
    ],
)
def test_arguments(arguments):
    code = " , ".join(arguments)
    assert [code[start:end] for start, end in split_arguments(code, 0, len(code))] == arguments


def test_launches():
    code = "ns::k<A<B<int>>><<<grid, dim3(1, 2)>>>(x); out << <1, 2 >> > (y); friend S operator<<<T>(S); a << b;"
    launches = Source("a.cu", "cpp", code).parsed(find_launches)
    assert [(launch.kernel, len(launch.configuration)) for launch in launches] == [("k", 2), ("out", 2)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 == 7 && !0", 1),
        ("0x10 | 010", 24),
        ("-7 / 2", -3),
        ("1 ? 2 : 3", 2),
        ("X && 0", 0),
        ("X || 1", 1),
        ("X && 1", None),
        ("__has_include(<a.h>)", None),
        ("1 << 999999999", None),
        ("1 / 0", None),
        ("(" * 200_000, None),
    ],
    ids=lambda each: str(each)[:20],
)
def test_conditions(text, value):
    assert condition.evaluate(condition.parse(text, 0, len(text)), lambda name: None) == value
