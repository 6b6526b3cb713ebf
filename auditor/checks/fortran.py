"""CUDA Fortran."""

import re

from auditor.catalog.tables.libraries import LIBRARIES
from auditor.checks.libraries import library_finding
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.regexes import lazy_regex

_USE = lazy_regex(r"^[ \t]{0,200}use(?:[ \t]*,[ \t]*\w+[ \t]*::|[ \t]*::|[ \t])[ \t]*(\w+)", re.I | re.M)
_DEVICE_CODE = lazy_regex(r"^[ \t]{0,200}(attributes[ \t]*\([ \t]*(?:global|device)|!\$cuf[ \t]+kernel)", re.I | re.M)
_LANGUAGE_MODULE = "cudafor"


@check("fortran")
def check_fortran(ctx: Context) -> None:
    modules = {name.lower(): library for library in ctx.catalog[LIBRARIES].values() for name in library.fortran_modules}
    uses = [(match, match[1].lower(), f"The module {match[1]}") for match in _USE.finditer(ctx.source.text)]
    uses += [(match, _LANGUAGE_MODULE, "This device code") for match in _DEVICE_CODE.finditer(ctx.source.text)]
    for match, module, what in uses:
        if module in modules:
            rule, message, details = library_finding(ctx, modules[module], what)
            ctx.report(rule, *match.span(1), message, **details)
