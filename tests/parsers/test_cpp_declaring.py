"""`declared_after` spares a parse, so it must give each name that the parse would."""

import random
import re

import pytest

from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.declaring import declared_after
from auditor.parsers.cpp.file import CppFile
from auditor.sources import Source

TYPES = [
    *("T", "const T", "T const", "static T", "::T", "ns::T", "API T", "T API", "typedef T", "struct T"),
    *("Box<T>", "Box<T*, 2>", "Box<int, Box<T>>", "Box<T, (1 < 2)>", "Box<T>::Inner", "T<int>"),
    *("decltype(T())", "T __align__(4)", "T __attribute__((unused))", "alignas(8) T", "T [[maybe_unused]]"),
    *("struct T { int m; }", "struct T : Base<int> { int m, n; }", "enum T { one, two }", "enum class T : int { one }"),
]
DECLARATORS = [
    *("@", "*@", "&@", "&&@", "* const @", "* __restrict__ @", "* MACRO @", "@[2]", "@[2][N]", "(*@)[2]", "(&@)[2]"),
    *("(*@)(int)", "(MACRO *@)", "(MACRO *@)(int)", "(*@[2])(int)", "(*(*@)(int))[2]", "(Owner::*@)(int)", "Owner::*@"),
    *("@ MACRO", "@ MACRO(1)", "@ __attribute__((unused))", "@ : 3", "@ : N", "Owner::@", "Owner<int>::@", "@(int)"),
    *("@(int) const", "@(x, y)", "@{x, y}", "@ = x", "@ = x < y", "@ = x > y", "@ = f(x, y)", "@ = f<x, y>(z)"),
    *("@ = {1, 2}", "@ = x ? y : z", "@ = [] { return 1; }()", "@ = x->y", "\n#if A\n@\n#endif\n", "...@"),
]
LISTS = [
    *("%s;", "void f() { %s; }", "struct S { %s; };", "void f() { for (%s; ;) {} }", "void f() { if (%s; x) {} }"),
    *("#define M %s;", "#define M %s", "void f() { g([&] { %s; }); }"),
]
SINGLES = [
    *("void f(%s);", "void f(int n, %s, T last) {}", "void f() { g([](%s) {}); }", "void f() { for (%s : all) {} }"),
    *("template <%s> struct S {};", "%s {}", "void f() { if (%s) {} }", "void f() { try {} catch (%s) {} }"),
]


def missed(code):
    file = Source("a.cu", "cpp", code).parsed(CppFile)
    text = file.code if code.startswith("#define") else file.plain
    ends = (at + 1 for at in file.offsets("T"))
    given = {word.start() for word in declared_after(text, ends, len(text), len(text))}
    found = ((each, declaration_at(file, each.start(), each[0])) for each in re.finditer(r"\bname\d", code))
    return [each[0] for each, its in found if its and re.search(r"\bT\b", its.type) and each.start() not in given]


def declaration(choose, count):
    names = (choose(DECLARATORS).replace("@", f"name{number}") for number in range(count))
    return f"{choose(TYPES)} {', '.join(names)}"


@pytest.mark.parametrize("seed", range(4))
def test_it_gives_each_name_that_is_declared_with_the_type(seed):
    choose = random.Random(seed).choice
    lists = [choose(LISTS) % declaration(choose, choose([1, 2, 3])) for _ in range(800)]
    singles = [choose(SINGLES) % declaration(choose, 1) for _ in range(400)]
    assert [(code, names) for code in lists + singles if (names := missed(code))] == []


def test_a_macro_may_stand_before_a_later_declarator():
    code = "T a, FAR *b;"
    assert {word[0] for word in declared_after(code, [1], len(code), len(code))} >= {"a", "b"}
