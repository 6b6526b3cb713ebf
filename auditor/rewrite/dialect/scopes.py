"""The braces around a place, and the classes of a project."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from auditor.parsers.cpp.brackets import closing, template_end
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

_CLASS_HEAD = lazy_regex(r"(?:struct|class)\s+(?:(?:__align__|alignas)\s*\([^()]*\)\s*)?(\w+)([^;=]*)")
_BRACKET = lazy_regex(r"[(\[{]")
_OPENING = lazy_regex(r'[\s\x01-\x03]+|(?:public|private|protected)\s*:|extern\s*"\s*"|\[\[[^\]]*\]\]|template\b\s*')


class Class(NamedTuple):
    file: CppFile
    name: str
    rest: str  # of its head: a specialisation's arguments, and the bases
    body: int  # of the `{`

    def members(self, name: str) -> list[int]:
        """Where the name stands in the class itself, outside its functions' bodies."""
        plain, found, position = self.file.plain, [], self.body + 1
        for at in self.file.offsets_within(name, position, closing(plain, self.body, len(plain)) or self.body):
            while opening := _BRACKET.search(plain, position, at):
                position = (closing(plain, opening.start(), len(plain)) or len(plain)) + 1
            found += [at] * (position <= at)
        return found


def enclosing(file: CppFile, at: int) -> int | None:
    """The offset of the innermost bracket that is open here."""
    depth, plain = 0, file.plain
    for index in range(at - 1, -1, -1):
        if plain[index] in ")]}":
            depth += 1
        elif plain[index] in "([{" and (depth := depth - 1) < 0:
            return index
    return None


def declaration_start(file: CppFile, at: int) -> int:
    """Where a declaration's specifiers begin: after its `template <...>`, linkage and standard attributes."""
    position = file.statement_start(at)
    while position < at and (part := _OPENING.match(file.plain, position)):
        position = part.end()
        if part[0].startswith("template") and file.plain[position] == "<":
            position = (template_end(file.plain, position) or at) + 1
    return min(position, at)


def class_at(file: CppFile, brace: int | None) -> Class | None:
    """The class whose body opens here."""
    if brace is None or file.plain[brace] != "{":
        return None
    head = _CLASS_HEAD.fullmatch(file.plain, declaration_start(file, brace), brace)
    return Class(file, head[1], head[2], brace) if head else None


def classes_named(files: Iterable[CppFile], name: str) -> Iterator[Class]:
    for file in files:
        for at in file.offsets(name):
            if file.before(at) in ("struct", "class", ")"):
                brace = file.plain.find("{", at, at + 2000)
                found = class_at(file, brace) if brace >= 0 and ";" not in file.plain[at:brace] else None
                if found and found.name == name:
                    yield found


def qualifier(file: CppFile, name_start: int) -> tuple[str, str]:
    """`Table` and `<K,true>` for the name in `Table<K, true>::fill`."""
    head = file.plain[declaration_start(file, name_start) : name_start]
    found = re.search(r"(\w+)\s*(<[^;{}]*>)?\s*::\s*$", head)
    if not found:
        return "", ""
    arguments, depth = found[2] or "", 0
    for index in range(len(arguments) - 1, -1, -1):  # the result's type may have arguments too
        depth += (arguments[index] == ">") - (arguments[index] == "<")
        if not depth:
            before = re.findall(r"\w+", found[1] + arguments[:index])
            return before[-1], "".join(arguments[index:].split())
    return found[1], ""
