"""The HIP version of one CMake command: its flags, libraries, variables and properties."""

import re
from bisect import bisect_left
from collections.abc import Collection
from itertools import dropwhile, groupby, pairwise, takewhile

from auditor.analysis.build.cmake.family import Family, assigned_at
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.cmake.leftovers import FLAGS, Later
from auditor.checks.build.cmake.words import LIBRARY_FILE, NEEDLESS_LIBRARIES, Words
from auditor.checks.build.flags import ARCHITECTURE, MANUAL, dropped_library
from auditor.model import Edit
from auditor.parsers.cmake import Argument, Command, Piece, pieces
from auditor.rewrite.builds import edited, removals

_GAP = re.compile(r"[\s;]+")
_NAME = re.compile(r"(?<![\w:/.-])(?:CMAKE_CUDA|CUDA|cuda_std)\w*(?:::\w+)?|(?<=:)cuda_std_\d+")
_LANGUAGE = re.compile(r"(COMPILE|LINK)_LANG(?:UAGE:(?:\w+,)*CUDA\b|_AND_ID:CUDA,(?:\w+,)*NVIDIA[\w,]*)")
_COMPARED_LANGUAGE = re.compile(r"(?<=_LANGUAGE>,)CUDA(?=>)")
_PORTED = re.compile(r"CMAKE_HIP_FLAGS\w*|HIP_HIPCC_FLAGS\w*|.*COMPILE_LANGUAGE:HIP>.*")
_ENVIRONMENT = re.compile(r"(?<=\$ENV\{)\w+")
_TAKES_FILES = re.compile(r"get_filename_component|cmake_path|file|install|find_\w+|get_\w*property|add_library|string")
_GLUED = re.compile(r"-[ODUIL]")
READ_AS_THEY_ARE = re.compile(
    r"CMAKE_CUDA_FLAGS|CUDA_NVCC_FLAGS\w*|(?:CMAKE_)?CUDA_(?:STANDARD(?:_REQ\w+)?|EXTENSIONS)"
)
_CHECKS = re.compile(r"check_(?:compiler_flag|linker_flag|source_compiles|source_runs)")
_REFERENCE = re.compile(r"\$\{(\w+)\}")
_LIBRARIES_VARIABLE = re.compile(r"(?:LIBS|LIBRARIES)$", re.I)
_FOLDERS = re.compile(r"(?:target_|cuda_)?(?:include|link)_directories")
_LISTS_FLAGS = re.compile(
    r"set|list|string|\w*_(?:options|definitions|propert(?:y|ies)|libraries)|cuda_(?:add_\w+|compile|wrap_srcs)"
)
_STRING_OF_FLAGS = re.compile(r"CMAKE_\w*FLAGS\w*|(?:COMPILE|LINK)_FLAGS")
_AFTER_SOURCES = re.compile(r"PROPERT(?:Y|IES)|APPEND\w*|(?:TARGET_)?DIRECTORY")
_KEYWORDS = frozenset(("PRIVATE", "PUBLIC", "INTERFACE", "SYSTEM", "BEFORE", "AFTER", "PROPERTIES", '""'))


class Rewrite:
    """`block()` gives the result. `inert` says that the command, as it stands, does nothing in a HIP build."""

    def __init__(self, project: Project, family: Family, command: Command, indent: str, gone: Collection[str]) -> None:
        """`gone` are variables that the port leaves unset."""
        self._family, self.command, self.indent = family, command, indent
        self.asked_family = False  # if not, the result holds wherever the line stands, given `_fills_nvcc`
        self._fills_nvcc = family.fills_nvcc_variable(command)
        self.text = family.file.text
        self._words = words = project.fact(Words)
        self._toolkit, self.flags, self.names = words.toolkit, words.flags, words.names
        self.usage, self._gone = project.fact(Usage), gone
        self.pieces = pieces(_operands(command))
        self.later: list[Later] = []
        self.is_emptied = False  # it sets a variable of the project's own to nothing
        self.variable = "" if (at := assigned_at(command)) is None else command.values[at]
        self.inert = True
        # The dual style does not double a statement for flags that the support files will come to see.
        self._can_wait = (
            self.usage.is_dual
            and self.usage.sets_up_gpu
            and (command.name.endswith("compile_options") or self._fills_nvcc)
            and not self.variable.startswith("CMAKE_CUDA_FLAGS_")  # these replace HIP's own defaults
        )
        self._in_string = "FLAGS" in command.text and any(map(_STRING_OF_FLAGS.fullmatch, command.values))
        self._changes: list[Change] = []
        self._drops: list[Change] = []
        self._dropped: set[Piece] = set()
        self._taken: set[Piece] = set()
        self._linked: set[str] = set()

    @property
    def family(self) -> Family:
        self.asked_family = True
        return self._family

    def block(self) -> Block:
        """To port a new kind of word, let it through `Words.may_change` too."""
        may_change = self._words.may_change
        if not any(may_change(piece.text) for piece in self.pieces):
            return Block(self.command.line_start, self.command.line_end, [], self.indent)
        if _LISTS_FLAGS.fullmatch(self.command.name) and (self.variable or self.command.name not in ("list", "string")):
            self._port_flags()
        for index, piece in enumerate(self.pieces):
            if piece.text in _KEYWORDS or (piece.kind != "word" and piece.text != '"'):
                self._linked.clear()
            if piece.kind == "word" and may_change(piece.text) and piece not in self._taken:
                self._port_word(index, piece)
        if self._dropped:
            self._drop_emptied_pairs()
        if self.command.name.startswith("cuda_") and "OPTIONS" in self.command.values:
            self._drop_emptied_options()
        for piece in self.pieces:
            if "_LANG" in piece.text and piece not in self._dropped and piece not in self._taken:
                self._port_language(piece)
        floor = self.command.arguments[0].start if self.command.arguments else 0
        cuts = removals(self.text, [(piece.start, piece.end) for piece in self._dropped], _GAP, floor)
        changes = [*self._changes, *(change._replace(edits=cuts) for change in self._drops)]
        block = Block(self.command.line_start, self.command.line_end, changes, self.indent)
        block.removed = bool(self._dropped) and self._is_left_idle(block)
        self.inert &= block.removed or not any(change.edits for change in self._changes)
        return block

    def _port_flags(self) -> None:
        """Words are read in runs that no generator expression breaks."""
        conditions: list[str] = []
        for is_run, group in groupby(self.pieces, lambda piece: piece.kind == "word" or piece.text[0] == '"'):
            if is_run:
                self._port_run([piece for piece in group if piece.kind == "word"], conditions)
            else:
                for piece in group:
                    conditions = [*conditions[-8:], piece.text] if piece.kind == "open" else conditions[:-1]

    def _port_run(self, words: list[Piece], conditions: list[str]) -> None:
        texts = tuple([word.text for word in words])
        if not any(text[0] == "-" for text in texts):
            return
        for_cuda = any(_LANGUAGE.search(each) and "NOT:" not in each for each in conditions)
        unread = for_cuda or self.names.find(self.variable, "setting") is not None
        to_nvcc = for_cuda or self._fills_nvcc or self.command.name.startswith("cuda_")
        is_ported = any(map(_PORTED.fullmatch, (self.variable, *conditions)))
        alone = is_ported or self.command.name.startswith("cuda_") or unread
        alone &= not any("," in each.partition("LANGUAGE:")[2].partition(">")[0] for each in conditions)
        to_nvcc = to_nvcc or (any("," in each for each in texts) and self._is_for_cuda_sources())
        for swap in self._words.swaps(texts, to_nvcc=to_nvcc or is_ported, alone=alone):
            *heads, last = words[swap.first : swap.first + swap.length]
            if is_ported and (swap.words is not None or self.flags.needs_value(swap.subject)):
                continue
            self._taken.update((*heads, last))
            start = words[swap.first].start
            change = Change(swap.rule, start, last.end, swap.subject, swap.message, swap.advice, about=swap.about)
            is_library = swap.about in ("library", "lost-library")
            if swap.words is None and not self.flags.needs_value(swap.subject):
                self._changes.append(change)
                continue
            can_wait = self._can_wait and not (swap.words and _GLUED.fullmatch(swap.subject))
            value = swap.value if swap.words else ""
            if swap.words is None or (not is_library and (can_wait or self._is_computed_with(value))):
                self.later.append(Later(change, FLAGS))
                continue
            self.inert &= unread
            hip = [word for word in swap.words if word != "-c"]
            if hip and "${" in swap.value:
                hip += self.flags.after_variables(self.family.values_in(swap.value))
            if swap.kind == "library" and hip:
                self._changes.append(change._replace(edits=self._library_edits(last, hip[0][2:])))
            elif hip:
                self._changes.append(change._replace(edits=[Edit(last.start, last.end, self._joined(hip, last))]))
            if heads or not hip:
                self._drop(change, *heads, *([] if hip else [last]))

    def _is_for_cuda_sources(self) -> bool:
        """Whether the command gives options to `.cu` files alone, and no source is handed to a host compiler."""
        values = self.command.values
        if self.command.name != "set_source_files_properties" and values[:1] != ["SOURCE"]:
            return False
        sources = takewhile(lambda each: not _AFTER_SOURCES.fullmatch(each), values[values[0] == "SOURCE" :])
        pairs = (pair for each in self.usage.commands if each.name.startswith("set_") for pair in pairwise(each.values))
        return (
            not {"COMPILE_OPTIONS", "COMPILE_FLAGS"}.isdisjoint(values[-2:-1])
            and all(each.endswith(".cu") for each in sources)
            and all(value == "CUDA" for key, value in pairs if key == "LANGUAGE")
        )

    def _is_computed_with(self, value: str) -> bool:
        """Whether an edit could break a command, or miss what a value turns out to hold."""
        if not self.usage.worked_out.isdisjoint(self.usage.sources_of(_REFERENCE.findall(value))):
            return True
        is_choice = "CACHE" in self.command.values and not self.names.find(self.variable, "setting")
        return is_choice or self.variable in self.usage.computed_with or "$<" in value or "$ENV{" in value

    def _drop_emptied_options(self) -> None:
        """FindCUDA's commands take a target's flags after this keyword."""
        keyword, *options = dropwhile(lambda piece: piece.text != "OPTIONS", self.pieces)
        if self._dropped.issuperset(options):
            self._drop(Change("build-flag", keyword.start, keyword.end, "OPTIONS", "No option is left."), keyword)

    def _joined(self, words: list[str], at: Piece) -> str:
        if at.argument.quoted:
            return (" " if self._in_string or re.search(" |SHELL:", at.argument.text) else ";").join(words)
        if self.command.name.endswith("_properties") and not self._in_string:  # a value is one argument
            return ";".join(words) if len(words) == 1 or at.text != at.argument.text else f'"{";".join(words)}"'
        return f'"{" ".join(words)}"' if self._in_string and len(words) > 1 else " ".join(words)

    def _port_word(self, index: int, piece: Piece) -> None:
        name = match[1] if (match := _REFERENCE.fullmatch(piece.text)) else piece.text
        if self._port_library(piece, name, is_variable=bool(match)):
            return
        is_flag = piece.text.startswith(("-I", "-L")) and self.variable not in self.usage.computed_with
        if match and name in self._gone:
            self._drop(Change("build-flag", piece.start, piece.end, name, f"{name} holds only nvcc's flags."), piece)
        elif (is_flag or _FOLDERS.fullmatch(self.command.name)) and self._is_toolkit_folder(piece.text[2 * is_flag :]):
            self.inert &= not piece.argument.quoted
            message = f"{piece.text} is in the CUDA toolkit; HIP's folders come with its package."
            self._drop(Change("build-toolkit-path", piece.start, piece.end, name, message), piece)
        elif piece.text == "CUDA" and self._is_language(index):
            self._rename(piece.start, piece.end, "HIP")
        elif self.command.name == "set_target_properties" and self._is_needless(piece.text):
            at = bisect_left(self.command.arguments, piece.argument)
            pair = pieces(self.command.arguments[at : at + 2])
            self._drop(needless(piece.start, piece.end, name), *pair)
        else:
            for found in _NAME.finditer(piece.text):
                is_read = piece.text[max(found.start() - 2, 0) : found.start()] == "${"
                if is_read or found[0] == piece.text or piece.text.startswith("CMAKE_CUDA_FLAGS_${"):
                    self._port_name(found[0], piece.start + found.start(), piece.start + found.end())
            self._port_toolkit(piece)

    def _is_language(self, index: int) -> bool:
        before = [each.text for each in self.pieces[max(index - 2, 0) : index] if each.kind == "word"]
        if index and not self.usage.languages.isdisjoint(self.command.values[:2]):
            return True
        return before[-1] in ("LANGUAGE", "LINKER_LANGUAGE") if before else bool(_CHECKS.fullmatch(self.command.name))

    def _port_toolkit(self, piece: Piece) -> None:
        """Its folder, written out or from the environment."""
        for found in _ENVIRONMENT.finditer(piece.text):
            if known := self.names.find(found[0], "environment"):
                self._rename(piece.start + found.start(), piece.start + found.end(), known.hip or "")
        if folder := self._toolkit.search(piece.text):
            self._rename(piece.start + folder.start(), piece.start + folder.end(), "/opt/rocm")

    def _port_name(self, name: str, start: int, end: int) -> None:
        known = self.names.find(name, "found") or self.names.find(name, "setting", "result")
        if known is None or (known.kind == "result" and name in self.family.assigned) or self.names.is_answered(name):
            return
        if name.startswith("CUDA_NVCC_FLAGS") and not self.usage.uses_findcuda:  # then it is the project's own
            return
        if self.usage.is_dual and self.usage.sets_up_gpu and READ_AS_THEY_ARE.fullmatch(name):
            self._wait(start, end)
        elif known.hip:
            # Other commands may depend on these, so they count even where nothing else is left.
            self.inert &= known.kind == "setting"
            self._rename(start, end, known.hip, inert=True)
        elif known.hip is None:
            self._changes.append(Change(MANUAL, start, end, name, f"{name} is not set in a HIP build.", known.advice))

    def _port_library(self, piece: Piece, name: str, *, is_variable: bool) -> bool:
        known = self.names.find(name, "library") if is_variable or "::" in name else None
        is_first = piece.argument == self.command.arguments[0] and self.command.name != "link_libraries"
        links = self.command.name.endswith("link_libraries") or _LIBRARIES_VARIABLE.search(self.variable)
        if known and known.hip is not None:
            binary = known.hip
        elif (file := LIBRARY_FILE.fullmatch(name)) and self.command.name in ("set", "list", "target_link_libraries"):
            binary = file[1]
        elif links and not is_variable and not is_first:
            binary = name
        else:
            return False
        library = self.flags.library(binary) or self.flags.library(binary.lower())
        if library is None and not known and name not in NEEDLESS_LIBRARIES:
            return False
        if library is None and is_variable and known and known.hip:  # not one that FindCUDA sets
            return False
        if name in self.family.assigned or name in self.family.own_targets or _TAKES_FILES.fullmatch(self.command.name):
            return False
        if name in self.usage.found_by_search:
            return False
        self.inert = False
        change = Change(
            "build-library", piece.start, piece.end, name, f"{name} is not needed with HIP.", about="library"
        )
        if library and library.status != "mapped":
            message, advice = dropped_library(name, library)
            self._drop(change._replace(rule="build-library-dropped", message=message, advice=advice), piece)
        elif library and library.hip_binary not in self._linked:
            edits = self._library_edits(piece, library.hip_binary)
            self._changes.append(change._replace(message=f"{name} becomes {edits[0].text}.", edits=edits))
        elif library or not known or not known.hip:
            self._drop(change, piece)
        else:
            advice = "Link its ROCm counterpart, if it has one."
            self._changes.append(
                change._replace(rule=MANUAL, message=f"{name} is not set in a HIP build.", advice=advice)
            )
        return True

    def _library_edits(self, piece: Piece, binary: str) -> list[Edit]:
        self._linked.add(binary)
        package = self.names.packages.get(binary)
        if package is None or self._in_string:
            return [Edit(piece.start, piece.end, f"-l{binary}" if self._in_string else binary)]
        edits = [Edit(piece.start, piece.end, package.target)]
        found = self.family.packages_found
        if package.package != "hip" and found.isdisjoint(
            (package.package, each) for each in (None, self.command.parent)
        ):
            found.add((package.package, self.command.parent))
            at = self.command.start
            edits.append(Edit(at, at, f"find_package({package.package} REQUIRED)\n{self.indent}"))
        return edits

    def _port_language(self, piece: Piece) -> None:
        for match in _COMPARED_LANGUAGE.finditer(piece.text):
            self._rename(piece.start + match.start(), piece.start + match.end(), "HIP")
        for match in _LANGUAGE.finditer(piece.text):
            hip = f"{match[1]}_LANGUAGE:HIP" if "_AND_ID" in match[0] else match[0].removesuffix("CUDA") + "HIP"
            place = piece.start + match.start(), piece.start + match.end()
            if self._can_wait and not self.variable:
                self._wait(*place)
            else:
                self._rename(*place, hip)

    def _is_toolkit_folder(self, text: str) -> bool:
        match = re.match(r"\$(?:ENV)?\{(\w+)\}", text)
        known = self.names.find(match[1], "result", "environment") if match else None
        return bool(self._toolkit.match(text) or (known and ("DIR" in text or "HOME" in text or "PATH" in text)))

    def _is_needless(self, name: str) -> bool:
        return (known := self.names.find(name, "setting")) is not None and known.hip == ""

    def _rename(self, start: int, end: int, hip: str, *, inert: bool = False) -> None:
        old = self.text[start:end]
        self.inert &= inert
        self._changes.append(
            Change("build-flag", start, end, old, f"{old} becomes {hip}.", "", [Edit(start, end, hip)])
        )

    def _wait(self, start: int, end: int) -> None:
        old = self.text[start:end]
        self.later.append(Later(Change("build-flag", start, end, old, f"{old} does not reach HIP's compiler."), FLAGS))

    def _drop(self, change: Change, *dropped: Piece) -> None:
        self._drops.append(change)
        self._dropped.update(dropped)
        self._taken.update(dropped)

    def _drop_emptied_pairs(self) -> None:
        """Quotes and conditions go with the last of their words. A variable keeps an empty value."""
        opened: list[int] = []
        last_kept = -1
        kept_before: list[int] = []
        for index, piece in enumerate(self.pieces):
            if piece.kind == "open":
                opened.append(index)
                kept_before.append(last_kept)
            elif piece.kind == "close" and opened:
                start, before = opened.pop(), kept_before.pop()
                is_value = piece.text == '"' and self.command.name == "set" and len(_operands(self.command)) == 2
                is_value |= start > 0 and bool(_STRING_OF_FLAGS.fullmatch(self.pieces[start - 1].text))
                if last_kept == before and index > start + 1 and not is_value:
                    self._dropped.update((self.pieces[start], piece))
                else:
                    last_kept = index
            elif piece not in self._dropped:
                last_kept = index

    def _is_left_idle(self, block: Block) -> bool:
        command = self.command
        edits = [edit for edit in block.edits if edit.start > command.start]
        left = edited(self.text, command.arguments[0].start, command.end - 1, edits).split()
        if command.name == "set":
            value = [word for word in (word.strip('";') for word in left[1:]) if word]
            is_setting = self.names.find(self.variable, "setting") is not None
            self.is_emptied = not value and not is_setting
            return value == [f"${{{left[0]}}}"] or (is_setting and not value)
        if command.name in ("list", "string"):
            return self.variable != "" and _KEYWORDS.issuperset(left[2:])
        if not command.name.endswith(
            ("_options", "_definitions", "_libraries", "_directories", "_properties", "_property")
        ):
            return False
        if command.name == "set_property":
            return "PROPERTY" in left[-2:] and any(word.startswith("APPEND") for word in left)
        has_target = command.name.startswith(("target_", "set_target_"))
        return _KEYWORDS.issuperset(left[has_target:]) or left[-1] == "PROPERTIES"


def needless(start: int, end: int, name: str) -> Change:
    rule = ARCHITECTURE if "ARCH" in name.upper() else "build-flag"
    return Change(rule, start, end, name, f"{name} means nothing to a HIP build.")


def _operands(command: Command) -> list[Argument]:
    """Without the help text of a cache entry."""
    if command.name == "option":
        return command.arguments[2:]
    is_cached = command.name == "set" and "CACHE" in command.values[1:]
    return command.arguments[: command.values.index("CACHE", 1)] if is_cached else command.arguments
