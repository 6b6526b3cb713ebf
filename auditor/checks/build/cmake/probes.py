"""Commands that ask whether a part of CUDA is there. In a HIP build the answer is no, and the build goes on without."""

from collections.abc import Iterable, Iterator

from auditor.analysis.build.cmake.family import Family
from auditor.analysis.build.cmake.languages import Languages
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.catalog.tables.api import API, HEADERS
from auditor.checks.build.changes import Change
from auditor.checks.build.cmake.templates import files_named
from auditor.checks.build.flags import MANUAL, Flags
from auditor.engine.context import Context
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex

_PROBES = lazy_regex(
    r"check_(?:c_|cxx_)?(?:source_(?:compiles|runs)|include_files?(?:_cxx)?|(?:symbol|function|library)_exists"
    r"|struct_has_member|type_size)"
)
_ASKS_COMPILER = lazy_regex(r"check_(?:(?:compiler|linker)_flag|source_(?:compiles|runs))")
_GETTER = lazy_regex(r"get_\w*property")
_IN_EXPRESSION = lazy_regex(r"\$<TARGET_PROPERTY:(?:[^<>,]*,)?(CUDA_\w+)>")
_GPU_INCLUDE = lazy_regex(r"""include\s*[<"](?:[./]*hipaudit/|hip\w*/|cu(?:da|blas|fft|rand|sparse|solver))""")
_WORD = lazy_regex(r"(?<![\w./-])(?:cu|CU|nv|nccl|thrust/)[\w./]*")


def probe_changes(project: Project, family: Family, command: Command) -> Iterator[Change]:
    if command.name in ("pkg_check_modules", "pkg_search_module"):
        for argument in command.arguments[1:]:
            values = (argument.value, *family.values_in(argument.value))
            if name := next(filter(None, map(project.fact(Flags).pkg_config_module, values)), None):
                message = f"pkg-config is asked for CUDA's {name}."
                advice = "Use find_package(hip) and ROCm's packages, and link their targets, such as hip::host."
                yield Change(MANUAL, argument.start, argument.end, name, message, advice)
    elif command.name in ("try_compile", "try_run"):
        for argument in (each for each in command.arguments if each.value.endswith((".c", ".cc", ".cpp", ".cxx"))):
            sources = files_named(project, family.path, argument.value)
            if any(_GPU_INCLUDE.search(each.text) for each in sources):
                message = "This probe's source includes a GPU header, and is built without what HIP's headers need."
                advice = "Add LINK_LIBRARIES hip::host, or set the probe's result."
                if "hip::host" not in command.values:
                    yield Change("build-probe", argument.start, argument.end, command.name, message, advice)
    elif _PROBES.fullmatch(command.name):
        for argument in command.arguments[:-1]:
            text = " ".join((argument.value, *family.values_in(argument.value)))
            words = _WORD.findall(text.replace("\\n", " "))
            if name := next((each for each in words if _is_cudas(project, each)), None):
                message = f"This probe asks for CUDA's {name}, and fails in a HIP build."
                advice = "Ask for HIP's counterpart, or set the probe's result."
                yield Change("build-probe", argument.start, argument.end, name, message, advice)
                return


def check_answers(ctx: Context, commands: Iterable[Command]) -> None:
    """Questions that a HIP build still answers, but for another compiler or from a setting that is gone."""
    project = ctx.project
    asking = (each for each in commands if each.name.startswith(("check_", "get_")) or "TARGET_PROPERTY" in each.text)
    for command in (each for each in asking if each.values and project.fact(Usage).sets_up_gpu):
        first, place = command.values[0], (command.start, command.start + len(command.name))
        if _ASKS_COMPILER.fullmatch(command.name):
            languages = {first, *project.fact(Languages).held.get(first.strip("${}"), ())}
            if languages & {"CUDA", "HIP"}:
                message = f"{command.values[-1]} was nvcc's answer. HIP's compiler may give another."
                advice = "See what depends on the result, and set it for HIP in place of the probe."
                ctx.report("build-probe", *place, message, subject=command.name, advice=advice)
        asked = [] if command.name == "message" else _IN_EXPRESSION.findall(" ".join(command.values))
        if _GETTER.fullmatch(command.name) and not _is_only_copied(project, first, command.values[-1]):
            asked.append(command.values[-1])
        for name in asked:
            if (known := project.fact(Names).find(name, "setting")) and known.hip == "":
                message = f"The build reads {name} back. A HIP build has no value for it, or one that is NVIDIA's."
                ctx.report("build-template-variable", *place, message, subject=name)


def _is_only_copied(project: Project, variable: str, name: str) -> bool:
    """To the same property of another target."""
    usage = project.fact(Usage)
    if any("configure" in each.name or "CONFIGURE" in each.values for each in usage.distinct):
        return False  # a template may read it
    readers = (each for each in usage.readers.get(variable, ()) if each.name != "message")
    return all(each.name.startswith("set_") and name in each.values for each in readers)


def _is_cudas(project: Project, word: str) -> bool:
    if word in project.catalog[HEADERS]:
        return project.catalog[HEADERS][word].hip != word
    return word in project.catalog[API] and project.catalog[API][word].status != "same"
