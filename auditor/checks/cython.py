"""Cython: the headers that it declares from, and the packages that it imports."""

import re

from auditor.analysis.python.modules import Modules
from auditor.checks.packages.verdict import imported
from auditor.engine.context import Context
from auditor.engine.registry import check, run_checks
from auditor.regexes import lazy_regex

# Strings come first, so that what they hold is passed over.
_STATEMENT = lazy_regex(
    r'''"""(?s:.*?)(?:"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)|#.*'''
    r"""|^[ \t]*cdef +extern +from +["']<?(?P<header>[\w./+-]+)>?["']"""
    r"|^(?P<indent>[ \t]*)(?:from +(?P<package>\w[\w.]*) +)?c?import +\(?(?P<names>\w[\w., ]*)",
    re.M,
)


@check("cython")
def check_cython(ctx: Context) -> None:
    text, modules = ctx.source.text, ctx.project.fact(Modules)
    includes: list[tuple[int, str]] = []
    for found in _STATEMENT.finditer(text):
        if header := found["header"]:
            start, end = found.span("header")
            includes += [(start - 1, "#include "), (start - 1, f'"{header}"'), (end, "\n")]
        elif found["names"]:
            start = found.end("indent")
            has_fallback = bool(found["indent"]) and text[max(start - 200, 0) : start].rstrip().endswith("try:")
            for name in (words[0] for each in found["names"].split(",") if (words := each.split())):
                module = f"{found['package']}.{name}" if found["package"] else name
                if not modules.is_own(ctx.source.path, module):
                    imported(ctx, module, start, found.end(), optional=has_fallback)
    if includes:
        run_checks(ctx.within(ctx.source.embedded("cpp", includes)))
