"""Environment variables that a makefile or a CMake file sets for the commands that it runs."""

import re

from auditor.catalog.tables.environment import VARIABLES
from auditor.checks.environment.variables import Assignment, check_variable
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_IN_MAKE = lazy_regex(r"^(?:[^\t#\n][^#\n]*?)??\bexport +(\w+) *[:?+]?=? *(.*)", re.M)
_IN_CMAKE = lazy_regex(r"^[ \t]*set *\( *ENV\{(\w+)\} *\"?([^\")\n]*)", re.M | re.I)


@check("make")
def check_make_exports(ctx: Context) -> None:
    if "export" in ctx.source.text:
        _check(ctx, _IN_MAKE)


@check("cmake")
def check_cmake_exports(ctx: Context) -> None:
    _check(ctx, _IN_CMAKE)


def _check(ctx: Context, pattern: re.Pattern[str]) -> None:
    """The toolkit's folders are left to the checks of build files."""
    for match in pattern.finditer(ctx.source.text):
        if (variable := ctx.catalog[VARIABLES].get(match[1])) and not variable.toolkit:
            check_variable(ctx, Assignment(*(Word(match[n], *match.span(n)) for n in (1, 2))))
