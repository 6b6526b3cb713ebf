"""The builds that ask the least of a project's pins."""

import re
from collections.abc import Iterable, Sequence

from auditor.analysis.dependencies.usage import project_imports
from auditor.analysis.project import Project
from auditor.analysis.stack.declared import declared
from auditor.analysis.stack.floors import raised
from auditor.analysis.stack.main_install import readme
from auditor.catalog.tables.packages import package_index
from auditor.catalog.tables.stack import MEMBERS, TORCH_VERSIONS, builds, images
from auditor.model import version_key
from auditor.model.stack import Build, Framework, Move, Option, Pin
from auditor.parsers.dependencies.versions import Versions, allows, versions_of
from auditor.regexes import lazy_regex

_MAKES_ENVIRONMENT = lazy_regex(r"\b(?:create|venv)\b.{0,80}?python[= ]+(3\.\d{1,2})\b|\bpython(3\.\d{1,2}) -m venv\b")
_MOVED = lazy_regex(r"^# Moved torch([=<>~^].{0,60}?) to ", re.M)  # as port remarks
_USUAL_PYTHON = (3, 12)  # most images and wheels are for it


def allows_python(specifier: str, python: str) -> bool:
    """Some patch level of it. A pin of the interpreter such as `==3.10.13` or `3.10` names a series."""
    if specifier.lstrip("= ").startswith(f"{python}.") or specifier.lstrip("= ") == python:
        return True
    return any(allows(specifier, f"{python}.{patch}") for patch in (0, 99))


def version_in(build: Build, name: str) -> str:
    """Empty where the build is not known to have the distribution."""
    wheel = build.wheel(name)
    return wheel.version if wheel else build.version if name == build.framework else ""


def fits(build: Build, name: str, specifier: str) -> bool:
    return bool(version := version_in(build, name)) and allows(specifier, version)


def nearest(candidates: Sequence[Build], wanted: Iterable[tuple[str, str]]) -> Build | None:
    """For names with their specifiers: the newest that fits them all, or else the shortest move, upwards if one is."""
    wanted = list(wanted)

    def cost(build: Build) -> tuple[object, ...]:
        own = [(name, specifier) for name, specifier in wanted if MEMBERS.get(name) == build.framework]
        missed = [(name, specifier) for name, specifier in own if not fits(build, name, specifier)]
        lacks = any(not version_in(build, name) for name, _ in missed)
        upwards = not lacks and any(
            version_key(version_in(build, name)) >= versions_of(specifier).high[:3] for name, specifier in missed
        )
        pythons = [specifier for name, specifier in wanted if name == "python"]
        return (
            any(name == build.framework for name, _ in missed),
            bool(missed) and not upwards,
            lacks,
            len(missed),
            version_key(build.version) if upwards else (),
            min((sum(not allows_python(each, python) for each in pythons) for python in build.python), default=0),
        )

    return min(candidates, key=cost, default=None)


def build_for(project: Project, framework: Framework, own: Iterable[tuple[str, str]] = ()) -> Build | None:
    """On the chosen release and GPUs: for a list's `own` names and specifiers, or else for the project's."""
    wanted = [each for each in own if each[1]] or [(pin.name, pin.specifier) for pin in project.fact(declared).pins]
    return nearest(builds(project.catalog, framework, project.rocm, project.target_archs), wanted)


def torch_is_before(project: Project, version: str) -> bool:
    """The one that the project gets on the chosen release. Where none is known, a current one is assumed."""
    build = project.fact(_torch)
    return build is not None and version_key(build.version) < version_key(version)


def _torch(project: Project) -> Build | None:
    return build_for(project, "torch")


def frameworks(project: Project) -> tuple[Framework, ...]:
    """Those that the default install puts on the GPU. vLLM brings a PyTorch of its own."""
    pins = [pin for pin in project.fact(declared).pins if pin.role in ("run", "build")]
    named = {MEMBERS.get(pin.name) for pin in pins}
    index = package_index(project.catalog)
    on_gpu = any(
        index.by_distribution(pin.name, pin.extras) == "jax" or pin.name.startswith("jax-rocm") for pin in pins
    )
    found: list[Framework] = []
    if "vllm" in named:
        found.append("vllm")
    elif "torch" in named or (pins and "jax" not in named and project_imports(project, "torch")):
        found.append("torch")
    if on_gpu or ("jax" in named and not found):
        found.append("jax")
    return tuple(found)


def chosen(project: Project) -> Option | None:
    """On the chosen release. None where the project has no framework, or one with no known build there."""
    return option_on(project, project.rocm)


def option_on(project: Project, rocm: str, given: Build | None = None) -> Option | None:
    pins = project.fact(declared).pins
    wanted = [(pin.name, pin.specifier) for pin in pins]
    used = project.fact(frameworks)
    picks = [nearest(builds(project.catalog, each, rocm, project.target_archs), wanted) for each in used]
    picked = [given if given and given.framework == build.framework else build for build in picks if build]
    if not picked or len(picked) < len(used):
        return None
    shared = [each for each in picked[0].python if all(each in build.python for build in picked)]
    pythons = [pin.specifier for pin in pins if pin.name == "python"]
    if manual := project.fact(manuals_python) or _python_of_old_torch(project):
        pythons += [manual] * all(allows_python(each, manual) for each in pythons)
    python = python_among(project, shared or picked[0].python, pythons)
    moves = [move for pin in pins if (move := move_of(pin, picked, python))]
    tags = images(project.catalog, picked[0].framework, rocm, project.target_archs)
    tags = sorted((each for each in tags if each.version == picked[0].version), key=lambda each: each.python != python)
    return Option(rocm, python, tuple(picked), tags[0].tag if tags else "", tuple(moves))


def _python_of_old_torch(project: Project) -> str:
    """The last that the pinned torch had, if that is before the usual one. The other pins are as old."""
    known = sorted(project.catalog[TORCH_VERSIONS].items(), key=lambda each: version_key(each[0]))
    listed = project.fact(declared)
    sources = filter(None, map(project.tree.consult, dict.fromkeys(pin.path for pin in listed.pins)))
    before_port = [specifier for each in sources for specifier in _MOVED.findall(each.text)]
    for specifier in (*before_port, *(pin.specifier for pin in listed.pins if pin.name == "torch")):
        reached = [own for version, own in known if not versions_of(specifier).within(None, version)]
        last = max((reached or [known[0][1]])[-1].python, key=version_key)
        if version_key(last) < _USUAL_PYTHON:
            return last
    return ""


def manuals_python(project: Project) -> str:
    """That of the environment which the README makes. It is no pin, but the other pins have wheels for it."""
    found = _MAKES_ENVIRONMENT.search(readme(project))
    return found[1] or found[2] if found else ""


def python_among(project: Project, offered: Sequence[str], specifiers: list[str]) -> str:
    pins = [pin for pin in project.fact(declared).pins if pin.specifier]

    def cost(python: str) -> tuple[object, ...]:
        missed = sum(not allows_python(each, python) for each in specifiers)
        # A move is as short as can be, since the other pins may have no wheel for a later Python.
        named = re.findall(r"\b3\.(\d{1,2})", " ".join(specifiers)) if missed else []
        distance = abs(version_key(python)[1] - max(map(int, named), default=_USUAL_PYTHON[1]))
        too_old = sum(bool(raised(project, pin.name, pin.specifier, pin.marker, {"python": python})) for pin in pins)
        return missed, too_old, distance, python

    return min(offered, key=cost)


def move_of(pin: Pin, picked: Sequence[Build], python: str) -> Move | None:
    if pin.name == "python":
        return None if allows_python(pin.specifier, python) else Move(pin, python)
    for build in picked:
        if MEMBERS.get(pin.name) == build.framework and not fits(build, pin.name, pin.specifier):
            version = version_in(build, pin.name)
            return Move(pin, version, "" if version else f"none is known for torch {build.version} on this index")
        if build.framework == "vllm" and MEMBERS.get(pin.name) == "torch" and is_capped(pin.specifier):
            return Move(pin, "", "vLLM brings the version that it was built with")
        if pin.name == "triton" and (triton := build.triton):
            if triton.name != pin.name:
                return Move(pin, "", f"torch brings {triton.name}, which has the same files")
            if not allows(pin.specifier, triton.version) if triton.version else is_capped(pin.specifier):
                return Move(pin, triton.version, "torch requires its own build of Triton")
    return None


def is_capped(specifier: str) -> bool:
    return versions_of(specifier).high != Versions().high
