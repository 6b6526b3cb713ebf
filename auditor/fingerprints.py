"""Names for findings that survive moved lines, new indentation, reworded messages and a change of target."""

from collections.abc import Iterator

from auditor.model import Audit, Finding


def digest(*parts: object) -> str:
    import hashlib  # which loads OpenSSL

    text = "\0".join(map(str, parts))
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:16]


def marks(audit: Audit) -> Iterator[tuple[Finding, str]]:
    """Every finding, on any GPU, with what tells it from the others in its file.

    Equal lines are numbered from the top. Findings that differ only in their GPUs share a mark.
    """
    places: dict[tuple[object, ...], dict[tuple[int, int], int]] = {}
    for finding in sorted((*audit.findings, *audit.elsewhere, *audit.known), key=_position):
        # What is reported once stands at its first use, and that changes with every use added above it.
        code = "" if audit.rules[finding.rule].once else _code(finding)
        # Notes are numbered apart, or a new guarded copy of a line would renumber the unguarded one.
        identity = finding.rule, finding.subject, code, finding.severity == "note"
        seen = places.setdefault((finding.span.path, *identity), {})
        yield finding, digest(*identity, seen.setdefault(_position(finding), len(seen)))


def _position(finding: Finding) -> tuple[int, int]:
    return finding.span.line, finding.span.column


def _code(finding: Finding) -> str:
    return "".join(finding.source_line.split())
