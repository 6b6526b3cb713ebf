"""Environment variables that ROCm does not read, and device masks that undo each other."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from auditor.catalog.tables.environment import VARIABLES
from auditor.checks.environment.images import check_image
from auditor.checks.environment.settings import check_setting
from auditor.checks.environment.tools import check_toolkit_path
from auditor.checks.packages.listing import check_origin
from auditor.engine.context import Context
from auditor.parsers.dependencies.installs import torch_backend
from auditor.parsers.dependencies.requirement import Origin
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_INDICES = lazy_regex(r"\d{1,4}(?:,\d{1,4})*")
_INDEX_VARIABLE = lazy_regex(r"(?:PIP|UV)_\w*(?:INDEX|INDEX_URL|FIND_LINKS)")


class Assignment(NamedTuple):
    name: Word
    value: Word  # with "$" in its text where it is not a constant


def check_variable(ctx: Context, assignment: Assignment, *, optional: bool = False) -> None:
    """Reports one variable that is set."""
    name, value = assignment
    variable = ctx.catalog[VARIABLES].get(name.text)
    if variable and any(fnmatchcase(value.text.lower(), glob) for glob in variable.values or "*"):
        if not (variable.toolkit and ctx.source.file.kind == "make"):
            served = optional or any(other in ctx.source.file.text for other in variable.unless)
            ctx.report(
                "nvidia-variable",
                name.start,
                name.end,
                variable.message.replace("{name}", name.text),
                severity="note" if served else variable.severity,
                advice=variable.advice,
                subject=name.text,
            )
    elif _INDEX_VARIABLE.fullmatch(name.text):
        for address in value.text.split()[:10]:
            check_origin(ctx, Origin(value.start, value.end, address), optional=optional)
    elif name.text == "UV_TORCH_BACKEND":
        check_origin(ctx, torch_backend(value), optional=optional)
    else:
        check_toolkit_path(ctx, value, optional=optional)
        check_setting(ctx, name, value, optional=optional)


def check_image_variable(ctx: Context, assignment: Assignment, *, optional: bool = False) -> None:
    if "image" in assignment.name.text.lower():
        check_image(ctx, assignment.value, optional=optional)


def is_mask(ctx: Context, name: str) -> bool:
    return name in ctx.project.names("outer-masks") or name in ctx.project.names("inner-masks")


def check_masks(ctx: Context, first: Assignment, second: Assignment) -> None:
    """For two variables that one process sees. Reports at the second if they are masks that conflict."""
    outer_masks = ctx.project.names("outer-masks")
    outer, inner = (first, second) if first.name.text in outer_masks else (second, first)
    if outer.name.text not in outer_masks or inner.name.text not in ctx.project.names("inner-masks"):
        return
    kept, asked = _indices(outer.value.text), _indices(inner.value.text)
    if inner.value.text in ("", "-1") or (asked is not None and asked == list(range(len(asked)))):
        return
    if kept is not None and (max(asked) < len(kept) if asked else len(kept) > 1):
        return
    copied = outer.value.text == inner.value.text or "_VISIBLE_DEVICES" in outer.value.text + inner.value.text
    ctx.report(
        "device-masks-combined",
        second.name.start,
        second.name.end,
        f"{inner.name.text} counts among the GPUs that {outer.name.text} leaves, so together they can hide every GPU.",
        confidence="high" if copied or (kept and asked) else "medium",
        subject=inner.name.text,
        related=[ctx.related(first.name.start, first.name.end, f"{first.name.text} is set here.")],
    )


def _indices(value: str) -> list[int] | None:
    return [int(index) for index in value.split(",")] if _INDICES.fullmatch(value) else None
