"""CMake's targets: their sources, and the flags that they get from their folder, themselves and what they link."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from auditor.analysis.build.cmake.reading import Reading
from auditor.analysis.build.cmake.variables import ITEM, Variables, items_of, keyword_at
from auditor.analysis.build.compilation import Compilation, Files, is_source
from auditor.analysis.build.text import HOLE, Part, Text, joined, located, plain, shell_words, spelled, split, unsure
from auditor.sources import Source

Properties = dict[str, list[Part]]

_MAKES_TARGET = re.compile(r"(?:cuda_|hip_|hipaudit_)?add_(?:executable|library)|(?:pybind11|nanobind)_add_module")
_OF_TARGET = {
    "target_sources": "SOURCES",
    "target_include_directories": "INCLUDE_DIRECTORIES",
    "target_compile_definitions": "COMPILE_DEFINITIONS",
    "target_compile_options": "COMPILE_OPTIONS",
    "target_compile_features": "COMPILE_FEATURES",
    "target_link_libraries": "LINK_LIBRARIES",
}
_OF_FOLDER = {
    "include_directories": "INCLUDE_DIRECTORIES",
    "cuda_include_directories": "INCLUDE_DIRECTORIES",
    "add_compile_definitions": "COMPILE_DEFINITIONS",
    "add_definitions": "COMPILE_FLAGS",
    "add_compile_options": "COMPILE_OPTIONS",
    "link_libraries": "LINK_LIBRARIES",
}
_FROM_VARIABLES = ("CXX_STANDARD", "CUDA_STANDARD", "HIP_STANDARD", "CUDA_SEPARABLE_COMPILATION")
_ORDER_WORDS = ("SYSTEM", "BEFORE", "AFTER")
_LANGUAGES = {".cu": "CUDA", ".hip": "HIP", ".c": "C"}
_GENERATOR = re.compile(r"\$<|>|(?:[^$>]|\$(?!<))+")
_MAYBE = "\x1e"  # marks each item of a generator expression whose condition is not known


@dataclass(eq=False)
class _Folder:
    path: Path
    properties: Properties
    flags: dict[str, Text] = field(default_factory=dict)  # by language, as they stand at the folder's end


@dataclass(eq=False)
class _Target:
    folder: _Folder
    properties: Properties
    sure: bool


def cmake_compilations(files: Files, lists: Source, given: Mapping[str, str]) -> Iterator[Compilation]:
    targets = _Targets(Variables(files, given))
    targets.reading.read_folder(lists, sure=True)
    return targets.compilations()


class _Targets:
    def __init__(self, variables: Variables) -> None:
        self._variables = variables
        self._targets: dict[str, _Target] = {}
        self._of_source: dict[Path, Properties] = {}
        self._folders = [_Folder(variables.files.top, {})]
        self.reading = Reading(variables, self._observe)

    def _observe(self, name: str, arguments: list[Text], sure: bool) -> None:
        folder, items = self._folders[-1], items_of(arguments)
        if name == "(folder":
            inherited = {key: list(values) for key, values in folder.properties.items()}
            self._folders.append(_Folder(self.reading.folders[-1], inherited))
        elif name == "folder)":
            for language in ("C", "CXX", "CUDA", "HIP"):
                folder.flags[language] = self._variables.get(f"CMAKE_{language}_FLAGS") or []
            folder.flags["CUDA"] = [*folder.flags["CUDA"], Part(" "), *joined(self._variables.items("CUDA_NVCC_FLAGS"))]
            self._folders.pop()
        elif name in _OF_FOLDER:
            self._add(
                folder.properties, _OF_FOLDER[name], [each for each in items if each.text not in _ORDER_WORDS], sure
            )
        elif not items:
            return
        elif _MAKES_TARGET.fullmatch(name):
            self._add_target(items[0].text, items[1:], sure)
        elif name in _OF_TARGET and (target := self._targets.get(items[0].text)):
            self._add_scoped(target, _OF_TARGET[name], items[1:], sure or not target.sure)
        elif name in ("set_target_properties", "set_source_files_properties"):
            at = keyword_at(arguments, "PROPERTIES")
            for key, value in zip(arguments[at + 1 :: 2], arguments[at + 2 :: 2], strict=False):
                self._set(name == "set_target_properties", arguments[:at], plain(key), [value], sure, append=False)
        elif name == "set_property" and items[0].text in ("TARGET", "SOURCE"):
            at, end = keyword_at(arguments, "PROPERTY"), keyword_at(arguments, "PROPERTY", "APPEND", "APPEND_STRING")
            for key in arguments[at + 1 : at + 2]:
                self._set(
                    items[0].text == "TARGET", arguments[1:end], plain(key), arguments[at + 2 :], sure, append=end < at
                )

    def _add_target(self, name: str, items: list[Part], sure: bool) -> None:
        if len(items) == 2 and items[0].text == "ALIAS":
            if original := self._targets.get(items[1].text):
                self._targets[name] = original
            return
        properties = {key: self._variables.items(f"CMAKE_{key}") for key in _FROM_VARIABLES}
        target = self._targets.setdefault(name, _Target(self._folders[-1], properties, sure))
        self._add(target.properties, "SOURCES", items, sure)

    def _add_scoped(self, target: _Target, key: str, items: list[Part], sure: bool) -> None:
        scope = "PUBLIC"
        for item in items:
            if item.text in ("PUBLIC", "PRIVATE", "INTERFACE"):
                scope = item.text
            elif item.text not in _ORDER_WORDS:
                for prefix in [""] * (scope != "INTERFACE") + ["INTERFACE_"] * (scope != "PRIVATE"):
                    self._add(target.properties, prefix + key, [item], sure)

    def _set(
        self, of_target: bool, owners: list[Text], key: str, value: list[Text], sure: bool, *, append: bool
    ) -> None:
        for owner in items_of(owners):
            if not of_target:
                properties = self._of_source.setdefault(located(self._folders[-1].path, owner.text), {})
            elif target := self._targets.get(owner.text):
                properties, sure = target.properties, sure or not target.sure
            else:
                continue
            if not append:
                properties[key] = [] if sure else unsure(properties.get(key, []))
            self._add(properties, key, items_of(value), sure)

    def _add(self, properties: Properties, key: str, items: list[Part], sure: bool) -> None:
        if key.endswith(("SOURCES", "INCLUDE_DIRECTORIES")):
            here = spelled(self._folders[-1].path)
            items = [
                each if each.text.startswith(("/", "$<", HOLE)) else each.saying(f"{here}/{each.text}")
                for each in items
            ]
        properties.setdefault(key, []).extend(self._variables.budget.spend(items if sure else unsure(items)))

    def compilations(self) -> Iterator[Compilation]:
        names = {target: name for name, target in reversed(self._targets.items())}
        for target, name in reversed(names.items()):
            properties = self._with_inherited(target)
            shared: dict[str, list[Part]] = {}
            for named in _generated(properties.get("SOURCES", []), ""):
                file = located(target.folder.path, named.text)
                if is_source(named.text) and self._variables.files.has(file):
                    own = self._of_source.get(file, {})
                    language = own["LANGUAGE"][-1].text if own.get("LANGUAGE") else _LANGUAGES.get(file.suffix, "CXX")
                    if language not in shared:
                        shared[language] = [
                            *shell_words(target.folder.flags.get(language, [])),
                            *_words(properties, language),
                        ]
                    words = (*shared[language], *_words(own, language))
                    gpu = None if HOLE in language else language in ("CUDA", "HIP")
                    yield Compilation("cmake", name, file, named, target.folder.path, words, gpu)

    def _with_inherited(self, target: _Target) -> Properties:
        found = {key: list(values) for key, values in target.folder.properties.items()}
        for key, values in target.properties.items():
            found.setdefault(key, []).extend(values)
        seen = {target}
        links = _generated(found.get("LINK_LIBRARIES", []), "")
        for link in links:
            if (library := self._targets.get(link.text)) is None:
                if "::" in link.text or not link.known:  # another package's target brings flags of its own
                    found.setdefault("COMPILE_OPTIONS", []).append(link.saying(HOLE))
            elif library not in seen:
                seen.add(library)
                for key in _OF_TARGET.values():
                    values = self._variables.budget.spend(library.properties.get(f"INTERFACE_{key}", []))
                    values = values if link.sure else unsure(values)
                    found.setdefault(key, []).extend(values)
                    links += _generated(values, "") if key == "LINK_LIBRARIES" else ()
        return found


def _words(properties: Properties, language: str) -> Iterator[Part]:
    def values(key: str) -> list[Part]:
        return _generated(properties.get(key, []), language)

    yield from (each.saying(f"-D{each.text.removeprefix('-D')}") for each in values("COMPILE_DEFINITIONS"))
    yield from (each.saying(f"-I{each.text}") for each in values("INCLUDE_DIRECTORIES"))
    # CUDA's settings pass to HIP in a port, and C++'s to both where they have none of their own.
    asked = {"CXX": ("CXX",), "CUDA": ("HIP", "CUDA", "CXX"), "HIP": ("HIP", "CUDA", "CXX")}.get(language, ())
    years = next(filter(None, (values(f"{each}_STANDARD") for each in asked)), [])
    features = (each for each in values("COMPILE_FEATURES") if each.text.upper().partition("_STD_")[0] in asked)
    years += (each.saying(each.text.rpartition("_")[2]) for each in features)
    yield from (
        each.saying(f"-std=c++{each.text}") for each in sorted(years, key=lambda each: each.text.replace("98", "03"))
    )
    if language in ("CUDA", "HIP"):
        separable = (
            each for each in values("CUDA_SEPARABLE_COMPILATION") if each.text.upper() in ("ON", "TRUE", "1", "YES")
        )
        yield from (each.saying("-rdc=true") for each in separable)
    yield from shell_words(joined(values("COMPILE_FLAGS")))
    for each in values("COMPILE_OPTIONS"):
        yield from shell_words([each.saying(each.text[len("SHELL:") :])]) if each.text.startswith("SHELL:") else [each]


def _generated(items: list[Part], language: str) -> list[Part]:
    """With generator expressions worked out. One may run over several items."""
    if not items:
        return []
    found: list[Part] = []
    pending: list[Part] = []
    depth = 0
    for item in items:
        if not pending and "$<" not in item.text:
            found.append(item)
            continue
        pending.append(item)
        depth += item.text.count("$<") - item.text.count(">")
        if depth <= 0:
            value = pending[0].saying(_evaluated(plain(joined(pending, ";")), language))
            for each in split([value], ITEM):
                sure = _MAYBE not in each.text and all(part.sure for part in pending)
                found.append(replace(each, text=each.text.replace(_MAYBE, ""), sure=sure))
            pending, depth = [], 0
    return [each for each in (*found, *(part.saying(HOLE) for part in pending[:1])) if each.text]


def _evaluated(text: str, language: str) -> str:
    levels = [""]
    for token in _GENERATOR.findall(text):
        if token == "$<":
            levels.append("")
        elif token == ">" and len(levels) > 1:
            name, _, argument = levels.pop().partition(":")
            levels[-1] += _expression(name, argument, language)
        else:
            levels[-1] += token
    return levels[0]


def _expression(name: str, argument: str, language: str) -> str:
    terms = argument.split(",")
    if name in ("1", "BUILD_INTERFACE", "0", "INSTALL_INTERFACE"):
        return argument if name in ("1", "BUILD_INTERFACE") else ""
    if HOLE in name:
        return _MAYBE + argument.replace(";", f";{_MAYBE}")
    if name == "COMPILE_LANGUAGE" and language and argument:
        return str(int(language in terms))
    if name == "COMPILE_LANG_AND_ID" and language and language != terms[0]:
        return "0"
    if name in ("AND", "OR"):
        decisive = "0" if name == "AND" else "1"
        return decisive if decisive in terms else HOLE if HOLE in argument else terms[0]
    if name in ("NOT", "BOOL") and HOLE not in argument:
        is_true = argument.upper() not in ("", "0", "OFF", "NO", "FALSE", "N") and not argument.endswith("NOTFOUND")
        return str(int(is_true == (name == "BOOL")))
    return HOLE
