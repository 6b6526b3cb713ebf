"""The ROCm image that takes a CUDA image's place."""

from auditor.analysis.dependencies.images import cuda_image
from auditor.analysis.project import Project
from auditor.analysis.stack.choice import build_for
from auditor.catalog.tables.environment import IMAGES
from auditor.catalog.tables.stack import images
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import Refused

_OTHER_SYSTEM = lazy_regex(r"centos|rocky|ubi\d|oracle|suse|amzn|azl")


def rocm_image(project: Project, reference: str, remarks: list[str]) -> str | None:
    """None for an image that is not built on CUDA. Only a tag that a source names is given."""
    if not (key := cuda_image(project, reference)):
        return None
    entry = project.catalog[IMAGES][key]
    name = reference.removesuffix(":latest")
    if entry.drop_in and ":" not in name and "@" not in name:
        return entry.drop_in + reference[len(name) :]
    if not entry.stack or _OTHER_SYSTEM.search(reference):
        raise Refused(f"no ROCm image is known to match {reference}")
    framework = None if entry.stack == "rocm" else entry.stack
    offered = images(project.catalog, framework, project.rocm, project.target_archs)
    if not offered:
        raise Refused(f"no tag is known for ROCm {project.rocm} in place of {reference}")
    build = build_for(project, framework) if framework else None
    best = min(offered, key=lambda each: not build or each.version != build.version)
    remarks.append(f"{best.tag} replaces {reference}. Its versions of Linux, Python and libraries may differ.")
    return best.tag
