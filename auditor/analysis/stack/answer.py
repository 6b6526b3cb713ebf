"""The project's whole answer: its stack on the chosen release, and on the one that would keep its pins."""

import posixpath
import re
import shlex
from collections.abc import Iterator

from msgspec.structs import replace

from auditor.analysis.dependencies.requirements import is_for_another_device, is_rocm_address
from auditor.analysis.dependencies.usage import files_with
from auditor.analysis.dependencies.variants import is_for_amd
from auditor.analysis.project import Project
from auditor.analysis.stack.choice import chosen, frameworks, is_capped, option_on, version_in
from auditor.analysis.stack.declared import declared
from auditor.analysis.stack.main_install import main_install, other_extras, readme
from auditor.analysis.stack.steps import steps_to, uv_sync
from auditor.catalog.tables.hardware import RELEASES
from auditor.catalog.tables.routes import commands_of
from auditor.catalog.tables.stack import MEMBERS, UPGRADES, builds
from auditor.model import version_key
from auditor.model.stack import Breakage, Option, Stack
from auditor.parsers.dependencies.versions import versions_of
from auditor.regexes import lazy_regex

_LOCKS = ("uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", "pixi.lock")
_INSTALLS = lazy_regex(r"\b(?:pip3? install|uv sync|poetry install)\b")


def stack_of(project: Project) -> Stack:
    return _stack(project, project.fact(chosen))


def stacks_of(project: Project) -> Iterator[Stack]:
    """`stack_of`, and then with each other build of the release that the pins allow as they are."""
    yield stack_of(project)
    for first in own.builds if (own := project.fact(chosen)) else ():
        for build in builds(project.catalog, first.framework, project.rocm, project.target_archs):
            option = option_on(project, project.rocm, build)
            if build.version != first.version and option and not option.moves:
                yield _stack(project, option)


def _stack(project: Project, own: Option | None) -> Stack:
    listed, used = project.fact(declared), project.fact(frameworks)
    other = None
    if used and (own is None or own.moves):
        releases = sorted(project.catalog[RELEASES], key=version_key, reverse=True)
        options = [option for rocm in releases if (option := option_on(project, rocm))]
        best = min(options, key=_distance, default=None)
        other = (
            best if best and (own is None or (not _distance(best)[0] and _distance(best) < _distance(own))) else None
        )
    torch = own and own.build("torch")
    first = ""
    if torch:
        names = [pin.name for pin in listed.pins]
        first = torch.commands(names)[0] if _brings_cuda(project) else _unmentioned_install(project)
    elif own and (vllm := own.build("vllm")) and _brings_cuda(project):  # it comes with its torch
        first = " && ".join(commands_of(project.catalog, vllm, project.target_archs, MEMBERS))
    return Stack(
        project.rocm,
        project.target_archs,
        used,
        tuple(listed.files),
        tuple(listed.pins),
        own and _whole(project, own),
        other and _whole(project, other),
        first,
        tuple(listed.unread),
        other_extras(project),
    )


def _brings_cuda(project: Project) -> bool:
    """An index that only an extra uses does not change a plain install, unless a launcher selects it."""
    listed = project.fact(declared)
    if uv_sync(project):
        return False
    origins = [origin for _, origin in listed.origins if not origin.optional]
    pinned = [pin.specifier + pin.url for pin in listed.pins if pin.name == "torch"]
    if any(is_rocm_address(project, text) for text in (*(each.address for each in origins), *pinned)):
        return False
    return not is_for_another_device(project, origins, [*pinned, *(pin.name for pin in listed.pins)])


def _unmentioned_install(project: Project) -> str:
    """The project's way to ROCm, where the README's own command takes another."""
    manual, files = readme(project), project.fact(declared).files
    if sync := uv_sync(project):  # pip reads no group, and none of uv's sources
        return sync if project.fact(main_install).with_pip else ""
    lists = [path for path in files if path.endswith(".txt") and is_for_amd(path)]
    is_told = any(posixpath.basename(path) in manual for path in lists) or is_rocm_address(project, manual)
    return f"pip install -r {shlex.quote(lists[0])}" if lists and _INSTALLS.search(manual) and not is_told else ""


def _distance(option: Option) -> tuple[int, int]:
    names = [move.pin.name for move in option.moves]
    return sum(name in MEMBERS for name in names), names.count("python")


def _whole(project: Project, option: Option) -> Option:
    return replace(
        option, breaks=(*_breaks(project, option), *_doubts(project, option)), steps=tuple(steps_to(project, option))
    )


def _doubts(project: Project, option: Option) -> Iterator[Breakage]:
    """What only the packages' own metadata can settle."""
    moves = {move.pin.name: move for move in option.moves if move.to}
    held = [pin for pin in project.fact(declared).pins if is_capped(pin.specifier) and pin.role != "build"]
    held = [pin for pin in held if pin.name not in (*MEMBERS, "python")]
    if python := moves.pop("python", None):
        message = f"Older pins may have no wheel for Python {python.to}. `hipaudit stack --resolve` names those of the"
        yield Breakage(f"{message} default install; check other extras yourself.", python.pin.path, python.pin.line)
    for move in list(moves.values())[:1] if held else ():
        message = f"Other pins, such as {held[0]}, may not fit {move.pin.name} {move.to}."
        tells = "tells for pip's packages, and does not check conda's" if any(pin.conda for pin in held) else "tells"
        yield Breakage(f"{message} `hipaudit stack --resolve` {tells}.", move.pin.path, move.pin.line)
        for pin in (each for each in held if each.role == "override"):
            message = f"The override {pin} holds whatever {move.pin.name} {move.to} requires, and no resolver objects."
            yield Breakage(message, pin.path, pin.line)


def _breaks(project: Project, option: Option) -> Iterator[Breakage]:
    moved = {
        MEMBERS[move.pin.name]: move.pin for move in reversed(option.moves) if move.pin.name in MEMBERS and move.to
    }
    if not moved:
        return
    pins = project.fact(declared).pins
    for upgrade in project.catalog[UPGRADES].values():
        framework = MEMBERS.get(upgrade.package)
        if framework not in moved or not (build := option.build(framework)):
            continue
        # torchaudio had torch's numbers until 2.11, so a pin of either tells which one the project had.
        before = any(
            pin.name in (upgrade.package, framework) and versions_of(pin.specifier).within(None, upgrade.since)
            for pin in pins
        )
        if before and version_key(version_in(build, upgrade.package)) >= version_key(upgrade.since):
            places = [
                (path, text.count("\n", 0, match.start()) + 1)
                for path, text in files_with(project, upgrade.word)
                if not project.tree.is_vendored(path) and (match := re.search(upgrade.pattern, text))
            ]
            more = f" It is used in {len(places)} files." * (len(places) > 1)
            yield from (Breakage(upgrade.message + more, *place, tuple(upgrade.sources)) for place in places[:1])
    for pin in pins if "torch" in moved else ():
        if pin.name in project.names("built-against-torch") and is_capped(pin.specifier):
            message = f"{pin} is compiled against one version of torch, so it must move or be rebuilt too."
            yield Breakage(message, pin.path, pin.line)
    for name in _LOCKS if project.style != "dual" else ():  # a twin leaves the lock to NVIDIA's path
        if (project.tree.root / name).is_file():
            yield Breakage("The lock file holds the old versions, and must be renewed.", name, 1)
