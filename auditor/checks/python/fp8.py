"""FP8 types that are not the ones that the GPU multiplies in."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from auditor.analysis.python.fp8_places import MATMUL, Place, number_places, type_places
from auditor.analysis.python.fp8_storage import is_never_multiplied, multiplies_in_triton
from auditor.analysis.python.paths import is_for_other_vendor, is_test
from auditor.catalog.tables.python import FP8_TYPES
from auditor.checks.python import fp8_edits
from auditor.engine.python import PythonContext, python_check
from auditor.model import Architecture
from auditor.parsers.python import PythonFile, field, span
from auditor.parsers.python.control import conditions
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

# MX and NVFP4 are defined on the OCP types, and CPU code does not care what the GPU has.
_OWN_FORMAT = lazy_regex(
    r"(?<![a-z])mx(?![a-eg-z])|mxfp|fp4|e8m0|e2m1|x86|(?<![a-z])(?:cpu|[xnh]pu|gaudi)(?![a-z])", re.I
)
_STORAGE = lazy_regex(r"safetensors|save_file|state_dict|checkpoint|kv_cache|optimizer|fake_?quant")
_CONVERTER_PATH = lazy_regex(r"convert|export")
_FNUZ_MAXIMUM = lazy_regex(r"\b(?:240|224)\b|finfo\((?![\w.]*fn\))")


@python_check()
def check_fp8(py: PythonContext) -> None:
    file = py.file
    if not any(name.rpartition(".")[2] in file.words for name in py.catalog[FP8_TYPES]) and not (
        "448" in file.words and ("fp8" in file.vocabulary or "e4m3" in file.vocabulary)
    ):
        return
    if _OWN_FORMAT.search(file.source.path) or is_for_other_vendor(file):
        return
    fnuz = [place for place in type_places(py, "fnuz") if place.role == "makes"]
    for place in fnuz:
        _check_fnuz(py, place)
    if _computes(file) or fnuz:
        _check_ocp(py, [*type_places(py, "ocp"), *number_places(py)], fnuz)


def _computes(file: PythonFile) -> bool:
    """As against a file that only stores FP8 values or tests casts, which works on every GPU."""
    if _multiplies(file):
        return True
    if is_test(file) or _CONVERTER_PATH.search(file.source.path):
        return False
    if re.search(r"\bCPU\b", file.text) and "cuda" not in file.words:
        return False
    stores = "dequant" in file.vocabulary or _STORAGE.search(file.vocabulary)
    return ("torchao" in file.words and "float8dynamic" in file.vocabulary) or not stores


def _multiplies(file: PythonFile) -> bool:
    return any(MATMUL.search(word) and f"{word}(" in file.text for word in file.words if "mm" in word or "mul" in word)


def _check_ocp(py: PythonContext, places: list[Place], fnuz: list[Place]) -> None:
    file = py.file
    archs = frozenset(gfx for gfx, arch in py.project.archs.items() if arch.fp8 == "fnuz")

    computes = _computes(file)

    def is_live(place: Place) -> bool:
        return bool(archs & py.archs_at(place.node)) and any(
            archs & py.archs_at(use) for use in place.uses or [place.node]
        )

    def has_fnuz_beside(place: Place) -> bool:
        scope = file.scopes(place.node)[0]
        return any(scope in file.scopes(other.node) and is_live(other) for other in fnuz)

    live = [
        place
        for place in places
        if place.role != "mention" and is_live(place) and not _has_own_format(file, place.node)
    ]
    types = [place for place in live if place.role == "makes" and not has_fnuz_beside(place) and computes]
    types = [place for place in types if not is_never_multiplied(py, place)]
    if "fnuz" in file.vocabulary:  # the file takes either format, and a default is only that
        types = [place for place in types if not file.enclosing(place.node, "parameters")]
    emulated = types if multiplies_in_triton(file) else []
    types = [place for place in types if place not in emulated]
    limits = [
        place
        for place in live
        if place.role == "limit"
        and (not place.type_name or (has_fnuz_beside(place) and "e4m3" in place.type_name))
        and not _knows_fnuz_maximum(file, place, bool(fnuz))
    ]
    for place in emulated:
        message = f"This GPU has no matrix instructions for {file.text_of(place.node)}, so Triton converts in software."
        py.report("fp8-emulated", place.node, message, on=lambda arch: arch.fp8 != "ocp")
    if types:
        _report_format(py, types, limits, places)
    elif not emulated and (fnuz or not _keeps_ocp(file, places)):
        for place in limits:
            py.report(
                "fp8-maximum",
                place.node,
                "448 is the maximum of e4m3fn. This GPU's e4m3fnuz ends at 240, so values scaled to 448 do not fit.",
                confidence="high" if any(map(is_live, fnuz)) else "medium",
            )


def _keeps_ocp(file: PythonFile, places: list[Place]) -> bool:
    """448 is right for a file that names its own OCP type, or a format that is built on one."""
    return any(place.type_name for place in places) or bool(_OWN_FORMAT.search(file.vocabulary.replace(" cpu ", " ")))


def _is_default(file: PythonFile, node: Node) -> bool:
    """Of a parameter, or of an annotated field of a class."""
    is_field = field(file.parent(node), "type") is not None and file.scopes(node)[0].type == "class_definition"
    return is_field or file.enclosing(node, "parameters") is not None


def _knows_fnuz_maximum(file: PythonFile, place: Place, has_fnuz: bool) -> bool:
    text = file.text_of(file.scopes(place.node)[0])
    return bool(_FNUZ_MAXIMUM.search(text)) or (
        has_fnuz and bool(place.uses) and all(file.text.endswith("_max(", 0, use.start_byte) for use in place.uses)
    )


def _report_format(py: PythonContext, types: list[Place], limits: list[Place], places: list[Place]) -> None:
    """One finding for the file, since its edits are right only together."""
    file = py.file
    first, *others = sorted(types, key=lambda place: span(place.node))
    native = py.catalog[FP8_TYPES][first.type_name].counterpart.rpartition(".")[2]
    call = file.call(file.enclosing(first.node, "call"))
    overrides = call is not None and bool(
        py.project.pattern("torchao-configs").fullmatch(file.qualified(call.function))
    )
    consequence = " It overrides torchao's own choice." if overrides else ""
    typed = [node for place in (first, *others) for node in (place.node, *place.uses) if node != first.node]
    related = [py.ctx.related(*span(node), "The type is used here too.") for node in dict.fromkeys(typed)]
    related += (py.ctx.related(*span(place.node), "With e4m3fnuz the maximum is 240, not 448.") for place in limits)
    is_whole = all(place in types for place in places if place.role == "makes") and not _STORAGE.search(file.vocabulary)
    # The callers may well pass the GPU's own type, and only a fixed maximum would then do harm.
    is_open = (
        "448" not in file.words and not _multiplies(file) and all(_is_default(file, place.node) for place in types)
    )
    if is_open:
        consequence += " It is a default here: see that the callers pass the GPU's type."
    py.report(
        "fp8-format",
        first.node,
        f"{first.type_name.rpartition('.')[2]} is an OCP type, but this GPU multiplies only {native}.{consequence}",
        severity="note" if is_open else "hazard",
        confidence="high" if overrides or _multiplies(file) else "medium",
        related=related,
        edits=fp8_edits.for_fixed_format(py, places) if is_whole else [],
    )


def _check_fnuz(py: PythonContext, place: Place) -> None:
    """Only where the GPU is certain to get here: any other test around it may well be the one for MI300."""
    file, node = py.file, place.node
    nearest = next(conditions(file, node), None)
    counterpart = py.catalog[FP8_TYPES][place.type_name].counterpart
    if nearest is None and (
        (file.enclosing(node, "function_definition") and counterpart.rpartition(".")[2] in file.words) or is_test(file)
    ):
        return  # a converter between the formats, which its caller guards

    def message(arch: Architecture) -> str | None:
        run = py.run_on(arch)
        if any(run.decides(test) is None for test, _ in conditions(file, node)) and (
            nearest is None or run.decides(nearest[0]) is None
        ):
            return None
        if not any(run.reaches(use) for use in place.uses or [node]):
            return None
        native = counterpart.rpartition(".")[2]
        return f"Only MI300 has {file.text_of(node)}, but it is chosen on {arch.gfx} too, which multiplies in {native}."

    if place.type_name.startswith("torch.") or nearest:
        py.report("fp8-fnuz-everywhere", node, message, edits=fp8_edits.for_vendor_choice(py, node, counterpart))


def _has_own_format(file: PythonFile, node: Node) -> bool:
    named = (outer for outer in file.ancestors(node) if outer.type in ("function_definition", "class_definition"))
    statement = file.enclosing(node, "expression_statement", "return_statement")
    texts = [file.text_of(field(outer, "name")) for outer in named] + [file.text_of(statement)[:400]]
    texts += (file.text_of(test) for test, outcome in conditions(file, node) if outcome)
    return any(map(_OWN_FORMAT.search, texts))
