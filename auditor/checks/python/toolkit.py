"""Lets an extension's script that asks for CUDA's toolkit run on ROCm, where it takes the way of one CUDA release."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.checks.build.extension.placing import ON_ROCM, torch_import
from auditor.engine.python import PythonContext
from auditor.model import Edit
from auditor.parsers.python import Call, PythonFile, span
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

RELEASE = "12.0"  # past the minimum that scripts ask for, and before the branches for the newest GPUs

_RUNNERS = ("check_output", "run", "Popen", "popen", "getoutput")
_QUERY = lazy_regex(r"""(?is)nvcc\w*.{0,12}?[ "'](?:-V|--version)["'],?\s*[\])]?$""")
_ANSWER = f"Cuda compilation tools, release {RELEASE}, V{RELEASE}.0"


def is_for_cuda_alone(py: PythonContext) -> bool:
    """Whether the file builds an extension, and has no thought of ROCm."""
    file = py.file
    is_builder = "CUDAExtension" in file.words and "cpp_extension" in file.words
    return is_builder and file.words.isdisjoint(py.project.names("rocm-homes")) and "version.hip" not in file.text


def version_queries(file: PythonFile) -> Iterator[tuple[Call, Node]]:
    """The calls that run `nvcc -V`, each with its command."""
    for call in (call for name in _RUNNERS for call in file.calls(name)):
        command = call.argument(0, "args")
        if command and _QUERY.search(file.text_of(file.value(command))[-300:]):
            yield call, command


def answering(file: PythonFile, command: Node) -> list[Edit]:
    is_list = file.value(command).type in ("list", "tuple")
    return on_rocm(file, command, f'["echo", "{_ANSWER}"]' if is_list else f'"echo {_ANSWER}"', bare=True)


def on_rocm(file: PythonFile, node: Node, text: str, *, bare: bool = False) -> list[Edit]:
    """`text` takes the expression's place on ROCm. Nothing where `torch` cannot be made known."""
    if (imports := torch_import(file, node)) is None:
        return []
    start, end = span(node)
    if bare:
        return [*imports, Edit(start, start, f"{text} if {ON_ROCM} else ")]
    return [*imports, Edit(start, start, f"({text} if {ON_ROCM} else "), Edit(end, end, ")")]
