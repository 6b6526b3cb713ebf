"""YAML, JSON, TOML and INI as one kind of tree, in which every key and value keeps its place."""

from functools import lru_cache

from auditor.parsers.config.bracketed import parse_json, parse_toml
from auditor.parsers.config.indented import parse_ini, parse_yaml
from auditor.parsers.config.node import Node
from auditor.sources import Source

__all__ = ["Node", "parse_config"]

_PARSERS = {"yaml": parse_yaml, "toml": parse_toml, "ini": parse_ini}
_SHORT = 4096


def parse_config(source: Source) -> Node:
    """A broken or templated file gives what can be read of it."""
    return (_parse_repeated if len(source.text) < _SHORT else _parse)(source.kind, source.text)


def _parse(kind: str, text: str) -> Node:
    return _PARSERS.get(kind, parse_json)(text)


# An editor's settings are often copied into each folder. Nothing changes a tree once it is read.
_parse_repeated = lru_cache(maxsize=8)(_parse)
