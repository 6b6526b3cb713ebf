"""Programs that the file runs, and CUDA libraries that it loads by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from auditor.analysis.project import Project
from auditor.catalog.tables.environment import TOOLS
from auditor.catalog.tables.libraries import LIBRARIES
from auditor.checks.libraries import library_of_binary
from auditor.checks.python.imports import is_optional
from auditor.checks.python.toolkit import is_for_cuda_alone, version_queries
from auditor.engine.context import Context
from auditor.engine.python import PythonContext, python_check
from auditor.parsers.python import Call, PythonFile, alternatives, children, elements, field, span, string
from auditor.parsers.python.control import conditions
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

    from auditor.parsers.shell import Word

_RUNNER = lazy_regex(
    r"_?(?:run|call|system|[pP]open|check_(?:call|output)|get(?:status)?output|create_subprocess_\w+|exec(?:ute|[lv]p?)?|shell|sh|\w*(?:run|exec|execute)_(?:cmd|command|shell)\w*)"
)
_LOADERS = ("CDLL", "PyDLL", "WinDLL", "LoadLibrary", "dlopen", "find_library", "load_library")
_EXISTS = lazy_regex(r"^(?!not ).{0,200}\b(?:exists|is_?file)\(")
_OS_ERRORS = ("OSError", "FileNotFoundError", "IOError", "EnvironmentError")


@python_check()
def check_commands(py: PythonContext) -> None:
    file = py.file
    named = (tool for word, tool in py.project.fact(_tools_by_word) if word in file.words)
    if not any(tool in file.text for tool in named) and not (
        {"pip", "install"} <= file.words and not file.words.isdisjoint(("subprocess", "system"))
    ):
        return
    answered = {call.node for call, _ in version_queries(file)} if is_for_cuda_alone(py) else ()
    for name in sorted(filter(_RUNNER.fullmatch, file.words)):
        for call in file.calls(name):
            if call.node not in answered:
                _check_call(py, call)


def _tools_by_word(project: Project) -> list[tuple[str, str]]:
    return [(tool.rpartition("-")[2], tool) for tool in project.catalog[TOOLS]]


def _check_call(py: PythonContext, call: Call) -> None:
    from auditor.checks.shell import check_command, check_shell

    def context() -> Context:
        errors = (*_OS_ERRORS, "CalledProcessError", "SubprocessError") if "shell" in call.keywords else _OS_ERRORS
        return py.guarded(call.node, optional=is_optional(py, call.node, *errors))

    file = py.file
    if file.last_name(call.function) == "create_subprocess_exec":
        check_command(context(), [_word(file, argument) for argument in call.arguments])
        return
    for command in alternatives(file, call.argument(0, "args")):
        if py.archs_at(call.node) and not py.archs_at(command):
            continue
        if text := string(file, _unsplit(file, command), "$_"):
            check_shell(context().within(py.ctx.source.embedded("shell", text.pieces)))
        elif items := elements(file, command):
            check_command(context(), [_word(file, item) for item in items])


def _unsplit(file: PythonFile, node: Node) -> Node | None:
    """The text of `shlex.split(text)` and `text.split()`."""
    call = file.call(node)
    if call is None or file.last_name(call.function) != "split":
        return node
    return call.argument(0, "s") if file.qualified(call.function) == "shlex.split" else field(call.function, "object")


def _word(file: PythonFile, node: Node) -> Word:
    from auditor.parsers.shell import Word

    text = string(file, _last_of_path(file, node), "$_")
    return Word(text.value if text else "python" if file.text_of(node) == "sys.executable" else "$_", *span(node))


def _last_of_path(file: PythonFile, node: Node) -> Node:
    """The name at the end of `os.path.join(...)`, `folder / name` or `shutil.which(name)`."""
    node = file.value(node)
    call = file.call(node)
    if call and call.arguments and file.qualified(call.function) in ("os.path.join", "shutil.which", "str"):
        node = call.arguments[-1]
    return (
        children(node)[-1] if node.type == "binary_operator" and file.text_of(field(node, "operator")) == "/" else node
    )


@python_check(*_LOADERS)
def check_loaded_libraries(py: PythonContext) -> None:
    file = py.file
    if not any(name in file.vocabulary for name in py.project.fact(_binaries)):
        return
    for call in (call for loader in _LOADERS for call in file.calls(loader)):
        is_search = file.last_name(call.function) == "find_library"
        for value in alternatives(file, call.argument(0, "name")):
            text = string(file, _last_of_path(file, value), "0")
            name = text.value if text else ""
            if library := library_of_binary(py.project, f"lib{name}.so" if is_search else name):
                instead = f"lib{library.hip_binary}.so" if library.hip_binary else library.counterpart
                is_found = any(met and _EXISTS.search(file.text_of(test)) for test, met in conditions(file, call.node))
                optional = is_found or is_optional(py, call.node, *_OS_ERRORS) or not py.archs_at(value)
                py.guarded(call.node, optional=optional).report(
                    "library-loaded-by-name",
                    *span(value),
                    f"{name} ({library.name}) is loaded by name, and is not there with ROCm.",
                    advice=f"Load {instead or 'a replacement'}, and change the names of the functions called in it.",
                    subject=library.name,
                    library=py.ctx.depends_on(library.dependency),
                )


def _binaries(project: Project) -> list[str]:
    return [
        name.lower().rpartition("-")[2] for library in project.catalog[LIBRARIES].values() for name in library.binaries
    ]
