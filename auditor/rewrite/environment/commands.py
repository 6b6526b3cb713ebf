"""Commands that install packages, load modules or start containers."""

import posixpath
import re
from collections.abc import Sequence
from itertools import pairwise

from auditor.analysis.dependencies.requirements import key_of
from auditor.analysis.dependencies.shell_guards import is_guarded, leaves_on_other_vendors
from auditor.analysis.project import Project
from auditor.analysis.stack.advice import package_for
from auditor.analysis.stack.choice import allows_python, chosen
from auditor.analysis.stack.declared import declared
from auditor.analysis.stack.routes import NO_ISOLATION, compiles_against_torch
from auditor.catalog.tables.environment import TOOLS
from auditor.model import Edit
from auditor.parsers.dependencies.installs import installs_of, is_installer, operands
from auditor.parsers.dependencies.requirement import Dependencies
from auditor.parsers.shell import Command, Word, expand, parse_shell
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import Draft, Ported, Refused, applied, remarked
from auditor.rewrite.environment.images import rocm_image
from auditor.rewrite.environment.plan import Plan, plan_for
from auditor.sources import Source

# They say where and how pip installs, so a command that is split in two gives them to both.
_SHARED_FLAGS = ("--no-cache-dir", "--no-cache", "--system", "--user", "--break-system-packages", "-q", "--quiet")
_SHARED_OPTIONS = ("--python", "-p", "--target", "-t", "--prefix")
_OWN_ROCM = lazy_regex(r"https://\S{1,80}/whl/(?:nightly/)?rocm[\d.]+")
_BACKEND = "UV_TORCH_BACKEND"
_PROJECT = lazy_regex(r"\./?(?:\[.*\])?")


def script(project: Project, source: Source, ported: Ported) -> Draft | None:
    commands = Commands(project, source.path, ported)
    commands.rewrite(Word(source.text, 0, len(source.text)))
    if commands.edits and (own := _OWN_ROCM.search(source.text)):
        commands.remarks.append(f"It also installs from {own[0]}, which may replace these builds.")
    return remarked(applied(source.text, commands.edits), commands.remarks) if commands.edits else None


class Commands:
    """Collects the edits of one file's shell text."""

    def __init__(self, project: Project, path: str, ported: Ported) -> None:
        self._project, self._path, self._ported = project, path, ported
        self._text, self._offset = "", 0
        self.edits: list[Edit] = []
        self.remarks: list[str] = []
        self.variables: dict[str, str] = {}
        self.has_torch = True  # False: it is installed before the project is
        self.python = ""  # how to run the interpreter that torch last went to

    def rewrite(self, script: Word) -> None:
        self._text, self._offset = script.text, script.start
        commands, serves_both = parse_shell(script.text), "rocm" in script.text.lower()
        for index, command in enumerate(commands):
            if leaves_on_other_vendors(command, script.text):
                return
            for word in command.assignments if not command.words else ():
                name, _, value = word.text.partition("=")
                self.variables[name] = expand(value, self.variables)
            if command.words and not is_guarded(commands, index, script.text, self._project.catalog[TOOLS]):
                if serves_both and "$" in script.text[command.start : command.end]:
                    continue  # its variables may choose the vendor
                self._command(command, [self._word(each) for each in command.words])

    def _word(self, word: Word) -> Word:
        """With its variables filled in, and its quotes in its range."""
        quote = self._text[word.start - 1 : word.start]
        quoted = quote in ("'", '"') and self._text.startswith(quote, word.end)
        return Word(expand(word.text, self.variables), word.start - quoted, word.end + quoted)

    def _edit(self, start: int, end: int, text: str) -> None:
        self.edits.append(Edit(self._offset + start, self._offset + end, text))

    def _remove(self, words: Sequence[Word], index: int) -> None:
        self._edit(words[index - 1].end, words[index].end, "")

    def _command(self, command: Command, words: list[Word]) -> None:
        programs = [word.program for word in words]
        if programs[0] in ("echo", "printf"):
            return
        if programs[0] == "ml" or (programs[0] == "module" and {"load", "add"} & {*programs[1:2]}):
            self._modules(words)
        elif {"apptainer", "singularity"} & {*programs}:
            self._apptainer(words)
        elif programs[programs[0] == "sudo" :][:1] in (["docker"], ["podman"]) and {"run", "create"} & {*programs[:4]}:
            self._docker(words)
        elif programs[:2] == ["uv", "sync"]:
            self._sync(words)
        else:
            starts = [at for at, name in enumerate(programs[:8]) if is_installer(name)]
            if listed := next(filter(None, (installs_of(words[at:]) for at in starts)), None):
                self._install(command, words, listed)

    def _modules(self, words: list[Word]) -> None:
        found = [at for at, word in enumerate(words) if self._project.pattern("cuda-modules").match(word.text)]
        if compilers := [words[at].text for at in found if words[at].text.lower().startswith("nvhpc")]:
            raise Refused(f"the module {compilers[0]} has compilers too")
        for at in found[1:]:
            self._remove(words, at)
        for at in found[:1]:
            self._edit(words[at].start, words[at].end, "rocm")
            self.remarks.append(f"Check your site's name for the ROCm {self._project.rocm} module, and the partition.")

    def _apptainer(self, words: list[Word]) -> None:
        for word in words:
            if word.text == "--nv":
                self._edit(word.start, word.end, "--rocm")
                self.remarks.append("The container's image must be built on ROCm.")
            elif word.text.startswith("docker://"):
                self._image(word, "docker://")

    def _docker(self, words: list[Word]) -> None:
        devices = " ".join(f"--device {each}" for each in self._project.names("amd-devices")) + " --group-add video"
        for at, word in enumerate(words[1:], 1):
            option, equals, value = word.text.partition("=")
            last = word if equals or at + 1 == len(words) else words[at + 1]
            value = value if equals else last.text
            if (option, value) in (("--gpus", "all"), ("--runtime", "nvidia")):
                self._edit(word.start if devices else words[at - 1].end, last.end, devices)
                devices = ""
            elif option == "--gpus" or (option == "NVIDIA_VISIBLE_DEVICES" and value != "all"):
                raise Refused("it gives the container only some GPUs")
            elif option == "NVIDIA_VISIBLE_DEVICES":
                self._edit(words[at - 2].end, word.end, "")
            elif words[at - 1].text not in ("-v", "--volume", "--name") and not equals:
                self._image(word)

    def _image(self, word: Word, scheme: str = "") -> None:
        if tag := rocm_image(self._project, word.text.removeprefix(scheme), self.remarks):
            if "$" in self._text[word.start : word.end]:
                raise Refused("the image is named by a variable")
            self._edit(word.start, word.end, scheme + tag)

    def _sync(self, words: list[Word]) -> None:
        if not (target := self._ported("pyproject.toml")):
            return
        if self._project.style == "dual":
            raise Refused(f"`uv sync` installs NVIDIA's builds here; {target} says how to install ROCm's")
        if any(word.text in ("--frozen", "--locked") for word in words):
            self.remarks.append("Run `uv lock` before this, which installs what the lock file holds.")
        if not any(word.text.startswith("--only-") for word in words):
            self.python = "uv run --no-sync python"

    def _install(self, command: Command, words: list[Word], listed: Dependencies) -> None:
        verb = next((at for at, word in enumerate(words) if word.text in ("install", "create")), None)
        if verb is None:
            return
        is_conda = any(each.conda for each in (*listed.requirements, *listed.python))
        plan = plan_for(self._project, listed)
        self._pin_python(listed, plan)
        installs_project = not is_conda and any(_PROJECT.fullmatch(word.text) for word in words[verb:])
        from_list = not is_conda and self._lists(words)
        builds = plan.builds if plan else []
        own = self._project.fact(chosen)
        torch = own and own.build("torch")
        if torch and not (self.has_torch or builds) and (installs_project or listed.includes) and not from_list:
            builds = [torch]
        names = (
            [wheel.name for wheel in plan.wheels()] if plan else [pin.name for pin in self._project.fact(declared).pins]
        )
        first = [each for build in builds for each in build.commands(names)]
        if is_conda and first and (words[verb].text == "create" or {"-n", "--name", "-p"} & {w.text for w in words}):
            raise Refused("pip must install torch, and this command fills an environment that is not active")
        if first and (command.is_test or (command.after and command.after.joint != "&&")):
            raise Refused("an install command depends on another's failure")
        start = min(command.start, words[0].start)  # with the quote of a quoted program
        prefix = "pip install" if is_conda else self._prefix(start, words, verb)
        first = [prefix + each.removeprefix("pip install") for each in first]
        gone = self._gone(words, listed, plan) if plan else set()
        going = {words[at].start for at in gone}
        left = not plan or listed.includes or any(each.start not in going for each in operands(words[verb + 1 :]))
        if not left:
            self._edit(start, words[-1].end, " && ".join(first) or "true")
        else:
            if first:
                self._edit(start, start, " && ".join([*first, ""]))
            for at in gone:
                self._remove(words, at)
            for each in listed.requirements:
                if plan and (new := plan.loosened(each)):
                    self._edit(each.start, each.end, f'"{new}"')
            if not is_conda and self._compiles(listed, installs_project) and all(w.text != NO_ISOLATION for w in words):
                self._edit(words[verb].end, words[verb].end, f" {NO_ISOLATION}")
        self.remarks += [*plan.remarks, *plan.own_builds(compiles=not is_conda)] if plan else []
        if first or from_list or (self.has_torch and not is_conda):
            self.has_torch = self.has_torch or not command.branches
            self.python = _interpreter(prefix)

    def _pin_python(self, listed: Dependencies, plan: Plan | None) -> None:
        own = self._project.fact(chosen)
        python = plan.python if plan and plan.builds else own.python if own else ""
        offered = (plan.builds if plan else []) or (own.builds if own else ())
        for pin in listed.python if offered else ():
            if not any(allows_python(pin.specifier, each) for each in offered[0].python):
                self._edit(pin.start, pin.end, f"python={python}")
                if not (plan and plan.builds):
                    was = pin.specifier.lstrip("=")
                    self.remarks.append(f"Moved Python {was} to {python}, for the wheels of ROCm {self._project.rocm}.")

    def _lists(self, words: list[Word]) -> bool:
        """Points `-r` at the twins. Says whether one of the lists installs ROCm's builds."""
        found = False
        for option, word in pairwise(words):
            if option.text not in ("-r", "--requirement"):
                continue
            name = posixpath.basename(word.text)
            paths = (word.text, posixpath.join(posixpath.dirname(self._path), word.text), name)
            path = next((each for each in map(posixpath.normpath, paths) if each in self._project.tree.files), None)
            if target := path and self._ported(path):
                found = True
                if target != path:
                    at = self._text.rfind(name, word.start, word.end)  # its quotes and variables stay
                    span = (at, at + len(name)) if at >= 0 else (word.start, word.end)
                    self._edit(*span, word.text.removesuffix(name) * (at < 0) + posixpath.basename(target))
        return found

    def _prefix(self, start: int, words: list[Word], verb: int) -> str:
        kept = [self._text[start : words[verb].end]]
        for before, word in pairwise(words[verb:]):
            if word.text.partition("=")[0] in (*_SHARED_FLAGS, *_SHARED_OPTIONS) or before.text in _SHARED_OPTIONS:
                kept.append(self._text[word.start : word.end])
        prefix = " ".join(" ".join(kept).replace("\\\n", " ").split())
        if _BACKEND in self._project.tree.decode(self._path).text:  # uv would take torch from there, whatever the index
            prefix = re.sub(rf"{_BACKEND}=\S+ ", "", prefix).replace("uv pip", f"env -u {_BACKEND} uv pip")
        return prefix

    def _gone(self, words: list[Word], listed: Dependencies, plan: Plan) -> set[int]:
        """The places of the words that go."""
        starts = {each.start for each in listed.requirements if plan.wheel(each) or plan.drops(each)}
        gone = {at for at, word in enumerate(words) if word.start in starts}
        for origin in filter(plan.drops_origin, listed.origins):
            at = next(at for at, word in enumerate(words) if word.start <= origin.start < word.end)
            gone |= {at} if words[at].text.startswith("-") else {at - 1, at}
        return gone

    def _compiles(self, listed: Dependencies, installs_project: bool) -> bool:
        if installs_project:
            return compiles_against_torch(self._project, "")
        keys = (key_of(self._project.catalog, each) for each in listed.requirements if not each.url.endswith(".whl"))
        return any(key and NO_ISOLATION in package_for(self._project, key).install for key in keys)


def _interpreter(prefix: str) -> str:
    """That of a command such as `python3.11 -m pip install`. Empty where it cannot be told."""
    head, _, flags = prefix.partition(" install")
    if any(option in flags.split() or f"{option}=" in flags for option in _SHARED_OPTIONS):
        return ""
    if match := re.fullmatch(r"(.*) -m pip", head):
        return match[1]
    if head.endswith("uv pip"):
        return "python3" if "--system" in flags else "uv run --no-project python"
    match = re.fullmatch(r"(.*?)pip(3?[\d.]*)", head)
    return f"{match[1]}python{match[2] or 3}" if match else ""
