"""A project's `hipaudit.toml`, or the `[tool.hipaudit]` of its `pyproject.toml`."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from auditor.catalog import load_catalog
from auditor.catalog.tables.hardware import select_release, select_targets
from auditor.catalog.tables.rules import RULES
from auditor.encoding import read_text
from auditor.errors import AuditError, Unreadable, did_you_mean
from auditor.model import Severity, Style
from auditor.regexes import lazy_regex
from auditor.scanner import locate
from auditor.settings import Settings
from auditor.sources.walk import repository_root

FailOn = Literal["blocker", "hazard", "change", "never"]

_OWN_FILE, _SHARED_FILE = "hipaudit.toml", "pyproject.toml"
_OUR_TABLE = lazy_regex(r"""tool["' ]{0,3}\.["' ]{0,3}hipaudit""")
_EXPECTED = {
    "rocm": 'a release, such as "7.2"',
    "style": '"rename" or "dual"',
    "severities": 'a table from rule ids to "blocker", "hazard", "change" or "note"',
    "baseline": "a path",
    "emulate-tensor-cores": "true or false",
    "fail-on": '"blocker", "hazard", "change" or "never"',
}


class Keys(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """What the file may hold. No key names a program to run or a place for output."""

    targets: tuple[str, ...] = ()
    rocm: str | None = None
    style: Style | None = None
    exclude: tuple[str, ...] = ()
    vendored: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    severities: dict[str, Severity] = {}
    rules: tuple[str, ...] = ()
    guard_macros: tuple[str, ...] = ()
    baseline: str | None = None
    fail_on: FailOn = "hazard"
    emulate_tensor_cores: bool = False


class Configuration(msgspec.Struct, frozen=True):
    file: Path | None = None  # absolute; None where the project has none
    keys: Keys = Keys()

    @property
    def baseline(self) -> Path | None:
        return self.file.parent / self.keys.baseline if self.file and self.keys.baseline else None

    def settings(self, **flags: Any) -> Settings:
        """`flags` are fields of `Settings`, None or empty if not given. They win; `rules` and `exclude` add."""
        given = {name: value for name, value in flags.items() if value}
        if self.file is None:
            return Settings(**given)
        keys, folder = self.keys, self.file.parent
        configured: dict[str, Any] = {
            "targets": keys.targets,
            "rocm": keys.rocm,
            "style": keys.style,
            "project_root": folder,
            "project_exclude": keys.exclude,
            "vendored": keys.vendored,
            "ignore": keys.ignore,
            "severities": keys.severities,
            "guard_macros": keys.guard_macros,
            "emulate_tensor_cores": keys.emulate_tensor_cores,
        }
        rules = (*(folder / name for name in keys.rules), *given.get("rules", ()))
        self._check_names(rules)
        given["rules"] = rules
        return Settings(**configured | given)

    def _check_names(self, rules: Sequence[Path]) -> None:
        """The scan would object too, but could not say which file is at fault."""
        keys, catalog = self.keys, load_catalog(rules)
        try:
            select_targets(catalog, keys.targets)
            select_release(catalog, keys.rocm)
            for rule in (*keys.ignore, *keys.severities):
                if rule not in catalog[RULES]:
                    raise AuditError(f"unknown rule {rule!r}.{did_you_mean(rule, catalog[RULES])}")
        except AuditError as error:
            raise AuditError(f"{self.file}: {error}") from None


def find_configuration(paths: Sequence[Path]) -> Configuration:
    """The nearest one. Files named from the top of a repository get the one that a scan of all of it gets."""
    for folder in _folders_to_search(paths):
        for file in (folder / _OWN_FILE, folder / _SHARED_FILE):
            if os.path.lexists(file) and (table := _table_in(file)) is not None:
                configuration = _validated(file, table)
                _require_rules_within(file, configuration.keys.rules, repository_root(folder) or folder)
                return configuration
    return Configuration()


def read_configuration(file: Path) -> Configuration:
    """A file that the user named."""
    read_text(file)
    if (table := _table_in(file)) is None:
        raise AuditError(f"{file}: has no readable [tool.hipaudit] table")
    return _validated(file.parent.resolve() / file.name, table)


def _folders_to_search(paths: Sequence[Path]) -> Iterator[Path]:
    root, chosen = locate(paths)
    places = [root / path for path in chosen]
    common = Path(os.path.commonpath([place if os.path.isdir(place) else place.parent for place in places]))
    if top := repository_root(common):
        start = root if root.is_relative_to(top) else top
    else:
        start, top = common, Path.cwd() if common.is_relative_to(Path.cwd()) else common
    return (folder for folder in (start, *start.parents) if folder.is_relative_to(top))


def _table_in(file: Path) -> object:
    """None for a pyproject.toml that has nothing for us, even a broken one: that is for the scan to report."""
    if file.name != _SHARED_FILE:
        return _parse(file, read_text(file))
    text = ""
    try:
        text = read_text(file)
        tools = _parse(file, text).get("tool") if "hipaudit" in text else None
    except AuditError:
        if _OUR_TABLE.search(text):
            raise
        return None
    return tools.get("hipaudit") if isinstance(tools, dict) else None


def _parse(file: Path, text: str) -> dict[str, Any]:
    from auditor.tomlsafe import load

    try:
        return load(text)
    except Unreadable as error:
        raise AuditError(f"{file}: {error}") from None


def _validated(file: Path, table: object) -> Configuration:
    known = Keys.__struct_encode_fields__
    if not isinstance(table, dict):
        raise AuditError(f"{file}: tool.hipaudit must be a table")
    for key, value in table.items():
        if key not in known:
            hint = did_you_mean(key, known) or f" The keys are {', '.join(known)}."
            hint = f" Only {_SHARED_FILE} has the keys under [tool.hipaudit]." if key == "tool" else hint
            raise AuditError(f"{file}: unknown key {key!r}.{hint}")
        try:
            msgspec.convert({key: value}, Keys)
        except msgspec.ValidationError:
            raise AuditError(f"{file}: {key} must be {_EXPECTED.get(key, 'a list of strings')}") from None
    keys = msgspec.convert(table, Keys)
    if any("\0" in path for path in (*keys.rules, keys.baseline or "")):
        raise AuditError(f"{file}: a path holds a NUL character")
    if odd := [macro for macro in keys.guard_macros if not macro.isidentifier()]:
        raise AuditError(f"{file}: guard-macros: {odd[0]!r} is not the name of a macro")
    return Configuration(file, keys)


def _require_rules_within(file: Path, folders: Sequence[str], top: Path) -> None:
    """A repository must not send us through the rest of the disk."""
    for name in folders:
        if not Path(os.path.realpath(file.parent / name)).is_relative_to(top):
            raise AuditError(f"{file}: rules: {name} lies outside the project; pass such a folder with --rules")
