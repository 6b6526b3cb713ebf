"""What a ported Dockerfile would still need of CUDA, or take from a tree that was not ported."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from auditor.analysis.dependencies.shell_guards import is_guarded
from auditor.analysis.project import Project
from auditor.catalog.tables.environment import TOOLS
from auditor.catalog.tables.packages import package_index
from auditor.parsers.dependencies.installs import installs_of, system_installs
from auditor.parsers.dockerfile import parse_dockerfile
from auditor.parsers.shell import Word, parse_shell
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import Refused

_CLONE_VALUES = ("-b", "--branch", "--depth", "-j", "--jobs", "-c", "--filter")
_LOCAL = lazy_regex(r"\.|/|[\w.-]+/|.*\.txt$")


def refuse_leftovers(project: Project, text: str, *, has_new_image: bool) -> None:
    workdir, clones = "/", dict[str, str]()
    for instruction in parse_dockerfile(text):
        keyword, script = instruction.keyword, instruction.arguments.text
        if keyword == "WORKDIR":
            workdir = _within(workdir, script.strip())
        folder = workdir
        for words, whole in _unguarded(project, script) if keyword == "RUN" else [([], script)]:
            if has_new_image:
                _refuse_cuda(project, keyword, whole)
                _refuse_system_packages(project, words[[word.text for word in words[:1]] == ["sudo"] :])
            texts = [word.text for word in words]
            if texts[:1] == ["cd"]:
                folder = _within(folder, texts[-1])
            elif texts[:2] == ["git", "clone"]:
                clones |= _cloned(folder, texts[2:])
            for path in _installed(words):
                place = _within(folder, path)
                if url := next((url for top, url in clones.items() if f"{place}/".startswith(f"{top}/")), ""):
                    raise Refused(f"it installs from a clone of {url}, which is not ported")


def _unguarded(project: Project, script: str) -> Iterator[tuple[Sequence[Word], str]]:
    """Each command's words, and its text with its redirections."""
    commands = parse_shell(script)
    for index, command in enumerate(commands):
        if not is_guarded(commands, index, script, project.catalog[TOOLS]):
            end = commands[index + 1].start if index + 1 < len(commands) else len(script)
            yield command.words, script[command.start : max(end, command.end)]


def _refuse_cuda(project: Project, keyword: str, text: str) -> None:
    if keyword in ("RUN", "ENV", "ARG") and (found := project.pattern("cuda-build-switches").search(text)):
        raise Refused(f"it builds with {found[0]}, which needs the CUDA toolkit")
    if keyword in ("RUN", "COPY", "ADD", "ENTRYPOINT") and not re.match(r"(?:export|rm|echo [^>]*PATH=)\b", text):
        for label in ("nvidia-image-folders", "toolkit-folder"):
            if found := project.pattern(label).search(text):
                raise Refused(f"it uses {found[0]}, which the ROCm image does not have")


def _refuse_system_packages(project: Project, words: Sequence[Word]) -> None:
    """CUDA's images come with NVIDIA's source of packages."""
    listed = system_installs(package_index(project.catalog).by_system_name, words)
    for each in listed.requirements[:1] if listed else ():
        raise Refused(f"it installs NVIDIA's system package {each.name.rstrip('-')}, which is not for the ROCm image")


def _within(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def _cloned(folder: str, arguments: list[str]) -> dict[str, str]:
    pairs = zip(["", *arguments], arguments, strict=False)
    given = [each for before, each in pairs if not each.startswith("-") and before not in _CLONE_VALUES]
    if not given or "rocm" in given[0].lower():
        return {}
    name = given[1] if len(given) > 1 else posixpath.basename(given[0].rstrip("/")).removesuffix(".git")
    return {_within(folder, name).rstrip("/"): re.sub(r"//[^/]*@", "//", given[0])}


def _installed(words: Sequence[Word]) -> list[str]:
    """The lists and folders from which a command installs, with what they require."""
    texts = [word.text for word in words]
    if texts[:2] in (["uv", "sync"], ["poetry", "install"]) or texts[1:3] in (
        ["setup.py", "install"],
        ["setup.py", "develop"],
    ):
        return ["."]
    if "install" not in texts or "--no-deps" in texts or installs_of(words) is None:
        return []
    return [
        each.partition("[")[0] for each in texts[texts.index("install") :] if _LOCAL.match(each) and "://" not in each
    ]
