"""Files that list dependencies."""

import re

from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd
from auditor.analysis.stack.main_install import with_main_extras
from auditor.checks.packages.listing import check_dependencies
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.parsers.dependencies.lines import read_lines
from auditor.parsers.dependencies.requirement import Dependencies
from auditor.regexes import lazy_regex

_OPTIONAL_NAME = lazy_regex(r"optional|extras?(?![a-z])", re.I)


@check("requirements")
def check_requirements_file(ctx: Context) -> None:
    optional = bool(_OPTIONAL_NAME.search(ctx.source.name))
    listed = read_lines(ctx.source.text, 0, Dependencies(), optional=optional)
    check_listed(ctx, listed)
    # A file such as requirements/notes.txt that is mostly something else is no list.
    is_list = ctx.source.name.lower() == "requirements.txt" or len(listed.unparsed) <= len(listed.requirements)
    if listed.unparsed and is_list:
        report_unparsed(ctx, *listed.unparsed[0], "This line is no requirement")


def report_unparsed(ctx: Context, start: int, end: int, what: str) -> None:
    ctx.report("unparsable-list", start, end, f"{what}. A dependency that needs CUDA may have gone unseen.")


def check_listed(ctx: Context, listed: Dependencies) -> None:
    listed = with_main_extras(ctx.project, ctx.source.path, listed)
    if listed.requirements or listed.origins or listed.includes or listed.python:
        check_dependencies(
            ctx, listed, optional=has_amd_twin(ctx.project, ctx.source), on_rocm=is_for_amd(ctx.source.path)
        )
