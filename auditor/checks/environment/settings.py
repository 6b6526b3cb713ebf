"""Keys of configuration files and options of commands that select something of NVIDIA's."""

import re
from collections.abc import Collection
from fnmatch import fnmatchcase, translate

from auditor.analysis.project import Project
from auditor.catalog.tables.environment import SETTINGS, Setting
from auditor.checks.packages.verdict import used
from auditor.engine.context import Context
from auditor.model import Edit
from auditor.parsers.shell import Word

_MAX_LENGTH = 300


def plain_key(key: str) -> str:
    return key.lstrip("-+").lower().replace("-", "_")


def check_setting(
    ctx: Context, key: Word, value: Word, *, program: str = "", within: Collection[str] = (), optional: bool = False
) -> None:
    """`program` is the command that takes it as an option; `within` has the keys that it lies under in a file."""
    if len(value.text) > _MAX_LENGTH or not is_setting(ctx.project, key.text):
        return
    keys = _spellings(key.text)
    for name, setting in ctx.catalog[SETTINGS].items():
        placed = program in setting.programs or any(outer in within for outer in setting.within)
        if (
            (placed or not (setting.programs or setting.within))
            and any(fnmatchcase(each, glob) for glob in setting.keys for each in keys)
            and any(fnmatchcase(value.text.lower(), glob) for glob in setting.values or "*")
        ):
            _report(ctx, name, setting, key, value, optional)


def is_setting(project: Project, key: str) -> bool:
    """Whether the rules know this key, with some value and in some place."""
    return len(key) <= _MAX_LENGTH and any(map(project.fact(_any_key).match, _spellings(key)))


def _spellings(key: str) -> tuple[str, str]:
    whole = plain_key(key)
    return whole, whole.rpartition(".")[2]  # model.attn_implementation=... on a command line


def _any_key(project: Project) -> re.Pattern[str]:
    globs = {glob for setting in project.catalog[SETTINGS].values() for glob in setting.keys}
    return re.compile("|".join(map(translate, sorted(globs))))


def _report(ctx: Context, name: str, setting: Setting, key: Word, value: Word, optional: bool) -> None:
    place = value if setting.values else key
    if setting.package:
        remark = f"Setting {key.text} to {value.text} selects it."
        used(ctx, setting.package, setting.package, place.start, place.end, optional=optional, remark=remark)
        return
    swappable = setting.drop_in and not optional and ctx.project.style != "dual"
    ctx.report(
        setting.rule,
        place.start,
        place.end,
        (setting.message or "{key} is set to {value}.").replace("{key}", key.text).replace("{value}", value.text),
        severity="note" if optional else setting.severity or ctx.project.rules[setting.rule].severity,
        advice=setting.advice,
        subject=name,
        edits=[Edit(key.start, key.end, setting.drop_in)] if swappable else [],
        on=lambda arch: not setting.fp8 or arch.fp8 in setting.fp8,
    )
