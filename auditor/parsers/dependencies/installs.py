"""What a command line installs."""

from collections.abc import Callable, Iterator, Sequence

from auditor.parsers.dependencies.requirement import (
    Dependencies,
    Origin,
    Requirement,
    conda_requirement,
    pip_requirement,
    rivalled,
)
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

# Also as a variable: $PIP, $(CONDA_EXE), {envpython}.
_PIP = lazy_regex(r"pip[\d.]*(?:\.exe)?|pipx|pipenv|\$[({]?\w*pip\w*[)}]?")
_ADDS = lazy_regex(r"uv|poetry|pdm|rye")
_CONDA = lazy_regex(r"conda|mamba|micromamba|\$[({]?\w*(?:conda|mamba)\w*[)}]?")
SYSTEM_INSTALLERS = {"apt", "apt-get", "dnf", "yum", "zypper", "microdnf"}
_SYSTEM_NAME = lazy_regex(r"[\w.+-]+")

_PIP_ORIGINS = {"-i", "--index-url", "--extra-index-url", "-f", "--find-links", "--index", "--default-index"}
_CONDA_ORIGINS = {"-c", "--channel"}
_LISTS = {"-r", "--requirement", "--requirements", "-c", "--constraint", "--constraints", "--override", "--overrides"}
_SKIPPED_VALUES = {
    *_LISTS,
    *("-t", "--target", "--prefix", "--root", "-d", "--dest", "-w"),
    *("--wheel-dir", "--no-binary", "--only-binary", "--no-build-isolation-package", "--reinstall-package", "-C"),
    *("--config-settings", "--global-option", "--python", "-p", "-n", "--name", "--file", "--source", "--src"),
    *("--extra", "--group", "-G", "--optional", "--cache-dir", "--trusted-host", "--upgrade-package", "-P"),
}


def is_installer(program: str) -> bool:
    return bool(_PIP.fullmatch(program) or _ADDS.fullmatch(program) or _CONDA.fullmatch(program))


def installs_of(words: Sequence[Word]) -> Dependencies | None:
    """For pip, uv, Poetry, conda and the like, and for `git clone`. None where the command installs nothing."""
    if "-m" in (head := [word.text for word in words[1:4]]) and not is_installer(words[0].program):
        words = words[head.index("-m") + 2 :]
    if through_uv := [word.program for word in words[:2]] == ["uv", "pip"]:
        words = words[1:]
    names = [word.program for word in words[:2]]
    if not names:
        return None
    if through_uv and names == ["pip", "sync"]:  # its operands are lists
        listed = _read(words[2:], conda=False)
        return listed and Dependencies(origins=listed.origins)
    if _PIP.fullmatch(names[0]):
        return _read(_after(words, ("install", "download", "wheel")), conda=False, pip=not through_uv)
    if _ADDS.fullmatch(names[0]):
        return _read(_after(words, ("add",)), conda=False)
    if _CONDA.fullmatch(names[0]):
        return _read(_after(words, ("install", "create")), conda=True)
    if names == ["git", "clone"]:
        return _read([word for word in words if "github.com" in word.text], conda=False)
    return None


def system_installs(is_known: Callable[[str], object], words: Sequence[Word]) -> Dependencies | None:
    """For apt and the like, the packages that are known."""
    if not words or words[0].program not in SYSTEM_INSTALLERS or not any(word.text == "install" for word in words):
        return None
    found = Dependencies()
    for word in words[1:]:
        if (name := _SYSTEM_NAME.match(word.text)) and is_known(name[0]):
            found.add(Requirement(word.start, word.end, name[0], system=True))
    return found


def operands(words: Sequence[Word]) -> list[Word]:
    """Of the words after an installer's verb, those that are no option and no option's value."""
    return [word for option, word in _arguments(words, _PIP_ORIGINS | _CONDA_ORIGINS | _SKIPPED_VALUES) if not option]


def _after(words: Sequence[Word], verbs: tuple[str, ...]) -> Sequence[Word]:
    for index, word in enumerate(words[1:], 1):
        if word.text in verbs:
            return words[index + 1 :]
        if not word.text.startswith("-") and not words[index - 1].text.startswith("-"):
            break
    return ()


def _read(words: Sequence[Word], *, conda: bool, pip: bool = False) -> Dependencies | None:
    if not words:
        return None
    found = Dependencies()
    optional = any(word.text.partition("=")[0] == "--optional" for word in words)
    read = conda_requirement if conda else pip_requirement
    origins = _CONDA_ORIGINS if conda else _PIP_ORIGINS
    given: list[tuple[str, Origin]] = []
    for option, word in _arguments(words, origins | _SKIPPED_VALUES):
        if option in origins:
            given.append((option, Origin(word.start, word.end, word.text, conda, optional)))
        elif option in _LISTS:
            found.includes.append(word.text)
        elif option == "--torch-backend":
            given.append((option, torch_backend(word)))
        elif not option:
            found.add(read(word.text, word.start, word.end, optional=optional))
    alone = not pip or any(word.text == "--no-index" for word in words)
    found.origins = [origin for _, origin in given] if alone else rivalled(given)
    return found


def torch_backend(word: Word) -> Origin:
    """uv's name for one of PyTorch's indexes."""
    return Origin(word.start, word.end, f"https://download.pytorch.org/whl/{word.text}")


def _arguments(words: Sequence[Word], valued: set[str]) -> Iterator[tuple[str, Word]]:
    """Each value with its option; "" for a positional one."""
    option, in_brackets = "", False
    for word in words:
        name, equals, _ = word.text.partition("=")
        if in_brackets:  # the rest of a manual's `.[list of extras]`
            in_brackets = "]" not in word.text
        elif option or not name.startswith("-"):
            yield option, word
            option, in_brackets = "", word.text.count("[") > word.text.count("]")
        elif name[:2] == "-r" and name[2:]:
            yield "-r", word.after(2)
        elif equals:
            yield name, word.after(len(name) + 1)
        elif name in valued or name == "--torch-backend":
            option = name
