"""What Python code installs or loads: Modal's images, indexes held in variables, and kernels from the Hub."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from auditor.analysis.dependencies.requirements import is_rocm_address
from auditor.catalog.tables.packages import package_index
from auditor.checks.packages.verdict import used
from auditor.checks.python.imports import is_optional
from auditor.engine.python import PythonContext, python_check
from auditor.parsers.python import Call, PythonFile, alternatives, elements, span, string
from auditor.parsers.python.control import conditions
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

    from auditor.parsers.shell import Word

# Each method of a Modal image, as the command that it stands for.
_MODAL_COMMANDS = {
    "pip_install": "pip install",
    "uv_pip_install": "uv pip install",
    "pip_install_from_requirements": "pip install -r",
    "micromamba_install": "micromamba install",
    "apt_install": "apt install",
    "from_registry": "docker pull",
}
_MODAL_OPTIONS = {
    "index_url": "--index-url",
    "extra_index_url": "--extra-index-url",
    "find_links": "-f",
    "channels": "-c",
}
_ADDRESS = lazy_regex(r"""["']https?://""")
_HUB_LOADERS = ("get_kernel", "get_locked_kernel", "load_kernel")


@python_check("modal")
def check_modal_images(py: PythonContext) -> None:
    file = py.file
    if file.words.isdisjoint((*_MODAL_COMMANDS, "run_commands")):
        return
    from auditor.checks.shell import Word, check_command, check_shell

    for method in _MODAL_COMMANDS:
        for call in file.calls(method):
            words = [Word(text, *span(call.function)) for text in _MODAL_COMMANDS[method].split()]
            words += (word for argument in call.arguments for word in _words(file, argument))
            for keyword, option in _MODAL_OPTIONS.items():
                for word in _words(file, call.keywords.get(keyword)):
                    words += [word._replace(text=option), word]
            check_command(py.guarded(call.node), words)
    for call in file.calls("run_commands"):
        for item in (item for argument in call.arguments for item in elements(file, argument) or [argument]):
            if text := string(file, item, "$_"):
                check_shell(py.guarded(call.node).within(py.ctx.source.embedded("shell", text.pieces)))


def _words(file: PythonFile, node: Node | None) -> list[Word]:
    from auditor.parsers.shell import Word

    texts = [string(file, item, "$_") for item in elements(file, node) or [node]] if node else []
    return [
        Word(text.value, text.pieces[0][0], text.pieces[-1][0] + len(text.pieces[-1][1]))
        for text in texts
        if text and text.pieces
    ]


@python_check("pip", "pip3", "uv")
def check_held_indexes(py: PythonContext) -> None:
    """An address on its own, wherever it goes from there. Code that also has ROCm's chooses between them."""
    file = py.file
    if "install" not in file.words or not _ADDRESS.search(file.text):
        return
    from auditor.analysis.dependencies.requirements import cuda_index
    from auditor.checks.packages.listing import check_origin
    from auditor.parsers.dependencies.requirement import Origin

    lines = (file.text[each.start() + 1 : each.start() + 500] for each in _ADDRESS.finditer(file.text))
    addresses = [re.split(r"""["'\s]""", line, maxsplit=1)[0] for line in lines]
    if not any(cuda_index(py.project, Origin(0, 0, each)) for each in addresses):
        return
    chooses = any(is_rocm_address(py.project, each) for each in addresses)
    for found in _ADDRESS.finditer(file.text):
        node = file.string_at(found.end())
        text = string(file, node, "$_")
        if node and text and text.value.startswith("http") and not re.search(r"\s", text.value):
            origin = Origin(found.start() + 1, node.end_byte - 1, text.value)
            check_origin(py.guarded(node, optional=chooses), origin)


@python_check(*_HUB_LOADERS)
def check_hub_kernels(py: PythonContext) -> None:
    file = py.file
    if "kernels" not in file.words and "hub_kernels" not in file.words:
        return
    for call in (call for loader in _HUB_LOADERS for call in file.calls(loader)):
        if not {"kernels", "hub_kernels"}.isdisjoint(file.qualified(call.function).split(".")):
            _check_loaded(py, call)


def _check_loaded(py: PythonContext, call: Call) -> None:
    file, index = py.file, package_index(py.catalog)
    is_tested = any(met and "has_kernel(" in file.text_of(test) for test, met in conditions(file, call.node))
    optional = is_tested or is_optional(py, call.node, "FileNotFoundError", "OSError")
    for value in alternatives(file, call.argument(0, "repo_id")):
        name = string(file, value)
        if name and (key := index.by_hub_name(name.value)):
            context = py.guarded(call.node, optional=optional or not py.archs_at(value))
            remark = "The code then takes its fallback, which may be slower." * optional
            used(context, key, name.value, *span(value), remark=remark)
