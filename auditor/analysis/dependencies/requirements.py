"""What a requirement asks for: which package, which vendor's build, and on which system."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from auditor.analysis.project import Project
from auditor.catalog import Catalog
from auditor.catalog.tables.packages import INDEXES, Package, canonical, package_index
from auditor.catalog.tables.stack import MEMBERS
from auditor.parsers.dependencies.requirement import Origin, Requirement
from auditor.regexes import lazy_regex

_OTHER_SYSTEM = lazy_regex(r"""==\s*['"](?:win32|windows|darwin|nt)['"]|!=\s*['"]linux['"]|\bextra\s*==""", re.I)


def key_of(catalog: Catalog, requirement: Requirement) -> str | None:
    index = package_index(catalog)
    if requirement.system:
        return index.by_system_name(requirement.name)
    *folder, repository = [index.by_repository(name) for name in requirement.repositories] or [None]
    named = index.by_distribution(requirement.name, requirement.extras, conda=requirement.conda)
    if requirement.url.endswith(".whl"):
        return named or repository
    return next(filter(None, (*folder, repository, named)), None)


def installs_same_name(package: Package, name: str) -> bool:
    """The ROCm route installs a distribution of this very name."""
    if package.stack in ("torch", "vllm"):
        return canonical(name) in MEMBERS
    commands = " ".join((package.install, *package.installs.values()))
    return canonical(name) in map(canonical, re.findall(r"[\w.-]+", commands))


def is_for_another_system(marker: str) -> bool:
    return bool(marker) and all(_OTHER_SYSTEM.search(alternative) for alternative in marker.split(" or "))


def is_for_another_device(project: Project, origins: Sequence[Origin], words: Iterable[str]) -> bool:
    """Its indexes, or these names and versions, select torch for the CPU or another maker's accelerator alone."""
    if any(project.pattern("cuda-wheel-builds").search(f"{each.address}/") for each in origins):
        return False
    texts = (*(each.address for each in origins if not each.optional), *words)
    return any(project.pattern("other-devices").search(text) for text in texts)


def is_cuda_build(project: Project, requirement: Requirement) -> bool:
    return bool(
        project.pattern("cuda-wheel-builds").search(requirement.specifier + requirement.url)
        or project.pattern("cuda-conda-builds").search(requirement.build)
    )


def is_rocm_address(project: Project, text: str) -> bool:
    return bool(project.pattern("rocm-addresses").search(text))


def cuda_index(project: Project, origin: Origin) -> str | None:
    """The key of its entry."""
    address = origin.address.lower().rstrip("/")
    if len(address) > 500 or is_rocm_address(project, address):
        return None
    names = (address, address.rpartition("/")[2]) if origin.channel else (address,)
    for key, index in project.catalog[INDEXES].items():
        globs = index.channels if origin.channel else index.patterns
        if any(fnmatchcase(name, glob) for name in names for glob in globs):
            return key
    return None
