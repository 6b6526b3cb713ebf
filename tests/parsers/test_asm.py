import pytest

from auditor.parsers.cpp.asm import UNKNOWN_TEXT, find_asm
from auditor.parsers.cpp.file import CppFile
from auditor.sources import Source


def statement(inside):
    return next(find_asm(CppFile(Source("a.cu", "cpp", f"void f() {{ asm({inside}); }}\n"))))


@pytest.mark.parametrize(
    ("written", "template"),
    [
        (r'"a;\n\t" "b;"', "a;\n b;"),
        (r'"a\\" "n"', r"a\n"),
        (r'"a\"b"', 'a"b'),
        ('"a" /* "b" */ "c"', "ac"),
        ('"a" // "b"\n "c"', "ac"),
        ('"a" \\\n "c"', "ac"),
        ('R"(a"b)"', 'a"b'),
        ('"a" TYPE "c"', f"a{UNKNOWN_TEXT}c"),
    ],
)
def test_a_template_is_its_literals(written, template):
    assert statement(written).template == template


def test_a_colon_within_brackets_starts_no_section():
    asm = statement('"a::b" : "=r"(x[n::i]) : "r"(c ? y : z), "f"(T{n::j}) : "memory"')
    assert [each.constraint for each in asm.operands] == ["=r", "r", "f"]
    assert asm.understood
