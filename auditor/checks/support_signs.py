"""Finds the signs of an earlier port. Most trees have none, so what judges them is imported only then."""

from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.model.layout import SUPPORT_FOLDER


@check("cpp", "cmake", "make")
def check_support_files(ctx: Context) -> None:
    source = ctx.source
    if source.file is source and any(f"{SUPPORT_FOLDER}/" in each for each in (source.path, source.text)):
        from auditor.checks.support_files import judge

        judge(ctx)
