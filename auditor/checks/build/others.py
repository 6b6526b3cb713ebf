"""Bazel and Meson, whose files are not edited: the finding says what to write."""

import re

from auditor.catalog.tables.build import BUILD_SYSTEMS
from auditor.checks.build.changes import MENTIONS_HIP
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.regexes import lazy_regex

_COMMENT = lazy_regex(r"""("[^"\n]*"|'[^'\n]*')|#[^\n]*""")


@check("bazel", "meson")
def check_other_build_system(ctx: Context) -> None:
    if "cuda" not in ctx.source.text and "nvcc" not in ctx.source.text:
        return
    code = _COMMENT.sub(lambda match: match[1] or " " * len(match[0]), ctx.source.text)
    system = ctx.catalog[BUILD_SYSTEMS][ctx.source.kind]
    if "rocm" not in code and not MENTIONS_HIP.search(code) and (match := re.search(system.pattern, code)):
        gpus = " ".join(f"--offload-arch={gfx}" for gfx in ctx.project.target_archs)
        message = f"This {system.name} build compiles or links CUDA, and is not ported automatically."
        ctx.report(
            "build-system", *match.span(), message, subject=system.name, advice=system.advice.replace("{}", gpus)
        )
