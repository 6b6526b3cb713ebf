"""Whether PyTorch's hipify turns a name or a header of an extension into HIP's."""

from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.catalog.tables.extensions import PYTORCH_LEAVES


def left_by(cpp: CppUnit, name: str) -> str | None:
    """The last release that leaves or misspells it; "" where hipify never reads the file; None where it is renamed."""
    from auditor.analysis.build.hipify_scope import is_passed_over  # which only an extension needs

    if cpp.source.file is cpp.source and is_passed_over(cpp.project, cpp.source.path):
        return ""
    releases = cpp.project.fact(_releases)
    if name in cpp.index.api or name in cpp.index.headers:
        return releases.get(name)
    is_renamed = cpp.project.pattern("cub-that-pytorch-renames").fullmatch(name)
    return None if is_renamed or not name.startswith("cub") else list(cpp.project.catalog[PYTORCH_LEAVES])[-1]


def _releases(project: Project) -> dict[str, str]:
    return {name: release for release, left in project.catalog[PYTORCH_LEAVES].items() for name in left.names}
