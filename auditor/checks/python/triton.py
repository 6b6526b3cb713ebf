"""The inventory of Triton kernels, and the kernels and launches that the AMD backend refuses."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.analysis.python.guards import Run
from auditor.catalog.tables.python import PYTHON_USES, TRITON_TARGETS
from auditor.checks.python.listed import report_use
from auditor.engine.python import PythonContext, python_check
from auditor.model import Architecture, Edit, Kernel
from auditor.parsers.python import Call, PythonFile, alternatives, children, field, span, string
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_MAX_THREADS = 1024
_PTX = lazy_regex(r"(?<![\w.])(?!amdgcn)[a-z][a-z\d]{1,15}(?:\.[a-zA-Z][\w:]{0,20}){1,10}|%[a-z]{3,}|\.reg\b")
_AMD_ASSEMBLY = lazy_regex(r"(?<![\w.])(?:v|s|ds|global|buffer)_[a-z]")
_PTX_REGISTER = lazy_regex(r"(?:^|,)=?[fhld](?:,|$)")


@python_check("jit")
def list_kernels(py: PythonContext) -> None:
    file = py.file
    for use in file.uses_of("triton.jit"):
        decorator = file.enclosing(use, "decorator")
        whole = file.parent(decorator) if decorator else None
        if whole and (name := field(field(whole, "definition"), "name")):
            place = file.source.span(*span(whole))
            py.ctx.result.kernels.append(Kernel(file.text_of(name), place, "triton", py.ctx.vendored))


@python_check("inline_asm_elementwise")
def check_inline_ptx(py: PythonContext) -> None:
    file = py.file
    for call in file.calls("inline_asm_elementwise"):
        constraints = string(file, call.argument(1, "constraints"))
        for value in alternatives(file, call.argument(0, "asm")):
            text = string(file, value)
            code = re.sub(r"//.*", "", text.value) if text else ""
            found = [each[0] for each in _PTX.finditer(code)] if not _AMD_ASSEMBLY.search(code) else []
            is_ptx = found or (not code and constraints and _PTX_REGISTER.search(constraints.value.replace(" ", "")))
            if is_ptx and py.archs_at(value):
                named = next((f" ({each})" for each in found if each[0] != "." and not each.startswith("mov")), "")
                py.report("triton-inline-ptx", call.node, f"This inline PTX{named} does not compile for an AMD GPU.")


@python_check("num_warps")
def check_warps(py: PythonContext) -> None:
    file = py.file
    if "triton" not in file.vocabulary or not _may_be_large(file):
        return
    leaves = {leaf: name for name, value in _given(file, "num_warps") for leaf in _leaves(file, value)}
    if re.search(r"\.num_warps ?[<>*]", file.text):  # it prunes its Configs by that
        leaves = {leaf: name for leaf, name in leaves.items() if not _is_in_config(file, name)}
    for leaf, name in leaves.items():
        _check_warp_count(py, name, leaf)


def _check_warp_count(py: PythonContext, name: Node, leaf: Node) -> None:
    counts = py.on_each(lambda run: _count(run, name, leaf))

    def message(arch: Architecture) -> str | None:
        count = counts[arch.gfx]
        if count * 32 <= _MAX_THREADS < count * arch.wave:
            return f"{count} warps of {arch.wave} lanes exceed the {_MAX_THREADS:,} threads of a block."
        return None

    if any(map(message, py.project.archs.values())):
        is_apart = py.file.source.line_of(name.start_byte) != py.file.source.line_of(leaf.start_byte)
        related = [py.ctx.related(*span(name), "It is used here.")] * is_apart
        py.report("triton-too-many-warps", leaf, message, related=related, edits=_halved(py, leaf))


def _is_in_config(file: PythonFile, node: Node) -> bool:
    return file.last_name(field(file.enclosing(node, "call"), "function")) == "Config"


def _may_be_large(file: PythonFile) -> bool:
    """Spares the parse where every num_warps is a small number, written out."""
    after = (file.text[at + len("num_warps") : at + 30] for at in file.offsets("num_warps"))
    return not all(re.match(r"""["']? ?[=:] ?(?:[1248]|16)\s*[,)}\n]""", text) for text in after)


def _given(file: PythonFile, key: str) -> Iterator[tuple[Node, Node]]:
    """The name and the value: of a keyword, a dictionary entry, or a variable that is returned."""
    for at in file.offsets(key):
        name = file.string_at(at) or file.node_at(at, at + len(key))
        outer = file.parent(name)
        if outer is None or file.text_of(name).strip("\"'") != key:
            continue
        if outer.type in ("keyword_argument", "pair") and (value := field(outer, "value")) and value != name:
            yield name, value
        elif name.type == "identifier":
            returned = file.parent(outer) if outer.type in ("expression_list", "tuple") else outer
            if returned and returned.type == "return_statement":
                yield name, name


def _leaves(file: PythonFile, value: Node) -> Iterator[Node]:
    """The constants that it may be. `min(x, 32)` may be 32, and `min(32, 16)` may not."""
    if any(binding.kind == "update" for binding in file.bindings(value)):
        return
    for leaf in alternatives(file, value):
        call = file.call(leaf)
        numbers = [each for each in call.arguments if each.type == "integer"] if call else []
        if call and file.text_of(call.function) == "min" and len(numbers) == 1:
            if not re.search(r"warp|wave", " ".join(file.text_of(each) for each in call.arguments), re.I):
                yield numbers[0]
        elif not _is_filtered(file, value):
            yield leaf


def _is_filtered(file: PythonFile, value: Node) -> bool:
    """By a comprehension's `if`."""
    word = re.compile(rf"\b{re.escape(file.text_of(value))}\b")
    around = file.enclosing(value, "list_comprehension")
    return any(part.type == "if_clause" and word.search(file.text_of(part)) for part in children(around))


def _count(run: Run, name: Node, leaf: Node) -> int:
    count = run.value(leaf)
    final = run.value(field(run.file.parent(name), "value") or name)
    if isinstance(final, int):
        count = count if count == final else 0
    return count if isinstance(count, int) and run.reaches(name) else 0


def _halved(py: PythonContext, leaf: Node) -> list[Edit]:
    """Only for a number that stands for nothing else."""
    file, torch = py.file, py.torch_at(leaf)
    outer = file.parent(leaf)
    owner = file.text_of(field(outer, "name") or field(outer, "left") or field(outer, "key")).strip("\"'")
    if not torch or file.text_of(leaf) != "32" or owner != "num_warps" or "gluon" in file.words:
        return []
    return [Edit(*span(leaf), f"16 if {torch}.version.hip else 32")]


def _launches(file: PythonFile, keyword: str) -> Iterator[tuple[Call, Node]]:
    """The launches and Configs that are given this keyword, and the keyword's own node."""
    if "triton" in file.vocabulary and keyword in file.words:
        for name in file.names(keyword):
            outer = file.parent(name)
            call = file.call(file.enclosing(name, "call")) if name == field(outer, "name") else None
            if (
                call
                and keyword in call.keywords
                and (call.function.type == "subscript" or file.last_name(call.function) == "Config")
            ):
                yield call, name


@python_check("num_ctas")
def check_clusters(py: PythonContext) -> None:
    for call, name in _launches(py.file, "num_ctas"):
        for leaf in _leaves(py.file, call.keywords["num_ctas"]):
            _check_cluster_size(py, name, leaf)


def _check_cluster_size(py: PythonContext, name: Node, leaf: Node) -> None:
    counts, targets = py.on_each(lambda run: _count(run, name, leaf)), py.catalog[TRITON_TARGETS]
    py.report(
        "triton-option",
        leaf,
        "Triton raises ValueError for num_ctas above 1 on this GPU, even while it autotunes.",
        subject="num_ctas",
        advice="Use num_ctas=1 on ROCm.",
        on=lambda arch: counts[arch.gfx] > 1 and arch.gfx in targets and not targets[arch.gfx].clusters,
    )


@python_check("triton")
def check_options(py: PythonContext) -> None:
    file = py.file
    for key, use in py.catalog[PYTHON_USES].items():
        for option in use.launch_options:
            for call, name in _launches(file, option):
                if call.function.type == "subscript":
                    is_passed = not _takes(file, field(call.function, "value"), option)
                else:  # a Config leaves out what is None
                    leaves = alternatives(file, call.keywords[option])
                    is_passed = any(leaf.type == "integer" and py.archs_at(leaf) for leaf in leaves)
                if is_passed:
                    report_use(py, key, use, name)


def _takes(file: PythonFile, kernel: Node | None, parameter: str) -> bool:
    definitions = [each.statement for each in file.bindings(kernel) if each.kind == "definition"] if kernel else []
    return any(any(file.names(parameter, field(each, "parameters"))) for each in definitions)


@python_check("tf32", "tf32x3")
def check_precision(py: PythonContext) -> None:
    file = py.file
    for call in file.calls("dot") if "triton" in file.words else ():
        given = call.argument(3, "input_precision")
        values = [given]
        if given and any(each.kind == "parameter" for each in file.bindings(given)):
            keyword = file.text_of(given)
            values += (launch.keywords[keyword] for launch, _ in _launches(file, keyword))
        for leaf in (leaf for value in values for leaf in alternatives(file, value)):
            _check_mode(py, call.node, leaf)


def _check_mode(py: PythonContext, call: Node, leaf: Node) -> None:
    modes = py.on_each(lambda run: run.value(leaf) if run.reaches(leaf) else None)

    def message(arch: Architecture) -> str | None:
        mode, target = modes[arch.gfx], py.catalog[TRITON_TARGETS].get(arch.gfx)
        if not isinstance(mode, str) or target is None or mode.lower() in target.precisions:
            return None
        return f'input_precision="{mode}" does not compile for this GPU, which takes {", ".join(target.precisions)}.'

    # Left to itself, Triton takes TF32 wherever the backend has it.
    is_given = py.file.parent(py.file.parent(leaf) or leaf) == field(call, "arguments")
    edits = [Edit(*span(leaf), "None")] * (is_given and py.file.text_of(leaf)[1:-1] == "tf32")
    py.report("triton-precision", call, message, edits=edits)
