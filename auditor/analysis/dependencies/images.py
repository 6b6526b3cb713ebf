"""Which container images are built on CUDA."""

from fnmatch import fnmatchcase

from auditor.analysis.project import Project
from auditor.catalog.tables.environment import IMAGES
from auditor.regexes import lazy_regex

_REFERENCE = lazy_regex(r"[a-z\d$][\w.${}:#-]*/[\w./${}:@+ -]+")


def plain_reference(reference: str) -> str:
    return reference.lower().removeprefix("docker://").removeprefix("docker.io/")


def cuda_image(project: Project, reference: str) -> str | None:
    """The key of its entry."""
    reference = plain_reference(reference)
    if len(reference) > 300 or not _REFERENCE.fullmatch(reference) or project.pattern("amd-images").search(reference):
        return None
    for key, image in reversed(project.catalog[IMAGES].items()):
        if any(fnmatchcase(reference.replace("#", "/"), glob) for glob in image.patterns):
            return key
    return None
