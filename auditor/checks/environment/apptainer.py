"""Apptainer and Singularity definition files: each stage's image, and what its sections run."""

import re

from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd
from auditor.checks.environment.images import check_image, is_rocm_image
from auditor.checks.shell import Scope, Word, check_embedded
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.regexes import lazy_regex

_PART = lazy_regex(r"^[ \t]*(?:from:[ \t]*(?P<image>\S+)|bootstrap:|%(?P<section>[a-z]+)).*", re.M | re.I)
_SCRIPTS = ("pre", "setup", "post", "environment", "runscript", "startscript", "test", "appinstall", "appenv", "apprun")


@check("apptainer")
def check_definition(ctx: Context) -> None:
    text = ctx.source.text
    scope = Scope(optional=has_amd_twin(ctx.project, ctx.source), on_rocm=is_for_amd(ctx.source.path))
    parts = list(_PART.finditer(text))
    for part, end in zip(parts, [*(each.start() for each in parts[1:]), len(text)], strict=False):
        if image := part["image"]:
            check_image(ctx, Word(image, *part.span("image")), optional=scope.optional)
            scope.on_rocm = is_for_amd(ctx.source.path) or is_rocm_image(ctx, image)
        elif part["section"] in _SCRIPTS:
            check_embedded(ctx, Word(text[part.end() : end], part.end(), end), scope)
