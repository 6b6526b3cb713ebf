"""Keywords and dictionary entries that choose a kernel or an execution provider."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.project import Project
from auditor.analysis.python.paths import is_test
from auditor.catalog.tables.environment import SETTINGS, Setting
from auditor.catalog.tables.packages import matches
from auditor.checks.python.imports import is_optional
from auditor.engine.context import Context
from auditor.engine.python import PythonContext, python_check
from auditor.engine.registry import Named
from auditor.parsers.python import PythonFile, alternatives, field, span, string
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

# These keys mean other things in most Python code, or are left to the FP8 checks.
_AMBIGUOUS_KEYS = ("q", "precision", "model", "serve", "*dtype")


_GIVEN = lazy_regex(r"""["']?\]?(?:: [^=\n]{1,60}(?= =))? ?[=:](?!=)\s{0,80}(True|.)""")


class _Needle(NamedTuple):
    keys: list[str]  # globs
    values: list[str]  # the longest plain part of each glob


@python_check()
def check_settings(py: PythonContext) -> None:
    file = py.file
    keys = {
        word
        for needle in py.project.fact(_needles)
        if (present := [glob for glob in needle.keys if _holds_key(file, glob)])
        and any(value in file.text for value in needle.values)
        for word in file.words
        if any(matches(word, glob) for glob in present)
    }
    if not keys:
        return
    from auditor.checks.environment.settings import check_setting
    from auditor.parsers.shell import Word

    for key in sorted(keys):
        for name, value, text in given_for(file, key):
            check_setting(
                _context(py, name, value),
                Word(key, *span(name)),
                Word(text, *span(value)),
                within=[""] * _is_loading(file, name),
            )


@python_check("DeviceRequest", "containers")
def check_docker_sdk(py: PythonContext) -> None:
    """It takes the settings that Compose does, as keywords."""
    file = py.file
    if not file.words.issuperset(("docker", "nvidia")):
        return
    from auditor.checks.environment.settings import check_setting
    from auditor.parsers.shell import Word

    for key, callees in (("driver", ("DeviceRequest",)), ("runtime", ("run", "create"))):
        for name, value, text in given_for(file, key):
            if (call := file.call(file.enclosing(name, "call"))) and file.last_name(call.function) in callees:
                words = Word(key, *span(name)), Word(text, *span(value))
                check_setting(_context(py, name, value), *words, within=["devices"])


def _is_loading(file: PythonFile, name: Node) -> bool:
    """As an argument of `from_pretrained`, a switch such as `use_flash_attention_2` means what it does in a config."""
    call = file.call(file.enclosing(name, "call"))
    return call is not None and file.last_name(call.function).startswith("from_")


def _context(py: PythonContext, name: Node, value: Node) -> Context:
    outer = py.file.parent(name)
    is_fixture = is_test(py.file) and outer is not None and outer.type != "keyword_argument"
    optional = is_fixture or any(is_optional(py, node, "ImportError") for node in (name, value))
    return py.guarded(value, optional=optional)


def _holds_key(file: PythonFile, glob: str) -> bool:
    return glob.strip("*") in file.vocabulary if "*" in glob else glob in file.words


def _needles(project: Project) -> list[_Needle]:
    def values(setting: Setting) -> list[str]:
        parts = [max(re.split(r"\[[^\]]*\]|[*?]", glob), key=len) for glob in setting.values]
        return [spelling for part in parts for spelling in (["True"] if part == "true" else [part, part.upper()])]

    return [
        _Needle([key for key in setting.keys if key not in _AMBIGUOUS_KEYS], values(setting))
        for setting in project.catalog[SETTINGS].values()
        if not project.rules[setting.rule].not_in_python
    ]


def given_for(file: PythonFile, key: str) -> Iterator[tuple[Node, Node, str]]:
    """Each constant given for a keyword, entry, attribute or default: the key's node, its own, and its text."""
    for at in file.offsets(key):
        given = _GIVEN.match(file.text, at + len(key))
        if not given or (key.startswith(("flash", "use_", "fp8", "enable_")) and given[1] not in ("True", '"', "'")):
            continue  # spares the parse
        name = file.string_at(at) or file.node_at(at, at + len(key))
        if file.text_of(name).strip("\"'") != key:
            continue
        target = file.reference(name)
        outer = file.parent(target)
        if outer and outer.type == "subscript" and name.type == "string":
            target, outer = outer, file.parent(outer)
        if target not in (field(outer, "name"), field(outer, "key"), field(outer, "left")) or outer is None:
            continue
        if outer.type in ("keyword_argument", "pair", "assignment", "default_parameter", "typed_default_parameter"):
            for value in alternatives(file, field(outer, "value") or field(outer, "right")):
                text = string(file, value)
                if text and text.exact:
                    yield name, value, text.value
                elif value.type == "true" and outer.type == "keyword_argument":
                    yield name, value, file.text_of(value)


@python_check(Named("onnx-nvidia-providers"), Named("onnx-removed-providers"))
def check_providers(py: PythonContext) -> None:
    file = py.file
    if not file.words.isdisjoint(py.project.names("onnx-amd-providers")):
        return
    removed = py.project.names("onnx-removed-providers")
    for name, node in _named(file, removed):
        py.report("onnx-provider-removed", node, f"This release of ROCm has no {name}, and MIGraphX is not asked for.")
    if file.words.isdisjoint(removed):
        for name, node in _named(file, py.project.names("onnx-nvidia-providers")):
            if (outer := file.parent(node)) and outer.type != "comparison_operator":
                message = f"ONNX Runtime has no {name} on an AMD machine, and no provider for AMD GPUs is asked for."
                py.report("onnx-provider", node, message)


def _named(file: PythonFile, names: list[str]) -> Iterator[tuple[str, Node]]:
    for name in names:
        strings = filter(None, map(file.string_at, file.offsets(name)))
        yield from ((name, node) for node in strings if file.text_of(node).strip("\"'") == name)
