"""Reads rule files and checks each entry against its table's type."""

import datetime
import importlib
import pkgutil
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml

from auditor.catalog import tables
from auditor.catalog.store import Catalog, Compiled
from auditor.catalog.table import Table
from auditor.catalog.tables.api import ApiName, Header
from auditor.catalog.tables.python import PYTHON_USES
from auditor.catalog.tables.rules import RULES
from auditor.encoding import read_text
from auditor.errors import AuditError, Unreadable, did_you_mean
from auditor.model.rule import Version
from auditor.yamlsafe import compose


def compile_rules(files: Sequence[Path]) -> Compiled:
    known = {table.key: table for table in _declared_tables()}
    merged: dict[str, dict[str, Any]] = {}
    origins: dict[tuple[str, str], Path] = {}
    newest = datetime.date.min
    for file in files:
        for key, entries in _read(file).items():
            if key not in known:
                hint = did_you_mean(str(key), known) or f" The tables are {', '.join(sorted(known))}."
                raise AuditError(f"{file}: {key}: unknown table.{hint}")
            if not isinstance(entries, dict):
                raise AuditError(f"{file}: {key}: expected a mapping from names to entries")
            for name, raw in entries.items():
                if not isinstance(name, str):
                    raise AuditError(f"{file}: {key}: the key {name!r} is not text; put it in quotes")
                if (first := origins.setdefault((key, name), file)) != file:
                    raise AuditError(f"{file}: {key}.{name}: already defined in {first}")
                entry = merged.setdefault(key, {})[name] = _convert(raw, known[key], f"{file}: {key}.{name}")
                newest = max([newest, *(source.checked for source in getattr(entry, "sources", ()))])
    return Compiled(newest, {key: memoryview(msgspec.msgpack.encode(entries)) for key, entries in merged.items()})


def refuse_unknown_rules(catalog: Catalog, files: Sequence[Path]) -> None:
    """An entry may cite a rule of any folder, so this waits until all are read."""
    for name, use in catalog[PYTHON_USES].items():
        if use.rule not in catalog[RULES]:
            file = next(file for file in reversed(files) if name in _read(file).get(PYTHON_USES.key, ()))
            hint = did_you_mean(use.rule, catalog[RULES])
            raise AuditError(f"{file}: {PYTHON_USES.key}.{name}.rule: unknown rule {use.rule!r}.{hint}")


def _declared_tables() -> Iterator[Table[Any]]:
    for module in pkgutil.iter_modules(tables.__path__, f"{tables.__name__}."):
        yield from (value for value in vars(importlib.import_module(module.name)).values() if isinstance(value, Table))


def _read(file: Path) -> dict[Any, Any]:
    try:
        documents = compose(read_text(file), unique_keys=True)
        if len(documents) > 1:
            raise Unreadable("holds several YAML documents; a rule file is one")
        data = yaml.constructor.SafeConstructor().construct_document(documents[0]) if documents else None
    except (Unreadable, yaml.YAMLError, ValueError) as error:
        raise AuditError(f"{file}: {error}") from None
    if not isinstance(data, dict | None):
        raise AuditError(f"{file}: expected a mapping of tables, such as `packages:`")
    return data or {}


def _usable(entry: Any, place: str) -> Any:
    for field in ("pattern", "value_pattern", "comment"):
        try:
            re.compile(getattr(entry, field, ""))
        except re.error as error:
            raise AuditError(f"{place}.{field}: no regular expression: {error}") from None
    for field in ("since", "removed") if isinstance(entry, ApiName) else ():
        try:
            msgspec.convert(getattr(entry, field), Version | None)
        except msgspec.ValidationError as error:
            raise AuditError(f"{place}.{field}: {error}.") from None
    if isinstance(entry, ApiName | Header) and entry.status == "mapped" and not entry.hip:
        return msgspec.structs.replace(entry, status="unknown")  # a rename to nothing would delete the name
    return entry


def _convert(raw: object, table: Table[Any], place: str) -> Any:
    try:
        return _usable(msgspec.convert(raw, table.entry), place)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        unknown = cause.partition("unknown field `")[2].rstrip("`") if not path else ""
        hint = did_you_mean(unknown, getattr(table.entry, "__struct_fields__", ())) if unknown else ""
        if cause.startswith("Expected `str") and cause.endswith(("`float`", "`int`")):
            hint = " Put it in quotes."
        raise AuditError(f"{place}{path.rstrip('`')}: {cause}.{hint}") from None
