"""YAML, also with Helm's or Jinja's templates in it, and INI."""

import re

from auditor.parsers.config.node import NO_KEY, Node
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_TEMPLATE = lazy_regex(r"(?<!\$)\{\{(?:[^{}\n]|\}(?!\})){0,300}\}\}|\{%[^%\n]{0,300}%\}")
_TEMPLATE_LINE = lazy_regex(r"^[ \t]*\$[_$ \t]*$", re.M)
_YAML_LINE = lazy_regex(r"^( *)(- +)?(?:[\"']?([\w./-]+)[\"']?:(?: +|$))?(.*)", re.M)
_INI_LINE = lazy_regex(r"^(?:\[([^\]\n]+)\]|([^\s#;=:][^=:\n]*)[=:](.*(?:\n(?:[ \t#;].*|$))*))", re.M)


def parse_yaml(text: str) -> Node:
    """The root's items are the documents. A template reads as a variable: "$___"."""
    import yaml

    if "{{" in text or "{%" in text:
        text = _TEMPLATE.sub(lambda match: "$".ljust(len(match[0]), "_"), text)
        text = _TEMPLATE_LINE.sub(lambda match: " " * len(match[0]), text)
    root = Node()
    opened = [(root, False)]
    key: Word | None = None
    try:
        for event in yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            node, is_mapping = opened[-1]
            if isinstance(event, yaml.CollectionEndEvent):
                opened.pop()
                key = None
            elif isinstance(event, yaml.CollectionStartEvent):
                opened.append((node.add(key or NO_KEY), isinstance(event, yaml.MappingStartEvent)))
                key = None
            elif isinstance(event, yaml.NodeEvent):
                start, end = event.start_mark.index, event.end_mark.index  # type: ignore[union-attr]
                word = _scalar(text, start, end, event.style or "") if isinstance(event, yaml.ScalarEvent) else NO_KEY
                if is_mapping and key is None:
                    key = word
                else:
                    node.add(key or NO_KEY, word)
                    key = None
    except (yaml.YAMLError, UnicodeError):
        return _by_indentation(text)
    return root


def _scalar(text: str, start: int, end: int, style: str) -> Word:
    if style in ("|", ">"):
        start = (text.find("\n", start, end) + 1) or end
    elif style:
        start, end = text.index(style, start) + 1, end - 1
    elif text.startswith(("&", "!"), start, end):  # an anchor or a tag
        start = (text.find(" ", start, end) + 1) or end
    raw = text[start:end]
    return Word(raw if style == "|" else raw.replace("\\\n", "  ").replace("\n", " "), start, end)


def _by_indentation(text: str) -> Node:
    """For text that is not YAML: each line's key and value, nested by indentation."""
    root = Node()
    opened = [(-1, root.add())]
    for match in _YAML_LINE.finditer(text):
        indent, dash, name, rest = match.groups("")
        rest = rest.partition(" #")[0].rstrip()
        if rest.startswith("#") or not (name or rest):
            rest = ""
            if not name:
                continue
        level = 2 * len(indent) + bool(dash)  # a list may stand at its key's own indentation
        while opened[-1][0] >= level:
            opened.pop()
        if dash and name:
            opened.append((level, opened[-1][1].add()))
            level = 2 * (len(indent) + len(dash))
        start = match.start(4) + rest.startswith(("'", '"'))
        rest = rest.strip("'\"") if start > match.start(4) else rest
        value = Word(rest, start, start + len(rest)) if rest.strip("|>-+") else None
        child = opened[-1][1].add(Word(name, *match.span(3)) if name else NO_KEY, value)
        if name:
            opened.append((level, child))
    return root


def parse_ini(text: str) -> Node:
    root = section = Node()
    for match in _INI_LINE.finditer(text):
        if match[1]:
            section = root.add(Word(match[1], *match.span(1)))
        else:
            name = match[2].rstrip()
            section.add(Word(name, match.start(2), match.start(2) + len(name)), Word(match[3], *match.span(3)))
    return root
