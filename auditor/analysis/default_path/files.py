"""Whether a file that is not Python is opt-in: kernels by what builds them, and lists by what installs them."""

import posixpath
import re
from functools import cached_property
from typing import NamedTuple

from auditor.analysis.default_path.code import CannotTell
from auditor.analysis.default_path.reach import Reach
from auditor.analysis.project import Project
from auditor.analysis.stack.declared import declared
from auditor.errors import Unreadable
from auditor.model import OptIn
from auditor.regexes import lazy_regex

_BUILDS = lazy_regex(r"CUDAExtension\b|\bload(?:_inline)?\(")
_BUILD_COMMAND = lazy_regex(
    r"(?m)(?:^|[;&(!$]|RUN|sudo)[ \t]*(?:c?make|nvcc|meson|bazel|ninja|g\+\+)(?:\s(?!sure|html|docs|test)|$)"
)
_COMPILER = lazy_regex(r"""cpp_extension|nvcc|nvrtc|cmake|CMake|meson|scikit.build|Extension\(|CDLL|["']make\b""")
_MAY_BE_MAIN = lazy_regex(r"(?i)cuda|cu\d|gpu|nvidia|linux|base|core|common|main|prod|runtime|train|infer|torch|py\d")
_FIRST_STEPS = lazy_regex(r"(?i)^docs?/.*(?:install|get\w*[-_]started|quick[-_]?start)")


class Extension(NamedTuple):
    folder: str  # of the Python files that build it
    why: OptIn


class Files:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._reach = project.fact(Reach)
        self._layout = self._reach.code.layout
        self._extensions: dict[str, Extension | None] = {}
        self._compiled: dict[str, bool] = {}
        self._builds: dict[str, list[str]] = {}
        for path, kind in project.tree.files.items():
            if kind in ("python", "make", "cmake", "meson", "bazel"):
                self._builds.setdefault(posixpath.dirname(path), []).append(path)

    def of(self, path: str) -> OptIn | None:
        kind = self._project.tree.files.get(path, "cpp")
        if kind == "cpp" and (extension := self.extension(posixpath.dirname(path))):
            return extension.why
        is_named = self._layout.is_named(path) and not self._layout.aside(path)
        if is_named or (kind == "prose" and _FIRST_STEPS.search(path)):
            return None
        if kind == "cpp":  # the product may compile an example's kernels, but hardly a test's
            why = self._layout.aside(path)
            return why if why and why.feature == "tests" else self._never_compiled(path)
        if kind == "requirements" and not self._is_left_uninstalled(path):
            return None
        why = self._layout.aside(path)
        if kind == "requirements" and not why and not _MAY_BE_MAIN.search(path):
            return OptIn(path, "nothing installs this list")
        if kind == "notebook" or (why and why.feature == path):
            return why
        # What a folder installs or sets is needed where its code, or the code just above it, is used.
        folder = posixpath.join(posixpath.dirname(path), "")
        part = (each for each in self._layout.python if why and each.startswith(why.feature))
        neighbours = (
            each for each in part if each.startswith(folder) or path.startswith(posixpath.dirname(each) + "/")
        )
        return why if all(map(self._reach.of_module, neighbours)) else None

    def _never_compiled(self, path: str) -> OptIn | None:
        """Native code with a build of its own, in a project that is installed and run without a compiler."""
        folders = [path[: found.start()] for found in re.finditer("/", path)]
        own = (each for each in folders if any(not name.endswith(".py") for name in self._builds.get(each, ())))
        if (folder := next(own, None)) is None:
            return None
        if folder not in self._compiled:
            self._compiled[folder] = self._may_compile(folder)
        if self._compiled[folder]:
            return None
        return OptIn(f"{folder}/", "it has a build of its own, which neither the README nor the Python code starts")

    def _may_compile(self, folder: str) -> bool:
        layout = self._layout
        if not (self._project.fact(declared).pins and layout.first_steps.strip()):
            return True
        if _BUILD_COMMAND.search(layout.first_steps) or not all(
            each.endswith(".py") for each in self._builds.get("", ())
        ):
            return True
        parts = "|".join(map(re.escape, folder.split("/")))
        named = re.compile(rf"""["'/](?:{parts})["'/]|\*\*/|rglob|os\.walk""")
        return any(path.startswith(f"{folder}/") or named.search(layout.text(path)) for path in self._compilers)

    @cached_property
    def _compilers(self) -> list[str]:
        layout = self._layout
        paths = (*self._project.fact(declared).files, *(path for path in layout.python if not layout.aside(path)))
        return [path for path in paths if _COMPILER.search(layout.text(path))]

    def _is_left_uninstalled(self, path: str) -> bool:
        default = self._project.fact(declared)
        if not default.files or path in default.files or any(pin.path == path for pin in default.pins):
            return False
        name = posixpath.basename(path)
        if name == "requirements.txt" and not self._layout.aside(path):
            return False
        if self._layout.mentions(name.rpartition(".")[0]) and name != "requirements.txt":
            return False  # a script may put the name together
        lists = (each for each, kind in self._project.tree.files.items() if kind == "requirements" and each != path)
        texts = (self._layout.text(each) for each in (*lists, *self._layout.python) if not self._layout.aside(each))
        return not any((path if name == "requirements.txt" else name) in text for text in texts)

    def builds(self, path: str) -> bool:
        return path.endswith(".py") and "cpp_extension" in self._layout.text(path)

    def extension(self, folder: str) -> Extension | None:
        """Where the nearest builders above a folder are all opt-in, and no other build may take its files."""
        if folder not in self._extensions:
            try:
                self._extensions[folder] = self._extension(folder)
            except (CannotTell, Unreadable):
                self._extensions[folder] = None
        return self._extensions[folder]

    def _extension(self, folder: str) -> Extension | None:
        here = self._builds.get(folder, [])
        builders = list(filter(self.builds, here))
        if not builders:
            is_native = any(not path.endswith(".py") for path in here)
            return self.extension(posixpath.dirname(folder)) if folder and not is_native else None
        if not folder or self._is_built_from_above(folder):
            return None
        reasons = [self._why_unused(path) for path in builders]
        return Extension(folder, reasons[0]) if reasons[0] and all(reasons) else None

    def _is_built_from_above(self, folder: str) -> bool:
        while folder:
            folder = posixpath.dirname(folder)
            for path in self._builds.get(folder, ()):
                may_build = not path.endswith(".py") or path.endswith("setup.py")
                if may_build and re.search(r"CUDAExtension|\.cu\b|nvcc|CUDA\b.*\)", self._layout.text(path)):
                    return True
        return False

    def _why_unused(self, builder: str) -> OptIn | None:
        if builder.endswith("setup.py"):  # what it builds is imported under a name of its own
            return self._layout.aside(builder) if self._layout.is_sample(builder) else None
        text = self._layout.text(builder)
        starts = [each.start() for each in _BUILDS.finditer(text) if not text.endswith("def ", 0, each.start())]
        places = [(text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)) for at in starts[:20]]
        reasons = [self._reach.of_place(builder, *each) for each in places]
        return reasons[0] if reasons and all(reasons) and len(starts) == len(places) else None
