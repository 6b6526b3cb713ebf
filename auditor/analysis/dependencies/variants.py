"""Files that are the NVIDIA half of a pair, such as Dockerfile.cuda beside Dockerfile.rocm."""

import os
import posixpath
import re

from auditor.analysis.project import Project
from auditor.kept import kept
from auditor.regexes import lazy_regex
from auditor.sources import Source

_AMD = {"rocm", "amd", "amdgpu", "hip"}
_NVIDIA = lazy_regex(r"cuda\d*|cu\d+|nvidia|nv|gpu|\d+")
_WORD = lazy_regex(r"rocm|[a-z]+\d*|\d+")
COUNTERPART = "The ROCm counterpart of"  # opens a requirements file that stands for a manifest
_MANIFESTS = {name: name for name in ("pyproject.toml", "setup.py", "setup.cfg")}
_MANIFESTS |= dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock"), "pyproject.toml")


def counterpart_path(project: Project, manifest: str) -> str:
    folder, name = posixpath.split(manifest)
    taken = project.tree.has(posixpath.join(folder, "requirements.txt"))
    middle = f"-{posixpath.splitext(name)[0]}" * taken
    return posixpath.join(folder, f"requirements{middle}-rocm.txt")


def is_for_amd(path: str) -> bool:
    return not _AMD.isdisjoint(_WORD.findall("/".join(path.lower().split("/")[-2:])))


def has_amd_twin(project: Project, source: Source) -> bool:
    """The twin has the same name but for the vendor, beside it or in a neighbouring folder, and does not include it."""
    path = source.path
    if is_for_amd(path):
        return False
    folder, name = posixpath.split(path)
    if manifest := _MANIFESTS.get(name):
        listed = project.tree.consult(counterpart_path(project, posixpath.join(folder, manifest)))
        if listed and f"{COUNTERPART} {manifest}" in listed.text:
            return True
    twins = [posixpath.join(folder, twin) for twin in _amd_entries(project, folder).get(stem(name), ())]
    if folder:
        above, own = posixpath.split(folder)
        beside = _amd_entries(project, above).get(stem(own), ())
        twins += [posixpath.join(above, twin, name) for twin in beside]
        if source.kind == "dockerfile" and stem(own) != tuple(_WORD.findall(own.lower())):  # a folder for each vendor
            twins += [posixpath.join(above, twin, "Dockerfile") for twin in beside]
    included = re.compile(rf"(?:-r|--requirement|source|\.)[ =](?:\./)?{re.escape(name)}(?![\w.-])")
    return any((twin := project.tree.consult(each, "shell")) and not included.search(twin.text) for each in twins)


def stem(name: str) -> tuple[str, ...]:
    """The words of a name, less those that tell the vendor."""
    words = _WORD.findall(name.lower().replace(".yaml", ".yml"))
    return tuple(word for word in words if word not in _AMD and not _NVIDIA.fullmatch(word))


@kept
def _amd_entries(project: Project, folder: str) -> dict[tuple[str, ...], list[str]]:
    try:
        names = sorted(os.listdir(project.tree.root / folder))
    except OSError:
        names = []
    found: dict[tuple[str, ...], list[str]] = {}
    for name in filter(is_for_amd, names):
        found.setdefault(stem(name), []).append(name)
    return found
