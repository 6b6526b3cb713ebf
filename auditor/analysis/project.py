"""What the checks of all files share: the tree, the rules and the user's choices."""

import os
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from auditor.analysis.aim import Aim, Answers
from auditor.catalog import load_catalog
from auditor.catalog.tables.facts import NAME_FAMILIES, NAME_PATTERNS, NUMBERS
from auditor.catalog.tables.hardware import RELEASES, judged_architectures, select_release, select_targets
from auditor.catalog.tables.rules import RULES
from auditor.errors import AuditError, did_you_mean
from auditor.model import Architecture, Gpu, Style, version_key
from auditor.model.layout import NAMES_HEADER, SUPPORT_FOLDER
from auditor.settings import Settings
from auditor.sources import Tree
from auditor.sources.patterns import Patterns
from auditor.sources.walk import repository_root

Fact = TypeVar("Fact")


class Project:
    """Each worker has its own. A file's findings must not depend on which other files were checked before it."""

    def __init__(self, root: Path, settings: Settings, named: Sequence[str] = ()) -> None:
        self.settings = settings
        self.catalog = load_catalog(settings.rules)
        self.rules = self.catalog[RULES]
        self.aim = Aim(select_targets(self.catalog, settings.targets))
        self.archs = judged_architectures(self.catalog, self.aim.gpus.values())
        self.rocm = select_release(self.catalog, settings.rocm)
        for rule in (*settings.ignore, *settings.severities):
            if rule not in self.rules:
                raise AuditError(f"unknown rule {rule!r}.{did_you_mean(rule, self.rules)}")
        self.tree = _tree(root, settings, named)
        self.tree.adopted = lambda: self.fact(_adopted)
        self._facts: dict[Callable[[Project], Any], tuple[Any, Answers]] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._rule_archs: dict[str, tuple[str, ...]] = {}

    def fact(self, compute: Callable[["Project"], Fact]) -> Fact:
        """`compute(self)`, computed once: for indexes over the rules and look-ups across files."""
        if (known := self._facts.get(compute)) is None:
            with self.aim.noting() as answers:
                known = self._facts[compute] = compute(self), answers
        result: Fact
        result, answers = known
        if answers:
            self.aim.answers |= answers
        return result

    def aim_at(self, target: str) -> None:
        """Goes on as a scan for that GPU alone."""
        self.settings = replace(self.settings, targets=(target,))
        self.aim.point_at(select_targets(self.catalog, [target]))
        self._facts = {compute: fact for compute, fact in self._facts.items() if self.aim.still_gives(fact[1])}

    def names(self, label: str) -> list[str]:
        return self.catalog[NAME_FAMILIES][label].names

    def pattern(self, label: str) -> re.Pattern[str]:
        if label not in self._patterns:
            self._patterns[label] = re.compile(self.catalog[NAME_PATTERNS][label].pattern)
        return self._patterns[label]

    def numbers(self, label: str) -> list[int]:
        return self.catalog[NUMBERS][label].numbers

    def rocm_before(self, release: str | None) -> bool:
        return release is not None and version_key(self.rocm) < version_key(release)

    @cached_property
    def hip_version(self) -> int:
        """HIP_VERSION in the chosen release, at patch level 0."""
        major, minor = version_key(self.catalog[RELEASES][self.rocm].hip or self.rocm)[:2]
        return major * 10**7 + minor * 10**5

    @cached_property
    def any_arch(self) -> Architecture:
        """For working out something that does not depend on the GPU."""
        return next(iter(self.archs.values()))

    @property
    def targets(self) -> dict[str, Gpu]:
        self.aim.ask("gpus")
        return self.aim.gpus

    @property
    def target_archs(self) -> tuple[str, ...]:
        self.aim.ask("archs")
        return self.aim.archs

    def aims_at(self, archs: tuple[str, ...] | None) -> bool:
        """Whether a target has one of these architectures; None stands for all. It asks less than `target_archs`."""
        return archs is None or bool(self.aim.ask(archs))

    @cached_property
    def names_header(self) -> str | None:
        """The dual style's generated header, which may lie above the scanned folder."""
        root = self.tree.root
        top = repository_root(root) or Path(root.anchor)
        for folder in (root, *root.parents):
            if folder.is_relative_to(top) and (header := folder / SUPPORT_FOLDER / NAMES_HEADER).is_file():
                return Path(os.path.relpath(header, root)).as_posix()
        return None

    @cached_property
    def style(self) -> Style:
        return self.settings.style or ("dual" if self.names_header else "rename")

    def archs_of(self, rule_id: str) -> tuple[str, ...]:
        """The architectures on which a rule holds with the chosen release; none where it is switched off."""
        if rule_id not in self._rule_archs:
            rule = self.rules[rule_id]
            outdated = rule.before_rocm is not None and not self.rocm_before(rule.before_rocm)
            off = rule_id in self.settings.ignore or outdated or self.rocm_before(rule.from_rocm)
            self._rule_archs[rule_id] = tuple(
                gfx for gfx, arch in self.archs.items() if not off and rule.holds_on(arch)
            )
        return self._rule_archs[rule_id]


def _adopted(project: Project) -> frozenset[str]:
    from auditor.analysis.adopted import adopted_files  # which only a tree with other people's code needs

    return adopted_files(project)


def _tree(root: Path, settings: Settings, named: Sequence[str]) -> Tree:
    top = settings.project_root or root
    base = f"{root.relative_to(top).as_posix()}/" if top != root and root.is_relative_to(top) else ""
    within = f"{top.relative_to(root).as_posix()}/" if top != root and top.is_relative_to(root) else ""
    excludes = [Patterns(settings.exclude), Patterns(settings.project_exclude, base=base, within=within)]
    return Tree(root, excludes, [Patterns(settings.vendored, base=base, within=within)], named)
