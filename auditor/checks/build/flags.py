"""Turns nvcc's flags and CUDA's libraries into HIP's, whichever kind of file lists them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from auditor.analysis.project import Project
from auditor.catalog.tables.build import CLANG_FLAGS, HOST_FLAGS, NVCC_FLAGS, NvccFlag
from auditor.catalog.tables.libraries import LIBRARIES, Library
from auditor.regexes import lazy_regex

RELOCATABLE = "-fgpu-rdc"
ARCHITECTURE = "build-architecture"
MANUAL = "build-manual"
COMMA_ADVICE = "Give each item a flag of its own, for the sources that nvcc compiled."

_HOST_SEPARATOR = lazy_regex(r"(?<!\\),(?=[-/$])|\s+")
_HOST_PASSTHROUGH = lazy_regex(r"-W[lpa]\\?,")
_LIST_SEPARATOR = lazy_regex(r"(?<!\\),")
_PROTECTED = lazy_regex(r"""["'`]|(?<!\$)\(|\$[({<][^)}>]*,""")
_UNKNOWN_ADVICE = "See what it does for nvcc, and whether `hipcc --help` has a counterpart."

About = Literal["flag", "tuning", "library", "lost-library"]


class Given(NamedTuple):
    """One of nvcc's flags as it is written, in `length` words."""

    flag: NvccFlag
    name: str
    value: str = ""
    length: int = 1
    equals: bool = False


class Swap(NamedTuple):
    """`length` words from `first` become `words`. None: a person must act. The caller spells architectures."""

    first: int
    length: int
    words: list[str] | None
    rule: str
    subject: str
    message: str
    advice: str = ""
    value: str = ""
    kind: Literal["flag", "architecture", "library", "unknown"] = "flag"
    computed: bool = False  # left to a person, unless the flags are translated when the build runs
    about: About = "flag"
    host: str = ""  # the host compiler that it names


class Flags:
    """Get it with `project.fact(Flags)`."""

    def __init__(self, project: Project) -> None:
        self._flags = {name: flag for flag in project.catalog[NVCC_FLAGS].values() for name in flag.spellings}
        self._host = [(re.compile(flag.pattern), flag) for flag in project.catalog[HOST_FLAGS].values()]
        self._clang = [(re.compile(flag.pattern), flag) for flag in project.catalog[CLANG_FLAGS].values()]
        self._needless = {f"-l{name}" for name in project.names("needless-libraries")}
        self.libraries = {name: each for each in project.catalog[LIBRARIES].values() for name in each.binaries}

    def swaps(self, words: Sequence[str], *, to_nvcc: bool, alone: bool = False) -> Iterator[Swap]:
        """`to_nvcc` says that the words reach nvcc. Without it, only what no other tool would take is changed.

        `alone` says that they reach no other tool: an unknown flag is then a finding, and clang's own may be added.
        """
        index = 0
        present = set(words)
        while index < len(words):
            swap = self._swap(words, index, to_nvcc, alone) if words[index][:1] == "-" else None
            if swap and swap.words != list(words[index : index + swap.length]):
                if swap.words and words[index] not in swap.words and self._is_idempotent(swap):
                    new = [each for each in swap.words if each not in present]
                    present.update(new)
                    swap = swap._replace(words=new)
                yield swap
            index += swap.length if swap else 1

    def lists(self, words: Sequence[str]) -> Iterator[tuple[int, Given]]:
        """The flags whose values nvcc splits at commas, each with its index."""
        for index, word in enumerate(words):
            given = self._read(words, index) if word[:1] == "-" else None
            if given and (given.flag.is_list or given.flag.action in ("host", "linker")):
                yield index, given

    @staticmethod
    def is_split(given: Given) -> bool:
        return len(_items(given)) > 1

    def library(self, name: str) -> Library | None:
        return self.libraries.get(name) or self.libraries.get(name.removesuffix("_static"))

    def pkg_config_module(self, word: str) -> str | None:
        """The library of CUDA's that pkg-config is asked for by this word, as in `cudart-12.8>=12`."""
        match = re.fullmatch(r"([\w-]+?)(?:-(?:[\d.]+|\$.*))?(?:\s*[<>=].*)?", word.strip("`\"'"))
        return match[1] if match and self.library(match[1]) else None

    def needs_value(self, name: str) -> bool:
        """Whether this flag has a translation once its value is known."""
        return name in self._flags and self._flags[name].takes_value and self._flags[name].action != "manual"

    def for_host(self, option: str) -> list[str]:
        hip = next((flag.hip for pattern, flag in self._host if pattern.fullmatch(option)), "{}")
        return [part.replace("{}", option) for part in hip.split()]

    def after_variables(self, values: Iterable[str]) -> list[str]:
        """What keeps the host's options from the device code, where variables with these values bring them."""
        options = {option for value in values for option in re.split(r"[\s,;\"']+", value)}
        held = (flag for pattern, flag in self._host if any(map(pattern.fullmatch, options)))
        return [word for flag in held for word in flag.after_variable.split()]

    def needs_translation(self, value: str) -> bool:
        """Whether host options that a variable brings cannot be handed to clang as they are."""
        options = _host_options(_unquoted(value))
        changed = (flag for pattern, flag in self._host if any(map(pattern.fullmatch, options)))
        return len(options) > len(value.split()) or any(not flag.after_variable for flag in changed)

    @staticmethod
    def _is_idempotent(swap: Swap) -> bool:
        return swap.words in ([RELOCATABLE, "-c"], [RELOCATABLE], ["-g"], ["-c"], ["-lamdhip64"])

    def _swap(self, words: Sequence[str], index: int, to_nvcc: bool, alone: bool) -> Swap | None:
        word = words[index]
        if (given := self._read(words, index)) is None:
            clang = next((flag for pattern, flag in self._clang if pattern.fullmatch(word)), None)
            if clang and clang.takes_value and word != "-x":
                return _kept(words, index, 2)
            if clang or not alone or not re.fullmatch(r"--?[A-Za-z][\w+-]*(?:=.*)?", word):
                return None
            name = word.partition("=")[0]
            message = f"{name} is not known as a flag of nvcc's, nor as one that HIP's compiler takes."
            return Swap(index, 1, None, MANUAL, name, message, _UNKNOWN_ADVICE, kind="unknown")
        if given.flag.action == "library" and (to_nvcc or given.name == "-l"):
            return self._libraries(words, index, given, to_nvcc)
        if given.name in given.flag.ambiguous and not to_nvcc:
            return None
        is_plain = given.name == given.flag.shared and not given.equals and _items(given) == [given.value]
        is_clangs = given.equals and given.name[1] != "-" and given.value in given.flag.clang_values
        if is_plain or is_clangs or word in ("-xc", "-xc++"):
            return _kept(words, index, given.length)
        swap = self._flag(words, index, given, to_nvcc)
        if swap and swap.words == ["-O0"] and alone and {"-G", "--device-debug", "-Xarch_device"}.isdisjoint(words):
            return swap._replace(words=self.for_host("-O0"), message="nvcc's -O0 is for the host code alone.")
        return swap

    def _read(self, words: Sequence[str], index: int) -> Given | None:
        word = words[index]
        name, equals, value = word.partition("=")
        if (flag := self._flags.get(name)) is None:
            flag = self._flags.get(word[:2])
            given = Given(flag, word[:2], word[2:]) if flag and flag.glued else None
        elif not flag.takes_value:
            given = None if equals else Given(flag, name)
        elif equals or index + 1 == len(words):
            given = Given(flag, name, value, 1, bool(equals))
        else:
            given = Given(flag, name, words[index + 1], 2)
        pattern = given.flag.value_pattern if given else ""
        return given if given and (not pattern or re.fullmatch(pattern, given.value.strip("\"'"))) else None

    def _libraries(self, words: Sequence[str], index: int, given: Given, to_nvcc: bool) -> Swap | None:
        names = _items(given) if to_nvcc else [given.value]
        known = [self._library(f"-l{name}", index) for name in names]
        hip = [word for name, swap in zip(names, known, strict=True) for word in _or_own(swap, name)]
        hip = list(dict.fromkeys(hip))
        if len(names) == 1 and known[0]:
            return known[0]._replace(length=given.length)
        if not given.value or not to_nvcc or (len(names) == 1 and given.name == "-l" and not given.equals):
            return None
        if dropped := next((swap for swap in known if swap and swap.about == "lost-library"), None):
            return dropped._replace(length=given.length, words=hip)
        shown = " ".join(words[index : index + given.length])[:120]
        rule = "build-library" if any(known) else "build-flag"
        return Swap(index, given.length, hip, rule, given.name, f"{shown} becomes {' '.join(hip)}.", about="library")

    def _library(self, word: str, index: int) -> Swap | None:
        if word in self._needless:
            return Swap(index, 1, [], "build-library", word, f"{word} is not needed with HIP.", about="library")
        if (library := self.library(word[2:])) is None:
            return None
        if library.status == "mapped":
            hip = f"-l{library.hip_binary}"
            return Swap(
                index, 1, [hip], "build-library", word, f"{word} becomes {hip}.", kind="library", about="library"
            )
        return Swap(index, 1, [], "build-library-dropped", word, *dropped_library(word, library), about="lost-library")

    def _flag(self, words: Sequence[str], index: int, given: Given, to_nvcc: bool) -> Swap | None:
        flag, name, value, count, equals = given
        if flag.takes_value and not value:
            if name in flag.ambiguous:
                return None
            message = f"The value of nvcc's {name} is given elsewhere."
            return Swap(index, 1, None, MANUAL, name, message, flag.advice, computed=True)
        if name == "-Xlinker" and count == 2 and "," not in value and " " not in value:
            return _kept(words, index, 2)
        shown = " ".join(words[index : index + count])[:120]
        if flag.action == "architecture":
            if not (to_nvcc or equals or "sm_" in value or "compute_" in value or "gen" in name):
                return None  # Apple's compilers have an -arch too
            return Swap(
                index, count, [], ARCHITECTURE, name, f"{shown} names an NVIDIA GPU.", value=value, kind="architecture"
            )
        hip = self._meaning(given)
        if hip is None:
            message = f"nvcc's {shown} has no drop-in counterpart."
            return Swap(
                index, count, None, MANUAL, name, message, flag.advice, computed=bool(flag.step) or "$" in value
            )
        if flag.step == "host-compiler":
            return Swap(
                index, count, [], "build-flag", name, f"{shown} is nvcc's, and not needed with HIP.", host=value
            )
        if flag.action == "tuning":
            message = f"{shown} is dropped: HIP's compiler has no such flag."
            return Swap(index, count, [], "build-flag-dropped", name, message, flag.advice, about="tuning")
        message = f"{shown} becomes {' '.join(hip)}." if hip else f"{shown} is nvcc's, and not needed with HIP."
        return Swap(index, count, hip, "build-flag", name, message, value=value if flag.action == "host" else "")

    def _meaning(self, given: Given) -> list[str] | None:
        flag, value, bare = given.flag, given.value, _unquoted(given.value)
        if flag.action == "manual":
            return None
        if "$$" in value and flag.action in ("host", "linker"):  # the quotes keep it from the shell
            return [value if flag.action == "host" else f"-Wl,{value}"]
        if flag.action == "host":
            return [word for option in _host_options(bare) for word in self.for_host(option)]
        if flag.action == "linker":
            return [",".join(["-Wl", *bare.split()])] if "$" not in bare or "," in bare else ["-Xlinker", value]
        if flag.hip_by_value:
            return flag.hip_by_value[bare].split() if bare in flag.hip_by_value else None
        return [part.replace("{}", item) for item in _items(given) for part in flag.hip.split()]


def comma_message(name: str) -> str:
    return f"The value of {name} may be a list with commas, which nvcc splits and HIP's compiler does not."


def dropped_library(spelling: str, library: Library) -> tuple[str, str]:
    """The message and the advice."""
    advice = f"Once its calls are ported to {library.counterpart}, link that." if library.counterpart else ""
    return f"{spelling} is dropped: {library.name} has no drop-in counterpart.", advice


def _kept(words: Sequence[str], index: int, length: int) -> Swap:
    """Words that stay as they are, so that a value is not read as a flag."""
    return Swap(index, length, list(words[index : index + length]), "", words[index], "")


def _or_own(swap: Swap | None, library: str) -> list[str]:
    return swap.words or [] if swap else [f"-l{library}"]


def _items(given: Given) -> list[str]:
    """nvcc splits a list at commas, unless they are escaped or in quotes."""
    if not given.flag.is_list or "," not in given.value or _PROTECTED.search(given.value):
        return [given.value]
    items = [re.sub(r"\\+,", ",", item) for item in _LIST_SEPARATOR.split(given.value) if item]
    is_one_macro = given.flag.shared == "-D" and not all(re.match(r"[A-Za-z_$]", item) for item in items)
    return [given.value] if is_one_macro else items


def _unquoted(value: str) -> str:
    for quote in ('\\"', '"', "'"):
        if value.startswith(quote) and value.endswith(quote):
            return value[len(quote) : -len(quote)]
    return value


def _host_options(value: str) -> list[str]:
    """nvcc splits at commas, unless they are escaped."""
    if "$(" in value and re.search(r"\$\(\w+ ", value):  # a function of make's, with spaces and commas of its own
        return [value]
    if _HOST_PASSTHROUGH.match(value):
        return value.replace("\\", "").split()
    parts = (_unquoted(part.strip(",")).replace("\\,", ",") for part in _HOST_SEPARATOR.split(value))
    return [part for part in parts if part not in ("", "\\")]
