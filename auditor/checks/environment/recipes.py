"""The commands in a Makefile's recipes. Its compiler and toolkit are left to the checks of build files."""

import re

from auditor.analysis.dependencies.relevance import may_matter
from auditor.analysis.dependencies.shell_guards import tests_vendor
from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd, stem
from auditor.checks.shell import Scope, check_shell
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.parsers.shell import expand
from auditor.regexes import lazy_regex

_LINE = lazy_regex(
    r"^(?:\t(?P<prefix>[@+-]*)(?P<recipe>(?:[^\n\\]+|\\\n?)*)| *(?P<test>ifn?(?:eq|def)\b.*)| *(?P<end>endif)\b"
    r"|(?P<name>\w+) *[:?]?= *(?P<value>.*)|(?P<target>[\w.-]+) *:)",
    re.M,
)


@check("make")
def check_recipes(ctx: Context) -> None:
    text = ctx.source.text
    if "\n\t" not in text or not may_matter(ctx.project, ctx.source):
        return
    variables: dict[str, str] = {}
    tests: list[bool] = []
    guards, target = 0, ""
    lines = list(_LINE.finditer(text))
    twinned = has_amd_twin(ctx.project, ctx.source)
    amd_targets = {stem(line["target"]) for line in lines if line["target"] and is_for_amd(line["target"])}
    for line in lines:
        if line["test"]:
            tests.append(tests_vendor(line["test"]))
            guards += tests[-1]
        elif line["end"] and tests:
            guards -= tests.pop()
        elif line["name"]:
            variables[line["name"]] = expand(line["value"].partition("#")[0].strip(), variables)
        elif line["target"]:
            target = line["target"]
        elif line["recipe"]:
            recipe = ctx.source.embedded(
                "shell", [(line.start("recipe"), line["recipe"].replace("$$", " $"))], editable=True
            )
            optional = guards > 0 or "-" in line["prefix"] or twinned
            on_rocm = is_for_amd(target)
            optional = optional or (not on_rocm and stem(target) in amd_targets)
            check_shell(ctx.within(recipe), scope=Scope(optional=optional, on_rocm=on_rocm, variables=variables))
