"""Whether the strict parser of its format takes a list of dependencies. Our own readers take anything."""

import configparser
import re

from auditor import tomlsafe
from auditor.errors import Unreadable
from auditor.regexes import lazy_regex
from auditor.sources import Source

_TEMPLATE = lazy_regex(r"\{\{|\{%")
_CONDA_LIST = lazy_regex(r"^(?:dependencies|requirements):", re.M)
_TOML_1_1 = lazy_regex(r"\{[ \t]*(?:#.*)?\n|,\s*\}")  # uv reads it; Python does not yet


def syntax_fault(source: Source) -> tuple[int, str] | None:
    """The line, and words that follow "is". For YAML, TOML and INI."""
    text = source.text
    if _TEMPLATE.search(text):
        return None
    try:
        if source.kind == "yaml" and _CONDA_LIST.search(text):
            from auditor.yamlsafe import compose

            compose(text)
        elif source.name.lower() in ("pyproject.toml", "pipfile", "pixi.toml") and not _TOML_1_1.search(text):
            tomlsafe.load(text)
        elif source.kind == "ini":
            configparser.RawConfigParser(strict=False).read_string(text)
    except (Unreadable, configparser.Error) as error:
        number = re.search(r"\bline:? +(\d+)", str(error))
        line = min(int(number[1]), source.line_of(len(text.rstrip()))) if number else 1
        return line, str(error) if isinstance(error, Unreadable) else "not valid INI"
    return None
