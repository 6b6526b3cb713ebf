import pytest

from auditor.catalog import load_catalog
from auditor.catalog.tables.api import API
from auditor.catalog.tables.facts import NAME_FAMILIES, NAME_PATTERNS, NUMBERS
from auditor.catalog.tables.python import KERNEL_COMPILERS, VENDOR_ANSWERS
from auditor.errors import AuditError
from tests.support import found, write

RULE = (
    "rules:\n  no-magic:\n    title: Magic\n    severity: blocker\n    why: x\n    advice: y\n    names: [magicCall]\n"
)
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RULE.replace("blocker", "fatal"), ["rules.no-magic.severity", "fatal"]),
        (RULE.replace("advice", "advise"), ["rules.no-magic", "Did you mean advice?"]),
        (RULE.replace("    why: x\n", ""), ["rules.no-magic", "why"]),
        (RULE + "    from_rocm: 7.0\n", ["from_rocm", "quotes"]),
        (RULE + "    where: {lanes: [64]}\n", ["rules.no-magic", "lanes"]),
        (RULE + "    why: again\n", ["why", "repeated at line 8"]),
        ("python-uses: {u: {rule: nope, message: m}}", ["python-uses.u.rule", "nope"]),
        ("name_patterns: {p: {pattern: '('}}", ["name_patterns.p.pattern", "regular expression"]),
        ("nvcc_flags: {f: {spellings: [-f], value_pattern: '('}}", ["nvcc_flags.f.value_pattern", "unterminated"]),
        ("api: {cudaX: {library: runtime, kind: type, since: soon}}", ["api.cudaX.since", "matching"]),
        ("api: {cudaX: {library: runtime, kind: type, removed: '7.x'}}", ["api.cudaX.removed", "matching"]),
        ("rulez: {}", ["rulez", "Did you mean rules?"]),
        ("rules: [a]", ["rules", "mapping"]),
        ("rules: {a: [}", ["line 1"]),
        ("rules: !!python/object/apply:os.getcwd []", ["python/object"]),
        (BOMB, ["aliases"]),
        ("a: &a [*a]", ["aliases"]),
        ("[" * 200_000, ["nest"]),
    ],
    ids=lambda each: each[-1] if isinstance(each, list) else "",
)
def test_an_error_names_the_file_the_key_and_the_cause(tmp_path, text, words):
    with pytest.raises(AuditError) as error:
        load_catalog([write(tmp_path, {"ours.yaml": text})])
    assert all(word in str(error.value) for word in ["ours.yaml", *words]), error.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_a_rule_needs_no_python(tmp_path, encoding):
    rules = write(tmp_path / "rules", {"ours.yaml": f"# é\n{RULE}".replace("\n", "\r\n").encode(encoding)})
    assert found(tmp_path / "repo", {"a.cpp": "int x = magicCall();\n"}, rules=(rules,)) == [("no-magic", "blocker", 1)]


def test_an_extra_entry_replaces_ours_for_that_scan_only(tmp_path):
    rules = write(tmp_path, {"ours.yaml": "api:\n  cudaMalloc: {library: runtime, kind: function, hip: poolMalloc}\n"})
    assert load_catalog([rules])[API]["cudaMalloc"].hip == "poolMalloc"
    assert load_catalog()[API]["cudaMalloc"].hip == "hipMalloc"


def found_with(root, rules, files):
    return found(root / "repo", files, rules=(write(root / "rules", {"ours.yaml": rules}),))


def test_a_listed_name_may_be_qualified(tmp_path):
    code = "int a = acme :: magic();\nint b = magic() + other::magic();\n"
    assert found_with(tmp_path, RULE.replace("magicCall", "'acme::magic'"), {"a.cpp": code}) == [
        ("no-magic", "blocker", 1)
    ]


def test_a_name_with_no_counterpart_given_is_not_renamed_to_nothing(tmp_path):
    rules = "api: {acmeAlloc: {library: runtime, kind: function}}"
    assert [rule for rule, _, _ in found_with(tmp_path, rules, {"a.cpp": "int x = acmeAlloc();"})] == ["api-unknown"]


@pytest.mark.parametrize(
    ("rule", "files"),
    [
        ("cuda-image", {"Dockerfile": "FROM nvidia/cuda:12.4.0-base"}),
        ("cuda-toolkit-path", {"a.sh": "ls /usr/local/cuda"}),
        ("cuda-index", {"requirements.txt": "--index-url https://download.pytorch.org/whl/cu121"}),
        ("cuda-wheel", {"requirements.txt": "acme==1.0+cu121"}),
        ("cuda-runtime-package", {"requirements.txt": "nvidia-cublas-cu12"}),
    ],
)
def test_a_rule_that_replaces_ours_sets_the_severity(tmp_path, rule, files):
    rules = f"rules: {{{rule}: {{title: T, severity: blocker, why: x, advice: y}}}}"
    assert found_with(tmp_path, rules, files) == [(rule, "blocker", 1)]


def test_a_family_of_names_that_replaces_ours_starts_its_check(tmp_path):
    rules = "name_families: {onnx-nvidia-providers: {names: [AcmeProvider]}}"
    code = "import onnxruntime\nonnxruntime.InferenceSession(m, providers=['AcmeProvider'])\n"
    assert ("onnx-provider", "change", 2) in found_with(tmp_path, rules, {"a.py": code})


@pytest.mark.parametrize(
    "table", [NAME_FAMILIES, NAME_PATTERNS, NUMBERS, VENDOR_ANSWERS, KERNEL_COMPILERS], ids=lambda table: table.key
)
def test_each_of_our_facts_has_a_source(table):
    assert [label for label, entry in load_catalog()[table].items() if not entry.sources] == []
