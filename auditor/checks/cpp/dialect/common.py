"""What these checks share."""

from collections.abc import Iterable

from auditor.analysis.cpp.together import Together
from auditor.engine.cpp import CppContext
from auditor.rewrite.dialect.mend import Mend, Spot
from auditor.rewrite.dialect.spaces import Holding


def is_read_by_clang(cpp: CppContext) -> bool:
    """GPU code, and the C++ that a build hands to the GPU's compiler."""
    if cpp.source.name.endswith(".c"):
        return False
    if cpp.project.fact(Together).is_gpu_code(cpp.source):
        return True
    from auditor.analysis.build.builds import Builds

    builds, path = cpp.project.fact(Builds), cpp.source.path
    return builds.may_be_for_gpu(path) and any(each.gpu for each in builds.of(path))


def holding(cpp: CppContext) -> Holding:
    return lambda word: cpp.graph.near(cpp.source, word)


def report_mends(cpp: CppContext, rule: str, spot: Spot, message: str, mends: Iterable[Mend]) -> None:
    """One that edits another file is left to `port --verify`, which can try it."""
    for mend in mends:
        if all(file is cpp.file for file, _ in mend.edits) and is_read_by_clang(cpp):
            edits = [edit for _, edit in mend.edits]
            cpp.report(rule, spot.at, spot.at + len(spot.word), message, edits=edits, subject=spot.word)
