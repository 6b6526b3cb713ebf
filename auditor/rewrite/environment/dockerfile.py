"""Dockerfiles, stage by stage."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from auditor.analysis.dependencies.requirements import is_cuda_build
from auditor.analysis.dependencies.shell_guards import is_guarded
from auditor.analysis.project import Project
from auditor.analysis.stack.choice import chosen, frameworks
from auditor.analysis.stack.declared import member_name
from auditor.analysis.stack.routes import NO_ISOLATION
from auditor.catalog.tables.environment import TOOLS
from auditor.catalog.tables.stack import MEMBERS
from auditor.model import Edit
from auditor.parsers.dependencies.installs import installs_of
from auditor.parsers.dockerfile import Instruction, parse_dockerfile
from auditor.parsers.shell import Word, expand, parse_shell
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.commands import Commands
from auditor.rewrite.environment.draft import Draft, Ported, Refused, applied, line_end, remarked
from auditor.rewrite.environment.images import rocm_image
from auditor.rewrite.environment.leftovers import refuse_leftovers
from auditor.sources import Source

_CUDA_ARCHS, _ROCM_ARCHS = "TORCH_CUDA_ARCH_LIST", "PYTORCH_ROCM_ARCH"
_ARCHS_SET = lazy_regex(
    rf"""\b{_CUDA_ARCHS}(?:=|(?<=ENV {_CUDA_ARCHS}) +)("[^"\n]*"|'[^'\n]*'|[^\s;&]*(?:;\d[^\s;&]*)*)"""
)
_CHECK = ' \\\n    && {} -c "import torch; assert torch.version.hip, torch.__version__"'
_SYSTEM_PYTHON = lazy_regex(r"\bapt(?:-get)? [^&;]*?\binstall\b[^&;]*?\bpython(3\.\d+)")
_OWN_PYTHON = lazy_regex(r"(?:uv .*?(?:--python[= ]|-p |python (?:install|pin) )|pyenv (?:install|global) )(3\.\d+)")
_VARIABLE = lazy_regex(r"\$\{[^}]*\}|\$\w+")
_LATEST_PYTHON = {"22.04": "3.10", "24.04": "3.12"}  # what each Ubuntu has


@dataclass
class _Stage:
    has_torch: bool = False
    ubuntu: str = ""  # of a new image
    unknown: str = ""  # an image that may hold CUDA's builds
    is_rocm: bool = False
    check: Edit | None = None
    rival: str = ""  # a stage with no ROCm image that a build argument can put under this one


def dockerfile(project: Project, source: Source, ported: Ported) -> Draft | None:
    text, instructions = source.text, parse_dockerfile(source.text)
    if any(
        each.keyword == "FROM" and project.pattern("amd-images").search(each.arguments.text) for each in instructions
    ):
        return None
    commands = Commands(project, source.path, ported)
    defaults: dict[str, Word] = {}
    stages: list[_Stage] = []
    named: dict[str, _Stage] = {}
    for instruction in instructions:
        words = _words(instruction)
        if instruction.keyword == "FROM" and words:
            base = named.get(expand(words[0].text, commands.variables).lower())
            stage = replace(base, check=None) if base else _start(project, source, commands, words, defaults)
            choices = _VARIABLE.sub("*", words[0].text.lower())
            rivals = (name for name, each in named.items() if name and each is not base and not each.is_rocm)
            stage.rival = next((name for name in rivals if base and fnmatchcase(name, choices)), stage.rival)
            stages.append(stage)
            named[words[-1].text.lower() if len(words) > 2 else ""] = stage
        elif instruction.keyword in ("ARG", "ENV"):
            for word in (each for each in words if "=" in each.text):
                name, _, value = word.text.partition("=")
                commands.variables[name] = expand(value, commands.variables)
                defaults |= {} if stages else {name: word}
        elif instruction.keyword == "RUN" and stages:
            _run(project, commands, source, instruction, stages[-1])
        elif instruction.keyword in ("COPY", "ADD") and project.style == "dual":
            commands.edits += _copies(words, ported)
    if not commands.edits:
        return None
    edits = [*commands.edits, *(each.check for each in stages if each.check), *_architectures(project, text)]
    new = applied(text, edits)
    _refuse_what_breaks(project, new)
    refuse_leftovers(project, new, has_new_image=any(each.is_rocm for each in stages))
    return remarked(new, commands.remarks)


def _refuse_what_breaks(project: Project, text: str) -> None:
    """What the edits left that would stop the build, or bring CUDA's torch back."""
    own = project.fact(chosen)
    build = own and own.build("torch")
    for script in (each.arguments.text for each in parse_dockerfile(text) if own and each.keyword == "RUN"):
        commands = parse_shell(script)
        for index, command in enumerate(commands):
            if not command.words or is_guarded(commands, index, script, project.catalog[TOOLS]):
                continue
            whole, listed = " ".join(word.text for word in command.words), installs_of(command.words)
            if build and (python := _OWN_PYTHON.match(whole)) and python[1] not in build.python:
                raise Refused(f"it uses Python {python[1]}, for which ROCm {project.rocm} has no PyTorch")
            for origin in listed.origins if listed else ():
                if project.pattern("cuda-wheel-builds").search(f"{origin.address}/"):
                    raise Refused(f"it would still install from {origin.address}")
            for each in listed.requirements if listed else ():
                if member_name(each) in MEMBERS and is_cuda_build(project, each):
                    raise Refused(f"it would still install CUDA's build of {each.name}")
            is_alone = not (listed and build) or listed.origins or {"--no-deps", NO_ISOLATION} & {*whole.split()}
            for each in listed.requirements if listed and not is_alone else ():
                if member_name(each) in project.names("requires-one-torch") and not each.url:
                    raise Refused(f"{each.name} from the default index would bring CUDA's torch back")


def _words(instruction: Instruction) -> list[Word]:
    text, offset, _ = instruction.arguments
    words = (word for command in parse_shell(text) for word in (*command.assignments, *command.words))
    return [Word(word.text, offset + word.start, offset + word.end) for word in words]


def _start(
    project: Project, source: Source, commands: Commands, words: list[Word], defaults: dict[str, Word]
) -> _Stage:
    text, word = source.text, words[0]
    old = expand(word.text, commands.variables)
    if not (tag := rocm_image(project, old, commands.remarks)):
        return _Stage(unknown="" if project.pattern("plain-images").match(old) else old)
    name = word.text.strip("${}")
    default = defaults.get(name) if word.text.startswith("$") else None
    commands.edits.append(Edit(default.start, default.end, f"{name}={tag}") if default else Edit(*word[1:], tag))
    has_torch = "pytorch" in tag
    if has_torch and re.search(r"^[^#\n]*\bconda\b", text, re.M) and not re.search("(?i)mini(?:conda|forge)", text):
        raise Refused(f"it uses the conda of {old}")
    ubuntu = "".join(re.findall(r"ubuntu-?(\d\d\.\d\d)", tag))
    added = []
    if _CUDA_ARCHS not in text and _ROCM_ARCHS not in text and {"torch"} & {*project.fact(frameworks)}:
        added.append(f'ENV {_ROCM_ARCHS}="{";".join(project.target_archs)}"\n')
    if ubuntu >= "24.04" and ubuntu not in old and not has_torch and re.search(r"\bpip3?\b", text):
        added.append("ENV PIP_BREAK_SYSTEM_PACKAGES=1\n")  # from 23.04, pip refuses the system's Python without it
    if added:
        at = line_end(text, words[-1].end)
        commands.edits.append(Edit(at, at, "\n" * (text[at - 1] != "\n") + "".join(added)))
    return _Stage(has_torch, "" if ubuntu in old else ubuntu, is_rocm=True)


def _run(project: Project, commands: Commands, source: Source, instruction: Instruction, stage: _Stage) -> None:
    arguments = instruction.arguments
    wanted = _SYSTEM_PYTHON.search(expand(arguments.text, commands.variables))
    if wanted and stage.ubuntu and wanted[1] != _LATEST_PYTHON.get(stage.ubuntu) and "deadsnakes" not in source.text:
        raise Refused(f"it installs python{wanted[1]}, which the ROCm image's Ubuntu {stage.ubuntu} does not have")
    releases = (each for each in _LATEST_PYTHON if stage.ubuntu and each <= stage.ubuntu)
    gone = {name for each in releases for name in project.names(f"gone-by-ubuntu-{each}")}
    if lacking := sorted(gone.intersection(arguments.text.split())):
        raise Refused(f"it installs {lacking[0]}, which the ROCm image's Ubuntu {stage.ubuntu} does not have")
    if source.text[arguments.start : arguments.end].lstrip().startswith("["):  # no shell runs it
        return
    commands.has_torch, commands.python = stage.has_torch, ""
    before = len(commands.edits)
    runs_heredoc = arguments.text.lstrip().startswith(("<<", "bash", "sh"))
    for script in (arguments, *(instruction.heredocs if runs_heredoc else ())):
        commands.rewrite(script)
    if stage.unknown and len(commands.edits) > before:
        raise Refused(f"whether the image {stage.unknown} holds CUDA's builds is not known")
    if stage.rival and len(commands.edits) > before:
        raise Refused(f"its build from the stage {stage.rival} would get ROCm's packages too")
    stage.has_torch = commands.has_torch
    ends_plainly = not instruction.heredocs and "#" not in arguments.text and not arguments.text.rstrip().endswith(";")
    if commands.python and "torch" in project.fact(frameworks) and ends_plainly and not stage.rival:
        at = arguments.start + len(arguments.text.rstrip())
        stage.check = Edit(at, at, _CHECK.format(commands.python))


def _copies(words: list[Word], ported: Ported) -> Iterator[Edit]:
    """A list that is copied by name goes in as its twin."""
    for word in words[:-1]:
        if word.text.endswith(".txt") and (twin := ported(posixpath.normpath(word.text))):
            old, new = posixpath.basename(word.text), posixpath.basename(twin)
            for each in (word, words[-1]):
                if posixpath.basename(each.text) == old:
                    yield Edit(each.start, each.end, each.text.removesuffix(old) + new)


def _architectures(project: Project, text: str) -> Iterator[Edit]:
    if _ROCM_ARCHS in text:
        return
    for match in _ARCHS_SET.finditer(text):
        value = match[1] if _CUDA_ARCHS in match[1] else f'"{";".join(project.target_archs)}"'
        end = line_end(text, match.end()) - text.endswith("\n") if "=" not in match[0] else match.end()
        yield Edit(match.start(), end, f"{_ROCM_ARCHS}={value.replace(_CUDA_ARCHS, _ROCM_ARCHS)}")
    yield from (Edit(*match.span(), _ROCM_ARCHS) for match in re.finditer(rf"\b{_CUDA_ARCHS}\b", text))
