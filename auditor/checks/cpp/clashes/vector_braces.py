"""Braces give CUDA's vectors their members one by one, and zero for the rest. HIP's have constructors instead."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.instances import instances
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.shapes import NUMBERS, Shapes
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.values import literal
from auditor.analysis.cpp.width import Widths
from auditor.checks.cpp.clashes.vector_lists import SEQUENCE, argument_type, mapped_type, unfollowed
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.brackets import MAX_CALL_LENGTH, Range, closing, operand_before, split_arguments, token_before
from auditor.parsers.cpp.declarations import declaration_at
from auditor.regexes import lazy_regex

_LIST = lazy_regex(r"\{(?=\s*[^\s}][^;}]{0,2000}(?:\}|[^;}]))(?![^;}]{0,2000};)")
_BEFORE_A_LIST = lazy_regex(r"[\w\])=>]")
_DESIGNATOR = lazy_regex(r"\.\s*(\w+)\s*=\s*")
_ARRAY = lazy_regex(r"(?:\w*::)*array\s*<\s*([^<>,]+),([^<>,]+)>")
_LAMBDA_RESULT = lazy_regex(r"(?:[)\]]|mutable|noexcept)\s*->([\w\s:<>,]+)\{")
_NEW_ARRAY = lazy_regex(r"\bnew\s+([\w:]+)\s*\[([^\[\]]*)\]\s*$")
_PLAIN_TYPE = lazy_regex(r"\w(?:[\w\s]|::)*(?:<[\w\s:,<>*]*>[\w\s]*)?(?P<stars>[*&][\s*&]*)?")
_NO_TYPE = lazy_regex(r"\b(?:else|do|return|co_\w+|throw|new|sizeof|and|or|not|struct|union|template|using|typedef)\b")
_ZERO = lazy_regex(r"[0.]+[fFuUlL]*")
_MAX_LIST = 1_000_000  # characters
_MAX_DEPTH = 8


class _Slot(NamedTuple):
    type: str
    bounds: tuple[str, ...] = ()


@cpp_check()
def check_vector_braces(cpp: CppContext) -> None:
    shapes, code = cpp.fact(Shapes), cpp.file.code
    if not shapes.in_sight or shapes.is_for_hip or cpp.source.name.endswith(".c"):
        return
    initialiser = _Initialiser(cpp)
    for at in _lists(code):
        before = cpp.file.before(at)[-1:]
        if _BEFORE_A_LIST.match(before) and (slot := _target(cpp, at)):
            initialiser.braced(slot, at, 0)
        elif before in ("(", ",") and (taker := argument_type(cpp, at)):
            initialiser.braced(_Slot(taker), at, 0)
        if at not in initialiser.followed and before in ("(", ",", "{", "=") and (vector := unfollowed(cpp, at)):
            message = f"If these braces make a {vector}, HIP needs all its components, where CUDA adds zeros."
            cpp.report("vector-initialiser", at, at + 1, message, confidence="medium")
    for site, template, given in cpp.fact(instances):
        for generic, vector in given.items():
            pattern = re.compile(rf"\b{re.escape(generic)}\b\s*(?:\w+\s*(?:=\s*)?)?\{{\s*(-?[\d.][\w.]*)\s*\}}")
            found = pattern.finditer(template.file.plain, *template.whole) if generic else ()
            if shapes.width(vector) > 1 and any(not _ZERO.fullmatch(each[1]) for each in found):
                message = (
                    f"This template puts one number in braces for a {vector}. HIP 6.2 gives it to every component."
                )
                cpp.report("vector-initialiser", *site, message)


def _lists(code: str) -> Iterator[int]:
    """The braces that close before the next semicolon, and hold something."""
    semicolon = 0
    for match in _LIST.finditer(code):
        if semicolon <= (at := match.start()):
            semicolon = found if (found := code.find(";", at)) >= 0 else len(code)
        if semicolon - at > MAX_CALL_LENGTH or closing(code, at, semicolon - at):
            yield at


def _target(cpp: CppContext, opening: int) -> _Slot | None:
    """What the braces that open here initialise."""
    file, shapes, before = cpp.file, cpp.fact(Shapes), cpp.file.before(opening)
    if before == "return":
        function = file.function_at(opening)
        if function is None:
            return None
        results = _LAMBDA_RESULT.finditer(file.code, function.body, opening)
        within = [each for each in results if (closing(file.code, each.end() - 1) or opening) >= opening]
        return _Slot(shapes.named(within[-1][1], opening, file) if within else shapes.result_of(file, function))
    if made := _NEW_ARRAY.search(file.code, max(opening - 200, 0), opening):
        return _Slot(shapes.named(made[1], opening, file), (made[2],))
    if before == ")":
        cast = re.search(r"(?:[=(,]|return)\s*\((\w+)\)\s*$", file.code[max(opening - 80, 0) : opening])
        return _Slot(shapes.named(cast[1], opening, file)) if cast else None
    operand = operand_before(file.code, token_before(file.code, opening).start if before == "=" else opening)
    if operand is None or operand.name is None:
        return None
    name = file.code[operand.name.start : operand.name.end]
    for holder, member in shapes.initialised(name, opening, file):
        return _Slot(shapes.named(member.type, member.start, holder), member.bounds)
    if operand.start == operand.name.start and (plain := _without_a_vector(cpp, operand.start, before)):
        return plain
    if declared := declaration_at(file, operand.name.start, name):
        if declared.kind not in ("variable", "parameter"):
            return None
        bounds = tuple(re.findall(r"\[([^\]]*)\]", file.code[operand.name.end : operand.end]))
        return _Slot(shapes.named(declared.type, operand.start, file), bounds)
    is_value = before == "=" or (cpp.fact(Scopes).declarations(name, opening) and not shapes.struct(name))
    left = file.code[operand.start : operand.end]
    if is_value and (found := shapes.of_value(left, operand.start, file) or mapped_type(cpp, left, operand.start)):
        return _Slot(found)
    is_type = before == name and file.before(operand.start) not in ("struct", "class", "enum", "namespace", "union")
    return _Slot(shapes.named(name, opening, file)) if is_type else None


def _without_a_vector(cpp: CppContext, at: int, before_list: str) -> _Slot | None:
    """The type that is plainly written before a name, if it holds no vector. That spares the parse of most lists."""
    file = cpp.file
    written = "" if file.directive_at(at) else file.plain[file.statement_start(at) : at].rstrip()
    plain = None if _NO_TYPE.search(written) else _PLAIN_TYPE.fullmatch(written)
    if not plain or (plain["stars"] and before_list != "="):  # `a * float2{1}` is a product
        return None
    slot = _Slot(cpp.fact(Shapes).named(written, at, file))
    return slot if slot.type and not _Initialiser(cpp).holds_one(slot, 0) else None


class _Initialiser:
    """Follows C++'s order through nested and left-out braces, for as long as the types are known."""

    def __init__(self, cpp: CppContext) -> None:
        self._cpp, self._code, self._shapes = cpp, cpp.file.code, cpp.fact(Shapes)
        self.followed: set[int] = set()  # the lists whose type is known

    def braced(self, slot: _Slot, opening: int, depth: int) -> None:
        if slot.type and ("<" not in slot.type or self.holds_one(slot, depth)):
            self.followed.add(opening)
        if not self.holds_one(slot, depth) or (close := closing(self._code, opening, _MAX_LIST)) is None:
            return
        items = [each for each in split_arguments(self._code, opening + 1, close) if each.start < each.end]
        if not items or any(mark in self._code[opening:close] for mark in ("#", "...", ";")):
            return
        if self._is_leaf(slot):
            self._leaf(slot.type, items, opening)
        elif not slot.bounds and (sequence := SEQUENCE.fullmatch(slot.type)):
            element = _Slot(self._shapes.named(sequence[1], opening, self._cpp.file))
            for each in items if len(items) > 1 or not self._is_doubled(items[0]) else ():
                if self._code[each.start] == "{":
                    self.braced(element, each.start, 0)
        elif self._code[items[0].start] != ".":
            is_doubled = _ARRAY.fullmatch(slot.type) and len(items) == 1 and self._code.startswith("{", items[0].start)
            if is_doubled:
                self.braced(slot, items[0].start, depth + 1)
            else:
                self._fill(slot, items[::-1], depth)

    def _is_doubled(self, item: Range) -> bool:
        """`{{{1, 2}, {3, 4}}}` may be one element or a list of two."""
        return self._cpp.file.after(item.start + 1) == "{"

    def _is_leaf(self, slot: _Slot) -> bool:
        return not slot.bounds and bool(self._shapes.width(slot.type) or self._raw_width(slot.type))

    def _raw_width(self, name: str) -> int:
        return (2 if "half2" in name else 1) if name in family(self._cpp, "raw-halves") else 0

    def holds_one(self, slot: _Slot, depth: int) -> bool:
        if self._is_leaf(_Slot(slot.type)):
            return True
        if array := _ARRAY.fullmatch(slot.type) or SEQUENCE.fullmatch(slot.type):
            return self._is_leaf(_Slot(self._shapes.named(array[1], 0, self._cpp.file)))
        return depth < 3 and any(self.holds_one(each, depth + 1) for each in self._parts(_Slot(slot.type)))

    def _parts(self, slot: _Slot) -> Iterator[_Slot]:
        if array := _ARRAY.fullmatch(slot.type):
            slot = _Slot(self._shapes.named(array[1], 0, self._cpp.file), (*slot.bounds, array[2]))
        if slot.bounds:
            count = literal(expand(self._cpp, slot.bounds[0]).strip("() ") or "x").number
            yield from (_Slot(slot.type, slot.bounds[1:]) for _ in range(count if count is not None else _MAX_LIST))
        elif (struct := self._shapes.struct(slot.type)) and struct.is_plain:
            for each in struct.members:
                yield _Slot(self._shapes.named(each.type, each.start, struct.file), each.bounds)

    def _fill(self, slot: _Slot, items: list[Range], depth: int) -> None:
        """Takes items from the end of the list, and all of them where it loses track."""
        for part in self._parts(slot):
            if not items:
                return
            start, end = items[-1]
            if self._code[start] == "{":
                self.braced(part, items.pop().start, 0)
            elif not part.bounds and (part.type in NUMBERS or part.type.endswith("*")):
                items.pop()
            elif self._code[start] == '"' or not self._is_number(start, end):
                is_whole = not part.bounds and self._shapes.of_value(self._code[start:end], start, self._cpp.file)
                del items[-1 if is_whole or self._code[start] == '"' else 0 :]
            elif self._is_leaf(part):
                width = self._shapes.width(part.type) or self._raw_width(part.type)
                self._leaf(part.type, [items.pop() for _ in range(min(width, len(items)))], None)
            elif depth < _MAX_DEPTH and self._is_counted(part):
                self._fill(part, items, depth + 1)
            else:
                items.clear()

    def _is_counted(self, slot: _Slot) -> bool:
        if slot.bounds:
            return literal(expand(self._cpp, slot.bounds[0]).strip("() ") or "x").number is not None
        return any(True for _ in self._parts(slot))

    def _is_number(self, start: int, end: int) -> bool:
        return self._shapes.of_value(self._code[start:end], start, self._cpp.file) in NUMBERS

    def _leaf(self, name: str, items: list[Range], opening: int | None) -> None:
        """`opening` is None where the braces are left out."""
        cpp, width = self._cpp, self._shapes.width(name)
        place, texts = Range(items[0].start, items[-1].end), [self._code[a:b] for a, b in items]
        is_one = all(len(split_arguments(full := expand(cpp, each), 0, len(full))) == 1 for each in texts)
        if not width:
            self._raw(name, place, texts)
        elif texts[0].startswith("."):
            self._designated(name, items)
        elif not is_one or (opening is not None and len(items) >= width):
            return
        elif len(items) > 1 or self._is_number(*items[0]):
            shut = "" if opening is not None else "}"
            edits = [Edit(place.end, place.end, ", 0" * (width - len(items)) + shut)]
            edits += [Edit(place.start, place.start, "{")] if shut else []
            message = f"HIP's {name} needs braces of its own with all {width} components."
            self._report(place, message, edits if width > 1 else [])
        elif opening and cpp.file.before(opening) not in ("=", "{", ",", "return") and not self._is_shown(items[0]):
            message = f"If this is a number, HIP 6.2 gives it to every component of the {name}; CUDA only to x."
            cpp.report("vector-initialiser", *place, message, confidence="low")

    def _is_shown(self, item: Range) -> bool:
        return bool(self._shapes.of_value(self._code[item.start : item.end], item.start, self._cpp.file))

    def _designated(self, name: str, items: list[Range]) -> None:
        """Those that are left out become zeros."""
        edits: list[Edit] = []
        rest = "xyzw"[: self._shapes.width(name)]
        for item in items:
            found = _DESIGNATOR.match(self._code, *item)
            if not found or found[1] not in rest:
                edits = []
                break
            edits.append(Edit(item.start, found.end(), "0, " * rest.index(found[1])))
            rest = rest[rest.index(found[1]) + 1 :]
        edits += [Edit(items[-1].end, items[-1].end, ", 0" * len(rest))] if edits and rest else []
        self._report(Range(items[0].start, items[-1].end), f"HIP's {name} takes no designators.", edits)

    def _raw(self, name: str, place: Range, texts: list[str]) -> None:
        kind = self._shapes.of_value(texts[0], place.start, self._cpp.file)
        if texts[0].startswith(".") or all(map(_ZERO.fullmatch, texts)) or kind == name:
            return
        message = f"In braces, HIP's {name} takes a number as its value. CUDA's takes it as its bits."
        is_own_list = self._cpp.file.before(place.start) == "{" and self._cpp.file.after(place.end) == "}"
        can_edit = self._raw_width(name) == 1 and kind in NUMBERS and is_own_list and self._is_own_list(place)
        self._report(place, message, [Edit(place.start, place.start, ".x = ")] if can_edit else [])

    def _is_own_list(self, place: Range) -> bool:
        slot = _target(self._cpp, token_before(self._code, place.start).start)
        return slot is not None and self._is_leaf(slot)

    def _report(self, place: Range, message: str, edits: list[Edit]) -> None:
        if not (edits and self._cpp.project.fact(Widths).is_hip_code(self._cpp.source)):
            self._cpp.report("vector-initialiser", *place, message, edits=edits)
