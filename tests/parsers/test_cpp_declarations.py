"""`@` stands before the name that is asked about."""

import re

import pytest

from auditor.parsers.cpp.brackets import owner_of
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.file import CppFile
from auditor.sources import Source


def marked(code):
    at = code.index("@")
    return Source("a.cu", "cpp", code.replace("@", "")).parsed(CppFile), at, re.match(r"\w+", code[at + 1 :])[0]


@pytest.mark.parametrize(
    ("code", "kind", "written"),
    [
        ("void f() { T x, *@y; }", "variable", "T *"),
        ("void f() { int a[2] = {1, 2}, @b; }", "variable", "int"),
        ("void f() { dim3 @grid(x, y); }", "variable", "dim3"),
        ("void f() { __shared__ __align__(16) float @tile[4]; }", "variable", "__shared__ float"),
        ("void f() { for (auto& @each : all) {} }", "variable", "auto &"),
        ("void f() { auto [a, @b] = pair; }", "variable", "auto"),
        ("void f() { g([](Box* @box) {}); }", "parameter", "Box *"),
        ("void f(Box* @box);", "parameter", "Box *"),
        ("template <int @N> struct A { int a; };", "parameter", "int"),
        ("struct A { public: int a, @b : 3; };", "variable", "int"),
        ("struct A { int @f(int) const; };", "function", "int"),
        ("API int @x;", "variable", "API int"),
        ("HOST_DEVICE Real @min(Real a, Real b) { return a; }", "function", "HOST_DEVICE Real"),
        ("static error_t CALL @f(void* p);", "function", "static error_t CALL"),
        ("int A::@f(int n) { return n; }", "function", "int"),
        ("enum { a,\n#if B\n@b = 2\n#endif\n};", "enumerator", "const int"),
        ("typedef struct { int a; } @S;", "alias", "struct"),
        ("using @Real = double;", "alias", "double"),
        ("#define LOCAL int @n = 3", "variable", "int"),
    ],
)
def test_declared(code, kind, written):
    found = declaration_at(*marked(code))
    assert (found.kind, found.type) == (kind, written)


@pytest.mark.parametrize(
    "code",
    [
        "void f() { Buf b(rows * @width); }",
        "void f() { int first = warp_t * @width; }",
        "void f() { g(a & @width, 1); }",
        "void f() { if (a < b && c > @width) {} }",
        "void f() { return @width; }",
        "void f() { int a = b, c = g(1, @width, 2); }",
        "int table[] = {1, @width, 2};",
        "#define AREA rows * @width",
        "#define NAME @width",
        "struct A { A() : a(1), @width(2) {} };",
    ],
)
def test_only_used(code):
    assert declaration_at(*marked(code)) is None


def test_a_loops_variable_ends_with_the_loop():
    file, at, name = marked("void f() { for (int @i = 0; i < 2; i++) g(i); h(i); }")
    assert file.text[: declaration_at(file, at, name).until].endswith("g(i);")


@pytest.mark.parametrize(
    "code",
    [
        "void f() { a(); { int @x; b(); }$ c(); }",
        "void f() { for (int @i = 0; i < n; ++i) { a(); { b(); } }$ c(); }",
        "void f() { for (int @i : all) { a(); }$ c(); }",
        "void f() { if (a) { int @x; }$ else { b(); } }",
        "void f() { if (a) {} else if (b) { T* @x; }$ }",
        "void f() { if (auto @p = get()) { a(); } else { b(p); }$ c(); }",
        "void f() { for (int @i : all) if (i) a(); else b(i);$ c(); }",
        "void f() { DISPATCH(t, [&] { int @x; a(x); }$); b(); }",
        "void f() { struct S { int a; }; int v[] = {1, 2}; T @x{1}; do { a(); } while (x); }$",
        "void f() { switch (a) { case 1: int @x; default: b(); }$ }",
        "void f() { int @x;\n#if A\nif (a) {\n#else\nif (b) {\n#endif\nc(); } }$",
        "struct A { HOST_DEVICE A(Params const& @p, int n) : a(p), b(n) { use(p); }$ };",
    ],
)
def test_a_name_is_in_scope_up_to_the_dollar(code):
    found = declaration_at(*marked(code.replace("$", "")))
    assert found.until == code.replace("@", "").index("$")


@pytest.mark.parametrize(
    "owner", ["p", "(*p)", "p[a + 1]", "a.b->c[i][j]", "::ns::get<int>(f(x))", "get()", "((Props*)p)", "Props{}"]
)
@pytest.mark.parametrize("before", ["x = ", "return ", "if (a) ", "y = (float)", "a > ", "n * "])
def test_the_owner_of_a_member(before, owner):
    code = f"{before}{owner}.size;"
    found = owner_of(code, code.index("size"))
    assert code[found.start : found.end] == owner
