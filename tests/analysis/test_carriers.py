"""Whatever has a half or vector type holds a carrier, and most else does not."""

import pytest

from auditor.analysis.cpp.carriers import may_spell, of_halves_and_vectors, takes_type_from
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.shapes import HALVES, Shapes
from auditor.analysis.cpp.types import may_be_alias
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.parsers.cpp.syntax import parse_expression
from auditor.settings import Settings
from auditor.sources import Source

HEADER = """
typedef __half real;
using again = real;
using pair = float2;
#define REAL again
#define ONE real(1)
__device__ REAL one, two[2] = {}, three;
__device__ auto copy = one;
struct Row { int count; real cell; real get(); };
template <class T> struct Box { T held; T open(); };
struct Heir : Box<real> {};
real declared(int n);
auto trailing() -> real { return one; }
#define same(type) type
#define join(a, b) a##b
template <class T, int N> struct Sized { T first; };
typedef real __attribute__((aligned(4))) aligned_t, second_t;
static real __align__(4) padded, (*rows)[2];
template <auto N> struct Holder { static constexpr auto kept = one; };
struct Places { real x; real data() const { return x; } };
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("carriers")
    (root / "types.h").write_text(HEADER)
    for number in range(45):
        (root / f"{number}.h").write_text("#define FAR_TOO FAR\n#define FAR half\n" * (number == 44))
    return Project(root, Settings())


def judge(project, locals_, expression):
    """Whether it has such a type, and whether it may."""
    includes = "".join(f'#include "{name}.h"\n' for name in ("types", *range(45)))
    head = "struct Own : Box<real> { void method(int n, const half* given)"
    before = f"{includes}#define LOCAL mine\n{head} {{ {locals_} use("
    cpp = CppUnit(project, Source("a.cu", "cpp", f"{before}{expression}); }} }};"))
    shapes, at = cpp.fact(Shapes), len(before)
    kind = shapes.of_value(expression, at, cpp.file)
    carriers, node = cpp.fact(of_halves_and_vectors), parse_expression(expression)
    places = [each - at + node.start_byte for each in carriers.places(cpp.fact(Scopes).around(at))]
    return bool(kind in HALVES or shapes.width(kind)), takes_type_from(cpp, node, places)


@pytest.mark.parametrize(
    ("locals_", "expression"),
    [
        *(("", each) for each in ("given[n]", "one", "three", "ONE", "copy", "declared(n)", "trailing()")),
        *(("", each) for each in ("this->held", "__float2half(1)", "make_pair(1, 2)", "make_cuComplex(1, 2)")),
        ("Row row;", "row.cell"),
        ("Row row;", "row.get()"),
        ("Box<again> box;", "box.open()"),
        ("Heir heir;", "heir.held"),
        ("std::vector<pair> all; for (auto& each : all)", "each"),
        ("auto a = given; auto b = a + 1;", "*b"),
        ("using mine = real; mine a;", "a"),
        ("using mine = real; LOCAL a;", "a"),
        ("real a = [] { return 1; }(), b;", "b"),
        ("auto a = test([] { return 1; }) ? one : three;", "a"),
        ("FAR_TOO a;", "a"),
        *(("", each) for each in ("**rows", "kept", "__hadd(one, one)", "__ldg(given)", "pair_of::again(1)")),
        ("const same(real)* a = 0;", "*a"),
        ("", "(join(__, half))n"),
        ("second_t a;", "a"),
        ("Sized<real, 1 << 3> a;", "a.first"),
        ("Sized<real, (1 < 3)> const& a = b;", "a.first"),
        ("real a = pick<1, int>(n), b{}, c[2] = {1, 2}, d;", "d"),
        ("real const* __restrict__ a = given, *b;", "*b"),
        ("real\n#if A\na\n#else\na\n#endif\n;", "a"),
        ("auto a = 1, b = one;", "b"),
        ("auto a{one};", "a"),
        ("auto a(*given);", "a"),
        ("Places places;", "places.data()"),
    ],
)
def test_what_has_the_type_holds_a_carrier(project, locals_, expression):
    assert judge(project, locals_, expression) == (True, True)


@pytest.mark.parametrize(
    ("locals_", "expression"),
    [
        *(("", each) for each in ("n", "threadIdx.x", "maybe.cell()", "(int)one", "other[one]", "other(one)")),
        ("Row row;", "row.count"),
        ("float a = one;", "a"),
        ("int a = sizeof(real); auto b = a;", "b + 1"),
        ("auto a = [&] { return one; };", "a"),
        ("int a = 0; use((real*)a);", "a"),
    ],
)
def test_a_neighbour_is_no_carrier(project, locals_, expression):
    assert judge(project, locals_, expression) == (False, False)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("#define WIDE(type) type##4\n", True),
        ("#define JOIN(a, b) a ## b\n", True),
        ("#define WIDE dou##ble4\n", True),
        ("#define HAS(name) has_##name\n", False),
        ("#define LOG(text, ...) log(text, ##__VA_ARGS__)\n", False),
    ],
)
def test_what_a_macro_may_paste(project, code, expected):
    assert may_spell(CppUnit(project, Source("a.cu", "cpp", code)), frozenset(["double4"])) == expected


@pytest.mark.parametrize(
    "code",
    [
        "typedef half other, mine;",
        "typedef struct { int a; } other, *mine;",
        "using /* a comment */ mine = half;",
        "struct Holder { using mine = half; };",
    ],
)
def test_each_form_of_alias_is_looked_up(project, code):
    cpp = CppUnit(project, Source("a.cu", "cpp", code))
    assert cpp.fact(Scopes).declarations("mine", len(code))
    assert may_be_alias(cpp, "mine")
