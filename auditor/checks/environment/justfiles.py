"""The commands in a justfile's recipes."""

import re

from auditor.analysis.dependencies.relevance import may_matter
from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd, stem
from auditor.checks.shell import Scope, check_shell
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.regexes import lazy_regex

_VARIABLE = lazy_regex(
    r"""^(?:export +)?(\w+) *:= *(?:env\w*\([^,\n]{1,100}, *)?["']([^"'\n]*)["']\)? *(?:#.*)?$""", re.M
)
_RECIPE = lazy_regex(r"^@?(?P<name>[\w-]+)(?P<parameters>(?: [^\n:]*)?):(?!=).*\n(?P<body>(?:[ \t].*\n?|\n)*)", re.M)
_DEFAULT = lazy_regex(r"""\b(\w+)=["']([^"']*)["']""")
_INTERPOLATION = lazy_regex(r"\{\{ *(\w*)[^{}\n]{0,200}\}\}")
_PREFIX = lazy_regex(r"^([ \t]+)@", re.M)


@check("just")
def check_justfile(ctx: Context) -> None:
    if not may_matter(ctx.project, ctx.source):
        return
    text, twinned = ctx.source.text, has_amd_twin(ctx.project, ctx.source)
    variables = dict(_VARIABLE.findall(text))
    recipes = list(_RECIPE.finditer(text))
    amd_recipes = {stem(each["name"]) for each in recipes if is_for_amd(each["name"])}
    for recipe in recipes:
        first = recipe["body"].lstrip().partition("\n")[0]
        if first.startswith("#!") and "sh" not in first:
            continue
        pieces = _as_shell(_PREFIX.sub(r"\1 ", recipe["body"]), recipe.start("body"))
        on_rocm = is_for_amd(recipe["name"])
        optional = twinned or (not on_rocm and stem(recipe["name"]) in amd_recipes)
        known = variables | dict(_DEFAULT.findall(recipe["parameters"]))
        script = ctx.source.embedded("shell", pieces, editable=True)
        check_shell(ctx.within(script), scope=Scope(optional=optional, on_rocm=on_rocm, variables=known))


def _as_shell(body: str, offset: int) -> list[tuple[int, str]]:
    """`{{name}}` reads as `${name}`."""
    pieces, at = [], 0
    for found in _INTERPOLATION.finditer(body):
        pieces += [(offset + at, body[at : found.start()]), (offset + found.start(), f"${{{found[1] or '_'}")]
        at = found.end() - 1
    return [*pieces, (offset + at, body[at:])]
