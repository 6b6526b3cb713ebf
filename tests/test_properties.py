"""What must hold for any input: nothing crashes, edits do not overlap, a port settles and keeps every other byte."""

import subprocess
import tempfile
from itertools import pairwise, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor import edits
from auditor.catalog import load_catalog
from auditor.catalog.tables.rules import RULES
from auditor.encoding import decode
from auditor.engine import deadline, file
from auditor.errors import Unreadable
from auditor.model import Edit, Excerpt, Finding, Span
from auditor.parsers.cpp.lexer import blank_comments_and_literals
from auditor.port import Change, Port, plan_port
from auditor.port.patch import render_patch
from auditor.sources import Tree
from auditor.sources.kinds import kind_of
from tests.support import audit, port, write

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)

EXAMPLES = [each for rule in load_catalog()[RULES].values() for each in (*rule.fires, *rule.quiet)]
FILE_OF_KIND = {kind_of(example.file): example.file for example in EXAMPLES if kind_of(example.file)}
CODE_OF_KIND = {kind: [each.code for each in EXAMPLES if kind_of(each.file) == kind] for kind in FILE_OF_KIND}
NOISE = st.sampled_from(
    [*"(){}[]<>\"'`\\#$:;,=*&|\n\t\r\x1bé", "/*", "//", "<<<", "$(", "${", "\\\n", "#endif\n", '"""']
)


@st.composite
def damaged(draw, kind):
    """Pieces of the rules' examples with noise between them, which reaches far deeper than random text."""
    pieces = []
    for code in draw(st.lists(st.sampled_from(CODE_OF_KIND[kind]), min_size=1, max_size=3)):
        first, second = sorted(draw(st.tuples(*[st.integers(0, len(code))] * 2)))
        pieces += [code[:first], *draw(st.lists(NOISE, max_size=3)), code[second:]]
    return "".join(pieces)


@pytest.mark.parametrize("kind", sorted(FILE_OF_KIND))
@quick
@given(data=st.data())
def test_no_damage_crashes_a_scan_or_a_port(kind, data):
    with tempfile.TemporaryDirectory() as folder:
        result = audit(Path(folder), {FILE_OF_KIND[kind]: data.draw(damaged(kind)).encode()})
        chosen, _ = edits.choose(result.findings)
        assert all(first.end <= second.start for first, second in pairwise(chosen))
        render_patch(plan_port(result))


@pytest.mark.parametrize("style", ["rename", "dual"])
@quick
@given(st.lists(st.sampled_from(CODE_OF_KIND["cpp"]), min_size=1, max_size=4))
def test_a_port_settles_and_leaves_nothing_that_it_claims_to_fix(style, codes):
    with tempfile.TemporaryDirectory() as folder:
        port(Path(folder), {"a.cu": "".join(codes).encode()}, style=style)
        assert [each.rule for each in audit(Path(folder), style=style).findings if each.fix == "auto"] == []


@quick
@given(st.binary(max_size=60) | st.text(max_size=30).map(lambda text: text.encode("utf-16", "replace")))
def test_decoding_keeps_every_byte(data):
    try:
        decoded = decode(data)
    except Unreadable:
        return
    assert edits.apply(decoded, []) == data


@quick
@given(
    st.lists(st.tuples(st.text("aé ", min_size=1, max_size=5), st.sampled_from(["\n", "\r\n", "\r"]), st.booleans()))
)
def test_an_edit_changes_no_byte_outside_it(lines):
    decoded = decode("".join(text + end for text, end, _ in lines).encode())
    chosen, offset = [], 0
    for text, _, edited in lines:
        chosen += [Edit(offset, offset + len(text), "X")] * edited
        offset += len(text) + 1
    assert (
        edits.apply(decoded, chosen) == "".join(("X" if edited else text) + end for text, end, edited in lines).encode()
    )


SMALL_EDITS = st.builds(
    lambda start, length, text: Edit(start, start + length, text),
    st.integers(0, 12),
    st.integers(0, 4),
    st.sampled_from(["", "a", "b"]),
)


@settings(max_examples=500, deadline=None)
@given(st.lists(st.lists(SMALL_EDITS, min_size=1, max_size=3), max_size=6))
def test_only_findings_with_overlapping_edits_decide_which_are_left_out(fixes):
    place, excerpt = Span("a.cu", 1, 1, 1, 1), Excerpt(1, 1, 0, "")
    findings = [
        Finding(str(index), "change", "high", "automatic", place, "", "", excerpt, edits=tuple(fix))
        for index, fix in enumerate(fixes)
    ]
    assert edits.left_out(findings) == edits.choose(findings)[1]


@quick
@given(st.text("/*\"'R()\\\naé1", max_size=40))
def test_blanking_moves_no_offset(text):
    code = blank_comments_and_literals(text)
    assert len(code) == len(text) and code.isascii()


LINES = st.lists(st.sampled_from(["a\n", "b\r\n", "\n", "}\n", "long line\n", "other line\n", "end"]), max_size=25)


@quick
@given(LINES, LINES)
def test_git_turns_any_file_into_any_other_with_our_patch(before, after):
    before, after = "".join(before).encode(), "".join(after).encode()
    if before != after:
        with tempfile.TemporaryDirectory() as folder:
            root = write(Path(folder), {"f": before})
            patch = render_patch(Port(folder, (Change("f", before, after),), (), (), ()))
            subprocess.run(["git", "apply"], input=patch, cwd=root, check=True, capture_output=True)
            assert (root / "f").read_bytes() == after


GLOBS = st.lists(
    st.sampled_from([*"ab**//?[]-\\ ", "/**/", "/**", ".c", "[!a]", "[a-b]", "[[:alpha:]]"]), min_size=1, max_size=4
).map("".join)
NAMES = ("a", "b", "ab", "a ", "]")


@settings(quick, max_examples=200)
@given(lines=st.lists(st.tuples(st.sampled_from(["", "!", "**/"]), GLOBS).map("".join), min_size=1, max_size=3))
def test_we_ignore_the_files_that_git_ignores(tmp_path_factory, lines):
    root = tmp_path_factory.getbasetemp() / "ignoring"
    if not root.exists():
        paths = ("/".join(parts) + ".c" for depth in (1, 2, 3) for parts in product(NAMES, repeat=depth))
        subprocess.run(["git", "init", "-q"], cwd=write(root, dict.fromkeys(paths, "")), check=True)
    write(root, {".gitignore": "\n".join(lines).encode(), "b/.gitignore": lines[0].encode()})
    listed = subprocess.check_output(
        ["git", "ls-files", "-z", "-o", "--exclude-per-directory=.gitignore", "*.c"], cwd=root
    )
    assert set(Tree(root).files) == set(listed.decode().split("\0")[:-1])


@pytest.mark.parametrize("unit", ["(", "{", "cudaFree(", "#if __CUDA_ARCH__\n"])
def test_endless_nesting_is_listed(tmp_path, unit):
    (skipped,) = audit(tmp_path, {"a.cu": (unit * 200_000).encode()}).skipped
    assert "never closed" in skipped.reason


def test_a_check_that_never_ends_costs_one_file(tmp_path, monkeypatch):
    def endless(ctx):
        while ctx.source.name == "a.cu":
            pass

    monkeypatch.setattr(deadline, "SECONDS", 0.2)
    monkeypatch.setattr(file, "run_checks", endless)
    result = audit(tmp_path, {"a.cu": "", "b.cu": ""})
    assert ([each.path for each in result.skipped], list(result.lines)) == (["a.cu"], ["b.cu"])
