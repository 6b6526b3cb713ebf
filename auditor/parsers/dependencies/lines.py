"""pip's requirements format, whether a whole file or a value in another."""

from auditor.parsers.dependencies.requirement import Dependencies, Origin, pip_requirement, rivalled
from auditor.regexes import lazy_regex

_LINE = lazy_regex(r"[^\s](?:[^\n\\]+|\\\n?)*")
_TRAILER = lazy_regex(r"\s(?:#|--(?:hash|config-settings|global-option|install-option|no-))")
_ORIGIN = lazy_regex(r"(?<!\S)(--(?:extra-)?index-url|--find-links|-[if])[= \t]*(\S+)")
_INCLUDE = lazy_regex(r"""(?:-[rc]|--requirement|--constraint)[= \t]*["']?([^\s"']+)""")
_INVISIBLE = lazy_regex("[\ufeff\u200b]")  # where files were joined, or a page was copied
# An option, a folder, a variable, a template, or what only conda writes.
_UNNAMED = lazy_regex(r"[-_@]|[^\s=<>]*(?:[./$]|::)|.*\{[{%]")
_EDITABLE = lazy_regex(r"(?:-e|--editable)[= \t]+")


def read_lines(text: str, offset: int, into: Dependencies, *, optional: bool = False) -> Dependencies:
    """`text` starts at `offset`."""
    text = text if text.isascii() else _INVISIBLE.sub("\n", text)
    origins: list[tuple[str, Origin]] = []
    for match in _LINE.finditer(text):
        line, start = match[0].replace("\\\n", "  "), offset + match.start()
        if line.startswith("#"):
            continue
        if trailer := _TRAILER.search(line):
            line = line[: trailer.start()]
        if included := _INCLUDE.match(line):
            into.includes.append(included[1])
        if editable := _EDITABLE.match(line):
            line, start = line[editable.end() :], start + editable.end()
        options = list(_ORIGIN.finditer(line))
        origins += [
            (each[1], Origin(start + each.start(2), start + each.end(2), each[2], False, optional)) for each in options
        ]
        line = line[: options[0].start() if options else None].rstrip()
        into.add(requirement := pip_requirement(line, start, start + len(line), optional=optional))
        if line and not (requirement or editable or _UNNAMED.match(line)):
            into.unparsed.append((start, start + len(line)))
    into.origins += rivalled(origins)
    return into
