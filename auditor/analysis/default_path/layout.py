"""Which files a user starts, and which lie aside: by the README, launchers, install files and folders' names."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from auditor.analysis.default_path.manuals import COMMENT, lines_of, main_sections, names_in
from auditor.analysis.project import Project
from auditor.errors import AuditError, Unreadable
from auditor.model import OptIn
from auditor.regexes import lazy_regex
from auditor.sources.walk import repository_root

_TESTS = lazy_regex(r"(?:^|/)(?:(?:unit_?|e2e_)?tests?/|conftest\.py$)")
_TEST_FILE = lazy_regex(r"(?:^|/)test_[^/]*\.py$|_test\.py$")
_IS_TEST = lazy_regex(r"^\s*(?:def test_?|(?:import|from) (?:pytest|unittest|absl\.testing))", re.M)
_SAMPLES = lazy_regex(r"(?:^|/)(?:bench(?:marks?)?|examples?|tutorials?|docs?|notebooks|cookbooks?)/")
_SAMPLE_IMAGE = lazy_regex(r"(?i)(?<![a-z])(?:bench(?:marks?)?|examples?|tutorials?|docs|tests?|ci)(?![a-z])")
_ARCHIVE = lazy_regex(r"(?:records|archived?|old)/")  # however large it has grown
_CI = lazy_regex(r"(?:\.(?!docker)[\w.-]+|ci|cicd)/|(?:\.[\w.-]+|azure-pipelines[\w-]*|cloudbuild)\.ya?ml$")
_CHOOSES_PACKAGES = lazy_regex(r"\b(?:include|where|package.dir) *=|packages *= *\[|hatchling|flit_core|poetry\.core")
_OF_A_TOOL = lazy_regex(r"\.|_quarto|mkdocs|codecov|tox\.ini")
_ADD_ON = lazy_regex(r"(?:^|/)(?:(?:integrations|plugins|contrib)/[^/]+|experimental|deprecated|legacy)/")
_TOOLS = lazy_regex(r"(?:tools|scripts|dev|devtools)/")
_ENGINE = lazy_regex(r"(?i)(?:^|/)[^/]*(?:tensorrt|(?<![a-z])trt)[^/]*/?")
_MAIN_NAME = lazy_regex(r"(?i)train|infer|main|demo|app|run|serv|generat|predict|sampl|tun|launch|setup|install|build")
_MANIFEST = lazy_regex(r"pyproject\.toml|setup\.(?:py|cfg)|requirements\.txt|Pipfile|(?:environment|env)\.ya?ml")
_MANUAL = lazy_regex(r"(?i)(?:docs?/)?(?:readme|install\w*|get\w*[-_]started|quick[-_]?start|usage)\.(?:md|rst)")
_ENVIRONMENT = lazy_regex(r"(?:^|/)(?:(?:environment|conda)[\w.-]*\.ya?ml|env\.ya?ml|pixi\.(?:toml|lock))$")
_MAKES_ENVIRONMENT = lazy_regex(r"(?m)\benv (?:create|update)(?!.* (?:-f|--file))")  # from the file of the usual name
_COMPOSE = lazy_regex(r"(?:^|/)(?:docker-)?compose[\w.-]*\.ya?ml$")
_CONTAINERS = lazy_regex(r"(?i)docker|container|podman")
_PIP_INSTALL = lazy_regex(r"\bpip3? install\b[^\n]*(?: -r | -e | \.(?:\s|\[|$))|\buv sync\b|\bpoetry install\b")
_LAUNCHERS = ("shell", "dockerfile", "make", "just", "apptainer", "notebook")
_CONFIGS = ("yaml", "json", "toml", "ini", "model")
_MAX_CONFIG = 256 * 1024  # a larger one is data


class Layout:
    def __init__(self, project: Project) -> None:
        self._tree = tree = project.tree
        self.python = [path for path, kind in tree.files.items() if kind == "python"]
        self.given = frozenset(entries_of(project))
        self._aside: dict[str, OptIn | None] = {}
        self._shares: dict[str, int] = {}
        self._names: set[str] = set()
        self._code: list[str] = []  # what is run as it stands
        manuals = [] if self.given else [path for path in tree.files if _MANUAL.fullmatch(path)]
        self.prose = ""  # of the manuals' main sections
        self._side_names: set[str] = set()
        for path in manuals:
            prose, code = main_sections(self.text(path))
            self.prose += f"{prose}\n"
            self._side_names.update(names_in(" ".join(line for line, _, side in lines_of(self.text(path)) if side)))
            self._names.update(names_in(code), names_in(" ".join(re.findall(r"[\w./-]+\.\w+", prose))))
            self._code.append(COMMENT.sub("", code))
        for path in filter(_MANIFEST.fullmatch, tree.files):
            self._names.update(names_in(_what_it_installs(path, self.text(path))))
        self._installs_with_pip = any(map(_PIP_INSTALL.search, self._code))
        self._uses_conda = any(map(_MAKES_ENVIRONMENT.search, self._code))
        self._speaks_of_containers = bool(_CONTAINERS.search("\n".join([self.prose, *self._code])))
        self._follow_launchers()

    def text(self, path: str) -> str:
        try:
            return self._tree.survey(path)
        except Unreadable:  # the scan lists it
            return ""

    def _follow_launchers(self) -> None:
        waiting = {path for path, kind in self._tree.files.items() if kind in _LAUNCHERS}
        waiting.update(path for path in self.given if path not in self.python)
        self._libraries = self._find_libraries()
        fresh = {path for path in waiting if not (self.given or self._by_folder(path) or self._beside_manual(path))}
        fresh = {path for path in fresh if not (_ARCHIVE.match(path) or _ENGINE.search(path))}
        waiting -= {path for path in waiting if self._is_engine(path)}
        waiting = self._follow({path for path in fresh if "/" not in path}, waiting)
        # What the manuals and the launchers at the top run, and the scripts among it.
        self.first_steps = "\n".join(self._code)
        self.first_scripts = frozenset(filter(self.is_named, self.python))
        self._follow(fresh & waiting, waiting)

    def _follow(self, fresh: set[str], waiting: set[str]) -> set[str]:
        """Reads these launchers and those that are named, and gives the rest."""
        while fresh := fresh | set(filter(self.is_named, waiting)):
            for path in sorted(fresh):
                self._code.append(COMMENT.sub("", self._script(path)[:_MAX_CONFIG]))
                self._names.update(names_in(self._code[-1]))
            waiting, fresh = waiting - fresh, set()
        return waiting

    def _script(self, path: str) -> str:
        """Of a notebook the cells, without what they once printed."""
        if self._tree.files.get(path) != "notebook":
            return self.text(path)
        from auditor.parsers.notebook import parse_notebook

        with suppress(Unreadable):
            if source := self._tree.consult(path):
                python, others = source.parsed(parse_notebook)
                return "\n".join([python.text, *(each.text for _, each in others)])
        return ""

    @cached_property
    def _manual_scripts(self) -> list[str]:
        """Asked before any launcher is read."""
        paths = (path for path in self._product if not (path.endswith("setup.py") or _ENGINE.search(path)))
        return [] if self.given else list(filter(self.is_named, paths))

    def _find_libraries(self) -> list[str]:
        """Projects inside this one that the manuals start nothing of. They serve only through what is imported."""
        scripts, by_name = self._manual_scripts, self._tree.by_name
        folders = {posixpath.dirname(path) for name in ("setup.py", "pyproject.toml") for path in by_name.get(name, ())}
        inner = (f"{folder}/" for folder in sorted(folders) if folder and scripts)
        return [folder for folder in inner if not any(path.startswith(folder) for path in scripts)]

    def _is_engine(self, path: str) -> bool:
        """Named for TensorRT, where the manuals also start something that is not."""
        found = _ENGINE.search(path)
        return bool(found and self._manual_scripts and self._is_minor(path[: found.end()]))

    def _beside_manual(self, path: str) -> OptIn | None:
        """The manuals show another way to install or to start."""
        kind = self._tree.files.get(path, "cpp")
        is_environment = _ENVIRONMENT.search(path) and not (self._uses_conda or self.mentions(path.partition(".")[0]))
        is_container = (kind == "dockerfile" or _COMPOSE.search(path)) and not self._speaks_of_containers
        if self._installs_with_pip and (is_environment or is_container):
            return OptIn(path, "the README installs in another way, and nothing names this file")
        if self._installs_with_pip and kind == "prose" and "/" in path and not path.startswith(("doc/", "docs/")):
            return OptIn(path.rpartition("/")[0] + "/", "it is the manual of a part that the README does not install")
        if not self._manual_scripts:
            return None
        if kind == "notebook":
            return OptIn(path, "it is a notebook that the README does not lead to")
        if kind in ("python", *_LAUNCHERS) and not path.endswith("setup.py"):
            if path in self._side_names:
                return OptIn(path, "the README starts it only in an optional section")
            if kind != "make" and (folder := next(filter(path.startswith, self._libraries), None)):
                return OptIn(folder, "it is a part of a subproject that the default path does not use")
        return None

    def is_named(self, path: str) -> bool:
        """By `--entry`, a manual, a launcher or an install file: as a path, a bare file name or a module."""
        name, module = posixpath.basename(path), re.sub(r"(?:/__(?:init|main)__)?\.py$", "", path)
        if path in self.given or path in self._names:
            return True
        is_clear = len(self._tree.by_name.get(name, ())) < 2 or self._names_a_folder_of(path)
        if name in self._names and name != "__init__.py" and is_clear:
            return True
        parts = module.split("/")
        tails = ("/".join(path.split("/")[start:]) for start in range(1, len(parts) - 1))
        modules = (".".join(parts[start:]) for start in range(max(len(parts) - 1, 1)))
        return any(tail in self._names for tail in tails) or (
            module != path and any(each in self._names for each in modules if "." in each or name.startswith("__"))
        )

    def _names_a_folder_of(self, path: str) -> bool:
        """In an example's folder that is not enough: it is often called after a model or a module."""
        return posixpath.basename(posixpath.dirname(path)) in self._names and not (
            _SAMPLES.search(path) and _MANIFEST.fullmatch(posixpath.basename(path))
        )

    def is_first(self, path: str) -> bool:
        """A script that a new user starts: by the README, or by a name such as `train.py` near the top."""
        is_main = path.count("/") < 2 and _MAIN_NAME.search(posixpath.basename(path)) and not _ENGINE.search(path)
        return path in self.first_scripts or bool(is_main and not self._manual_scripts)

    def mentions(self, word: str) -> bool:
        return word in self._names

    @cached_property
    def commands(self) -> str:
        """The launchers, and the manuals' code."""
        return "\n".join(self._code)

    @cached_property
    def configs(self) -> str:
        """Any of those that do not lie aside may be the one in use."""
        return self.configs_outside()

    def configs_outside(self, *folders: str) -> str:
        paths = (path for path, kind in self._tree.files.items() if kind in _CONFIGS and not self.is_sample(path))
        paths = (path for path in paths if not (_OF_A_TOOL.match(path) or path.startswith(folders)))
        texts = [self.text(path) for path in (*paths, *self._tree.others.get(".env", ()))]
        return "\n".join(text for text in texts if len(text) < _MAX_CONFIG)

    def is_sample(self, path: str) -> bool:
        return bool(self._by_folder(path)) and not self.is_named(path)

    def is_test(self, path: str) -> bool:
        return bool((why := self.aside(path)) and why.feature == "tests")

    def is_library(self, path: str) -> bool:
        return any(map(path.startswith, self._libraries))

    def is_add_on(self, path: str) -> bool:
        return bool(_ADD_ON.search(path))

    def aside(self, path: str) -> OptIn | None:
        """Why a user does not start or import this file. The default path may still lead to it."""
        if path not in self._aside:
            why = self._by_folder(path) or self._beside_entries(path) or self._beside_package(path)
            why = why or self._beside_manual(path)
            if why and self.is_named(path) and not self._is_engine(path):  # to run a test is not to use the product
                is_test = why.feature == "tests" and path not in self.given and _IS_TEST.search(self.text(path))
                why = why if is_test else None
            self._aside[path] = why
        return self._aside[path]

    def _by_folder(self, path: str) -> OptIn | None:
        if _TESTS.search(path) or _CI.match(path) or (_TEST_FILE.search(path) and _IS_TEST.search(self.text(path))):
            return OptIn("tests", "it belongs to the tests") if self._is_minor("") else None
        if (found := _SAMPLES.search(path)) and self._is_minor(folder := path[: found.end()]):
            return OptIn(folder, "it is an example or a benchmark that neither the README nor a launcher starts")
        if self._tree.files.get(path) == "dockerfile" and _SAMPLE_IMAGE.search(posixpath.basename(path)):
            return OptIn(path, "it is the image of a benchmark, an example or a test, and nothing names it")
        return None

    def _beside_entries(self, path: str) -> OptIn | None:
        if not self._has_entries:
            return None
        if (found := _ARCHIVE.match(path)) and not all(each.startswith(found[0]) for each in self._entries):
            return OptIn(found[0], "it is an archive that nothing on the default path uses")
        if (found := _ADD_ON.search(path) or _ENGINE.search(path)) and self._is_minor(part := path[: found.end()]):
            return OptIn(part, "it is an add-on that nothing on the default path uses")
        if folder := next((each for each in self._subprojects if path.startswith(each)), None):
            return OptIn(folder, "it is a subproject that nothing on the default path imports")
        if path.endswith(".py") and self._is_side_script(path):
            return OptIn(path, "it is a script that neither the README nor a launcher starts")
        if self.given and path.endswith((".py", ".ipynb")) and not path.endswith("setup.py"):
            return OptIn(path, "no entry leads to it")
        return None

    def _beside_package(self, path: str) -> OptIn | None:
        top, slash, _ = path.partition("/")
        if slash and top in self._unpackaged:
            return OptIn(f"{top}/", "it lies outside the package, and nothing on the default path imports or starts it")
        return None

    @cached_property
    def _unpackaged(self) -> set[str]:
        """The folders beside a package that its manifest names. Kernels may be built and imported under any name."""
        files = self._tree.files
        manifest = "".join(self.text(path) for path in ("pyproject.toml", "setup.py", "setup.cfg") if path in files)
        tops = {path.partition("/")[0] for path in self._product if "/" in path}
        packages = {top for top in tops if top == "src" or f"{top}/__init__.py" in files}
        if not any(re.search(rf"\b{re.escape(top)}\b", manifest) for top in packages):
            return set()
        tops -= {"src"} if _CHOOSES_PACKAGES.search(manifest) else packages
        tops = {top for top in tops if not (self.mentions(top) or _MAIN_NAME.search(top) or _TOOLS.match(f"{top}/"))}
        inside = ((top, path) for path in files if (top := path.partition("/")[0]) in tops)
        used = {top for top, path in inside if files[path] == "cpp" or (path.endswith(".py") and self.mentions(path))}
        return {top for top in tops - used if self._is_minor(f"{top}/")}

    def _is_side_script(self, path: str) -> bool:
        """In a folder of tools, or in one that holds neither a package nor anything that is started."""
        top, _, rest = path.partition("/")
        if _TOOLS.match(path):
            return not _MAIN_NAME.search(rest)
        if not rest or top in self._main_folders or _MAIN_NAME.search(top) or self.mentions(top):
            return False
        is_script = not posixpath.basename(path)[:-3].isidentifier() or "__main__" in self.text(path)
        return is_script and any(_MAIN_NAME.search(each) for each in self._entries)

    @cached_property
    def _entries(self) -> list[str]:
        return [path for path in self._product if path != "setup.py" and self.is_named(path)]

    @cached_property
    def _main_folders(self) -> set[str]:
        paths = (*self._entries, *self._tree.by_name.get("__init__.py", ()))
        return {path.partition("/")[0] for path in paths}

    @cached_property
    def _has_entries(self) -> bool:
        return bool(self.given or self._entries)

    @cached_property
    def _product(self) -> list[str]:
        return [path for path in self.python if not (_TESTS.search(path) or _TEST_FILE.search(path))]

    def _is_minor(self, prefix: str) -> bool:
        """What makes up most of a repository is its product, whatever the folder is called."""
        if not prefix:
            return bool(self._product)
        if prefix not in self._shares:
            self._shares[prefix] = sum(path.startswith(prefix) for path in self._product)
        return 2 * self._shares[prefix] <= len(self._product) > 0

    @cached_property
    def _subprojects(self) -> list[str]:
        """Folders with install files of their own. One that builds something is imported under a name of its own."""
        files = self._tree.files
        if not any(map(_MANIFEST.fullmatch, files)):
            return []
        folders = {posixpath.dirname(path) for path in files if _MANIFEST.fullmatch(posixpath.basename(path))} - {""}
        return [
            f"{folder}/"
            for folder in sorted(folders)
            if self._is_minor(f"{folder}/")
            and self._shares[f"{folder}/"]
            and not (self.mentions(folder) or self.mentions(posixpath.basename(folder)))
            and not _MAIN_NAME.search(posixpath.basename(folder))
            and not any(
                kind == "cpp" or (kind != "prose" and self.is_named(path))
                for path, kind in files.items()
                if path.startswith(f"{folder}/")
            )
        ]


def has_default_path(project: Project) -> bool:
    return _is_python(project) and not _is_a_part(project)


def _is_python(project: Project) -> bool:
    """Rather than a program in C++ that has a few scripts."""
    files = project.tree.files
    counts = Counter(files.values())
    if project.settings.entries or "setup.py" in files or "pyproject.toml" in files:
        return bool(counts["python"] or not counts["cpp"])
    has_build = any(kind in ("make", "cmake", "meson", "bazel") for path, kind in files.items() if "/" not in path)
    return not counts["cpp"] or (not has_build and counts["python"] > counts["cpp"])


def _is_a_part(project: Project) -> bool:
    """Of a repository whose README and launchers lie above the scanned folder, where they are not read."""
    tree = project.tree
    is_project = any(map(tree.has, ("README.md", "README.rst", "pyproject.toml", "setup.py")))
    return not (is_project or project.settings.entries) and repository_root(tree.root) not in (None, tree.root)


def entries_of(project: Project) -> Iterator[str]:
    """`--entry` is relative to the scanned folder, or else to the working folder."""
    root = project.tree.root
    for entry in project.settings.entries:
        file = next((each.resolve() for each in (root / entry, entry) if each.is_file()), None)
        if file is None or not file.is_relative_to(root):
            raise AuditError(f"--entry {entry}: no such file in {root.name}")
        path = file.relative_to(root).as_posix()
        if project.tree.files.get(path) not in ("python", *_LAUNCHERS):
            raise AuditError(f"--entry {entry}: not a Python file, notebook or launcher that the scan reads")
        yield path


def _what_it_installs(path: str, text: str) -> str:
    """Without the tables of linters and test runners, which name files for other reasons."""
    if path == "pyproject.toml":
        tables = re.split(r"(?m)^(?=\[)", text)
        text = "".join(each for each in tables if not re.match(r"\[+tool\.(?!poetry|setuptools|uv|hatch|pdm)", each))
    return COMMENT.sub("", text)
