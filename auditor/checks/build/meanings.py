"""Words of a build that a port leaves as they are, and that then give another program."""

import re
from collections.abc import Iterator

from auditor.analysis.project import Project
from auditor.catalog.tables.api import API, HEADERS
from auditor.catalog.tables.shims import FLAT_NAMES, SHIMS
from auditor.checks.build.flags import Flags
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.parsers.comments import comments
from auditor.regexes import lazy_regex
from auditor.sources import Source

_MAX_VARIABLES = 50  # followed for one value
_PROBE = lazy_regex(r"(?:\$[({](?:wildcard|realpath|shell\s+ls)|\bEXISTS|(?:\btest|\[)\s+(?:!\s+)?-[efrs])\s+.{1,500}")
_MAY_PROBE = lazy_regex(r"\$[({](?:wildcard|realpath|shell)|EXISTS|-[efrs]\s")  # far quicker to search for
_BELOW_FOLDER = lazy_regex(r"""(?:[)}]|\$\w+|/include|/lib(?:64)?|/stubs)"?/([\w+-][\w.*/+-]*)""")
_SUBFOLDER = lazy_regex(r"^(?:.*/)?(?:include|lib|lib64)/(?:stubs/)?")
_LIBRARY = lazy_regex(r"lib(\w+)[.*].*")
# What the port of a makefile respells together with its folder.
_RESPELLED = lazy_regex(r"cuda(?:_runtime(?:_api)?)?\.h|lib\w+\.(?:a|so[.\d]*)")
_VALUE = r"""\w+=((?:\$[({]\w+[)}]|\w\([\w, ]*\)|[^\s;)]){1,500})"""
_DEFINE = lazy_regex(rf"""-(?<![\w-]-)(?:D|-define-macro[= ]) ?["']?{_VALUE}""")
_DEFINITIONS = lazy_regex(r"(?i)compile_definitions\b[^)]{1,2000}")
_BARE_DEFINE = lazy_regex(rf"(?<![\w-]){_VALUE}")
_STRING = lazy_regex(r"""\\+".*|'".*""")
_WORD = lazy_regex(r"(\$[({]?)?\b([A-Za-z_]\w*)")
_ASSIGNMENT = lazy_regex(
    r"(?m)^[ \t]*(?:(?:export|override) +)?(\w+)[ \t]*[:?+]*=(.*)|(?i:\b(?:set|foreach))\s*\(\s*(\w+)([^)]{0,500})"
    r"|\b(?:for|foreach) +(\w+)(?: in |,)([^;,\n]{0,500})"
)
_FOR_A_GPU = lazy_regex(r"(?i)nvcc|cuda|hipcc|\.cu\b")


def _code(source: Source) -> str:
    """The text with its comments blanked."""
    parts, at = list[str](), 0
    for start, end in comments(source):
        parts += source.text[at:start], " " * (end - start)
        at = end
    return "".join(parts) + source.text[at:]


def _has_gpu_sources(project: Project) -> bool:
    return any(path.endswith(".cu") for path in project.tree.files)


def _may_build_for_a_gpu(ctx: Context) -> bool:
    return bool(_FOR_A_GPU.search(ctx.source.text)) or ctx.project.fact(_has_gpu_sources)


@check("make", "cmake")
def check_toolkit_probes(ctx: Context) -> None:
    if not _MAY_PROBE.search(ctx.source.text):
        return
    for probe in _PROBE.finditer(ctx.source.parsed(_code)):
        for path in _BELOW_FOLDER.finditer(probe.string, *probe.span()):
            name = _SUBFOLDER.sub("", path[1])
            if name.rpartition("/")[2] not in ctx.tree.by_name and _is_lost(ctx, name):
                message = f"The build tests for CUDA's {name}. ROCm has no such file, so the test comes out otherwise."
                ctx.report("build-toolkit-probe", *path.span(1), message, subject=name)


def _is_lost(ctx: Context, name: str) -> bool:
    is_respelled = ctx.source.kind == "make" and _RESPELLED.fullmatch(name)
    if binary := _LIBRARY.fullmatch(name):
        library = ctx.project.fact(Flags).library(binary[1])
        return library is not None and not (is_respelled and library.status == "mapped")
    header = ctx.catalog[HEADERS].get(name) if "." in name else None
    return header is not None and header.hip != name and not is_respelled


@check("make", "cmake", "shell")
def check_defined_values(ctx: Context) -> None:
    text = ctx.source.text
    if not (_DEFINE.search(text) or "compile_definitions" in text.lower()) or not _may_build_for_a_gpu(ctx):
        return
    code = ctx.source.parsed(_code)
    defines = list(_DEFINE.finditer(code))
    for listed in _DEFINITIONS.finditer(code):
        defines += _BARE_DEFINE.finditer(code, *listed.span())
    for define in defines:
        words = _words(ctx.source, _STRING.sub("", define[1]))
        if name := next((each for each in words if _is_cudas(ctx.project, each)), ""):
            message = f"This macro can bring {name} into the code, where `port` does not see it."
            ctx.report("build-defines-cuda-name", *define.span(1), message, subject=name)


def _assigned(source: Source) -> dict[str, set[str]]:
    """Each variable's values in any branch of this file."""
    values: dict[str, set[str]] = {}
    for match in _ASSIGNMENT.finditer(source.parsed(_code)):
        name, value = (each for each in match.groups() if each is not None)
        if not re.search(r"\$[({]shell|`", value):
            values.setdefault(name, set()).add(value.partition(" CACHE ")[0])
    return values


def _words(source: Source, value: str) -> Iterator[str]:
    pending, seen = [value], set[str]()
    while pending and len(seen) < _MAX_VARIABLES:
        for is_variable, word in _WORD.findall(pending.pop()):
            if not is_variable:
                yield word
            elif word not in seen:
                seen.add(word)
                pending += sorted(source.parsed(_assigned).get(word, ()))


def _is_cudas(project: Project, name: str) -> bool:
    """Whether the port would write something else for it in a source."""
    if name in project.catalog[FLAT_NAMES] or name in project.catalog[SHIMS]:
        return True
    return name in project.catalog[API] and project.catalog[API][name].status != "same"


@check("make", "cmake", "shell", "python")
def check_ignored_host_flags(ctx: Context) -> None:
    for flag in ctx.project.names("flags-that-clang-ignores"):
        if flag in ctx.source.text and _may_build_for_a_gpu(ctx):
            for match in re.finditer(rf"{re.escape(flag)}(?![\w-])", ctx.source.parsed(_code)):
                message = f"GCC honours {flag}. HIP's compiler ignores it, so the host code may compute other values."
                ctx.report("build-flag-ignored", *match.span(), message, subject=flag)
