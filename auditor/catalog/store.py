"""The catalog, and the cache that spares each start from parsing YAML."""

import contextlib
import datetime
import os
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.util import source_hash
from pathlib import Path
from types import GenericAlias
from typing import Any

import msgspec

from auditor import locations
from auditor.catalog.table import Entry, Table
from auditor.errors import AuditError
from auditor.version import __version__

_KEPT_CACHES = 8
_SEAL = 4  # bytes


class Compiled(msgspec.Struct):
    """Validated tables as MessagePack, each decoded only when it is first asked for."""

    date: datetime.date
    tables: dict[str, memoryview]


class Catalog:
    def __init__(self, layers: Sequence[Compiled]) -> None:
        self._layers = layers
        self._tables: dict[str, dict[str, Any]] = {}
        self.date = layers[0].date

    def __getitem__(self, table: Table[Entry]) -> dict[str, Entry]:
        entries = self._tables.get(table.key)
        if entries is None:
            entries = self._tables[table.key] = {}
            for layer in self._layers:
                if packed := layer.tables.get(table.key):
                    entries |= msgspec.msgpack.decode(packed, type=GenericAlias(dict, (str, table.entry)))
        return entries


def load_catalog(extra: Sequence[Path] = ()) -> Catalog:
    """Our rules, then each extra folder; a later entry replaces an earlier one of the same key."""
    if not extra:
        return _builtin()
    from auditor.catalog.loader import compile_rules, refuse_unknown_rules

    catalog = Catalog([_compiled_builtin(), *(compile_rules(_rule_files(folder)) for folder in extra)])
    refuse_unknown_rules(catalog, [file for folder in extra for file in _rule_files(folder)])
    return catalog


@cache
def _builtin() -> Catalog:
    return Catalog([_compiled_builtin()])


@cache
def _compiled_builtin() -> Compiled:
    files = _rule_files(locations.RULES)
    # The hash of Python's own cache: hashlib would load OpenSSL.
    digest = source_hash(b"".join([__version__.encode(), *(source_hash(file.read_bytes()) for file in files)]))
    cached = locations.cache_folder() / "rules" / f"{digest.hex()}.msgpack"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        data = memoryview(cached.read_bytes())
        if data[:_SEAL] == _seal(data[_SEAL:]):  # the tables are decoded too late to be rebuilt then
            return msgspec.msgpack.decode(data[_SEAL:], type=Compiled)

    from auditor.catalog.loader import compile_rules
    from auditor.files import write_atomically

    compiled = compile_rules(files)
    with contextlib.suppress(OSError, AuditError):  # without a writable cache we are only slower
        packed = msgspec.msgpack.encode(compiled)
        write_atomically(cached, _seal(packed) + packed)
        for stale in sorted(cached.parent.glob("*.msgpack"), key=os.path.getmtime)[:-_KEPT_CACHES]:
            stale.unlink()
    return compiled


def _seal(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_SEAL, "big")


def _rule_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise AuditError(f"{folder}: no such folder of rules")
    found = ((Path(parent), name) for parent, _, names in os.walk(folder) for name in names)
    files = sorted(parent / name for parent, name in found if name.lower().endswith((".yaml", ".yml")))
    if not files:
        raise AuditError(f"{folder}: holds no .yaml file of rules")
    return files
