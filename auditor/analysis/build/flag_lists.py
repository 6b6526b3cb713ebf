"""Finds the lists of flags in a Python file that builds an extension, and tells those that a ROCm build gets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from auditor.parsers.python import PythonFile, children, elements, entries, field, string
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

HOLE = "$_"  # stands for what is computed
NVCC_KEYWORD = "extra_cuda_cflags"

_FLAG = lazy_regex(r"""["'](?=--?[A-Za-z])""")
_VENDOR = lazy_regex(r"(?i:rocm|(?<![a-z])hip(?![a-z])|(?<![a-z])amd(?![a-z\d]))|version\.cuda\b(?![.\[)]| *[<>=])")
_EITHER = lazy_regex(r"(?i:cuda).{0,80}\bor\b(?! not)|\bor\b(?! not).{0,80}(?i:cuda)", re.S)
_NVCC_NAME = lazy_regex(r"nvcc|cuda_c?flags|cc_flag", re.I)
_NOT_FLAGS = ("comparison_operator", "for_statement", "for_in_clause")
_RUNNERS = frozenset(("run", "call", "check_call", "check_output", "Popen"))


class Phrase(NamedTuple):
    # list: the items of `node`. appends: one item in each of some statements. comprehension, split: all of `node`.
    form: Literal["list", "appends", "comprehension", "split"]
    node: Node
    items: list[Node]
    words: list[str]
    to_nvcc: bool
    prefix: str = ""  # "-l" for a list of libraries


class FlagLists:
    def __init__(self, file: PythonFile) -> None:
        self.file = file

    def phrases(self) -> Iterator[Phrase]:
        file = self.file
        seen: set[Node] = set()
        for match in _FLAG.finditer(file.text):
            literal = file.string_at(match.end())
            if literal and literal not in seen and (phrase := self._phrase(self._whole(literal))):
                if seen.isdisjoint(phrase.items) and self._reaches_rocm(phrase):
                    yield phrase
                seen.update(phrase.items)
        for call in file.calls("CUDAExtension"):
            for node in file.values(given) if (given := call.keywords.get("libraries")) else ():
                if node.type == "list" and not self._is_guarded(node) and not self._is_guarded(call.node):
                    yield Phrase("list", node, children(node), self._words(children(node), "-l"), False, "-l")

    def _whole(self, node: Node) -> Node:
        """The expression that a literal opens, such as `"-arch=sm_" + arch`."""
        while (outer := self.file.parent(node)) and outer.type in ("binary_operator", "attribute", "call"):
            if outer.start_byte != node.start_byte or self.file.last_name(field(outer, "attribute")) == "split":
                break
            node = outer
        return node

    def _phrase(self, item: Node) -> Phrase | None:
        file = self.file
        outer = file.parent(item)
        if outer is None or (above := file.parent(outer)) is None or above.type in _NOT_FLAGS:
            return None
        to_nvcc = item in self._sink_items or self._is_named_for_nvcc(item)
        if outer.type in ("list", "tuple"):
            items = children(outer)
            runner = file.call(file.parent(above))
            words = self._words(items)
            if words[0].endswith("nvcc") or (runner and file.last_name(runner.function) in _RUNNERS):
                return None
            return Phrase("list", outer, items, words, to_nvcc)
        if outer.type == "list_comprehension":
            return Phrase("comprehension", outer, [item], self._words([item]), to_nvcc)
        if outer.type == "attribute" and (call := file.call_of(outer)) and not call.arguments:
            to_nvcc = to_nvcc or any(call.node in file.values(sink) for sink in self._sinks)
            return Phrase("split", item, [item], self._words([item])[0].split(), to_nvcc)
        statement = file.parent(above)
        method = file.text_of(field(above, "function"))
        if statement and method.endswith(".append") and self._given(statement, method) == item:
            items = [item]
            while (following := statement.next_named_sibling) and (further := self._given(following, method)):
                items.append(further)
                statement = following
            return Phrase("appends", above, items, self._words(items), to_nvcc)
        return None

    def _given(self, statement: Node, method: str) -> Node | None:
        parts = children(statement) if statement.type == "expression_statement" else []
        call = self.file.call(parts[0]) if len(parts) == 1 else None
        is_append = call and self.file.text_of(call.function) == method and len(call.arguments) == 1
        return call.arguments[0] if call and is_append else None

    def _words(self, items: list[Node], prefix: str = "") -> list[str]:
        return [prefix + text.value if (text := string(self.file, item, HOLE)) else HOLE for item in items]

    def _is_named_for_nvcc(self, item: Node) -> bool:
        for outer in self.file.ancestors(item):
            name = field(outer, "left" if outer.type.endswith("assignment") else "key") or field(outer, "name")
            name = name or field(field(outer, "function"), "object")
            if _NVCC_NAME.search(self.file.text_of(name)[:200]):
                return True
        return False

    def _reaches_rocm(self, phrase: Phrase) -> bool:
        """In a file with a ROCm side of its own, a list counts only where it is seen to reach the compiler."""
        if self._is_guarded(phrase.node):
            return False
        return not self._has_rocm_side or phrase.items[0] in self._sink_items

    def _is_guarded(self, node: Node) -> bool:
        for outer in self.file.ancestors(node):
            if outer.type == "if_statement":
                tests = [field(each, "condition") for each in (outer, *children(outer))]
            else:
                tests = list(children(outer)[1:2]) if outer.type == "conditional_expression" else []
            if any(test and test.start_byte < outer.end_byte and self._tests_vendor(test) for test in tests):
                return True
        return False

    def _tests_vendor(self, test: Node) -> bool:
        text = self.file.text_of(test)[:400]
        return bool(_VENDOR.search(text)) and not _EITHER.search(text)

    @cached_property
    def _has_rocm_side(self) -> bool:
        for at in self.file.offsets("if"):
            statement = self.file.parent(self.file.node_at(at, at + 2))
            is_statement = statement is not None and statement.type == "if_statement"
            test = field(statement, "condition") if is_statement else None
            test = test or next(iter(children(statement)[1:2]), None)
            if test and statement and statement.type != "module" and self._tests_vendor(test):
                return True
        return False

    @cached_property
    def _sink_items(self) -> set[Node]:
        return {item for sink in self._sinks for item in elements(self.file, sink)}

    @cached_property
    def _sinks(self) -> list[Node]:
        """What is given to the GPU compiler, whichever the vendor."""
        file = self.file
        sinks = []
        for call in (call for name in ("CUDAExtension", "load", "load_inline") for call in file.calls(name)):
            if not self._is_guarded(call.node):
                sinks += [
                    value for key, value in entries(file, call.keywords.get("extra_compile_args")) if key == "nvcc"
                ]
        for name in file.names(NVCC_KEYWORD):  # of any call, since a project's own loader hands it on
            keyword = file.parent(name)
            if field(keyword, "name") == name and (value := field(keyword, "value")) and not self._is_guarded(name):
                sinks.append(value)
        return [sink for sink in sinks if not any(map(self._is_guarded, file.values(sink)))]
