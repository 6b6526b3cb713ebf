"""The result of a scan: all that a report or a port may read."""

import datetime
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from auditor.model.finding import Finding, Span, Style
from auditor.model.fit import ModelFit
from auditor.model.hardware import Architecture, Gpu
from auditor.model.rule import RANK, Citation, Rule
from auditor.model.stack import Stack

Verdict = Literal["ready", "needs-changes", "needs-review", "blocked"]
_VERDICTS: tuple[Verdict, ...] = ("ready", "needs-changes", "needs-review", "blocked")
Outcome = Literal[Verdict, "unknown"]


class Skipped(Struct, frozen=True, order=True):
    path: str
    reason: str
    crashed: bool = False  # the fault is ours, not the file's
    unread: bool = True  # False where the verdict loses nothing by it, as with a link to a scanned file


class Kernel(Struct, frozen=True):
    name: str
    span: Span  # the whole definition
    language: Literal["cuda", "triton"] = "cuda"
    vendored: bool = False


class Dependency(Struct, frozen=True):
    name: str
    kind: Literal["library", "package"]
    status: str
    counterpart: str = ""
    install: str = ""
    gaps: str = ""
    sources: tuple[Citation, ...] = ()
    title: str = ""  # for a reader, where `name` is a key of our own


class Unjudged(Struct, frozen=True, order=True):
    """A dependency that has no entry and is not known to be plain, where it is first required."""

    name: str
    path: str
    line: int


class Invocation(Struct, frozen=True):
    """What a command line said besides the targets and the release. Paths are relative to the scanned folder."""

    paths: tuple[str, ...] = ()  # none for the whole folder
    options: tuple[tuple[str, ...], ...] = ()  # each flag with its value


class Audit(Struct, frozen=True, kw_only=True):
    root: str  # absolute; never shown in a report
    name: str
    folder: str = ""  # the way from the top of the git repository to `root`, such as "src/"
    version: str
    rules_date: datetime.date
    targets: dict[str, Gpu]
    rocm: str
    style: Style
    emulate_tensor_cores: bool = False
    findings: tuple[Finding, ...]  # those that hold for a target, by path and line
    elsewhere: tuple[Finding, ...] = ()  # those that hold only for other GPUs
    known: tuple[Finding, ...] = ()  # those of either sort that a baseline holds
    skipped: tuple[Skipped, ...] = ()
    excluded: tuple[str, ...] = ()  # the user's patterns
    ignored: tuple[str, ...] = ()  # the rules that the user switched off
    kernels: tuple[Kernel, ...] = ()
    dependencies: tuple[Dependency, ...] = ()
    unjudged: tuple[Unjudged, ...] = ()
    fits: tuple[ModelFit, ...] = ()  # of the model configs found, each against every GPU in `gpus`
    stack: Stack | None = None  # of a whole folder that requires PyTorch, JAX or vLLM
    lines: dict[str, int] = {}  # of each scanned file
    has_code: bool = True  # False where nothing but manuals was scanned
    suppressed: int = 0
    baselined: int = 0
    rules: dict[str, Rule] = {}
    gpus: dict[str, Gpu] = {}
    architectures: dict[str, Architecture] = {}
    alone: dict[str, "Audit"] = {}  # the scan for each GPU that `Settings.compare` asks for, by its key
    invocation: Invocation = Invocation()

    @property
    def verdict(self) -> Verdict:
        """A baseline decides what fails, not whether the code runs, so its findings count."""
        return verdict_of(self._standing)

    @property
    def unread(self) -> list[Skipped]:
        """What was not analysed and could have changed the verdict."""
        return [each for each in self.skipped if each.unread]

    @property
    def complete(self) -> bool:
        return self.has_code and not self.unread

    @property
    def outcome(self) -> Outcome:
        """The verdict, but for a "ready" that only means that nothing was found in what was read."""
        return self._outcome(self.verdict)

    @property
    def outcome_after_port(self) -> Outcome:
        return self._outcome(verdict_of(each for each in self._standing if each.fix == "manual"))

    def _outcome(self, verdict: Verdict) -> Outcome:
        return "unknown" if verdict == "ready" and not self.complete else verdict

    @property
    def verdict_with_opt_in(self) -> Verdict:
        return verdict_of(self._standing, opt_in=True)

    @property
    def path_is_complete(self) -> bool:
        """False where a blocker or hazard counts only because the search for the default path met a limit."""
        return not any(each.unplaced for each in self._standing)

    @property
    def opt_in(self) -> dict[str, list[Finding]]:
        """The findings off the default path, by feature: the worst first, and packages before folders."""
        features: dict[str, list[Finding]] = {}
        aside = [each for each in self._standing if each.opt_in]
        for each in sorted(aside, key=lambda each: (-RANK[each.severity], not each.library)):
            if each.opt_in:
                features.setdefault(each.opt_in.feature, []).append(each)
        return features

    @property
    def blockers(self) -> list[Finding]:
        """Those that decide the verdict."""
        return [each for each in self._standing if each.severity == "blocker" and not (each.vendored or each.opt_in)]

    @property
    def accepted(self) -> list[Finding]:
        """Those of the baseline that hold for a target."""
        return [each for each in self.known if any(each.holds_for(gpu.gfx) for gpu in self.targets.values())]

    @property
    def _standing(self) -> tuple[Finding, ...]:
        return (*self.findings, *self.accepted) if self.known else self.findings

    @property
    def slow(self) -> list[Finding]:
        """The places to rewrite for speed."""
        return [each for each in self.findings if self.rules[each.rule].slow and not each.vendored]

    @property
    def crashed(self) -> bool:
        return any(skipped.crashed for skipped in self.skipped)


def verdict_of(findings: Iterable[Finding], *, opt_in: bool = False) -> Verdict:
    """The worst finding decides. Vendored code and what is opt-in are reported apart, and do not."""
    severities = {each.severity for each in findings if not each.vendored and (opt_in or not each.opt_in)}
    return _VERDICTS[max((RANK[severity] for severity in severities), default=0)]
