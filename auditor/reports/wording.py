"""Phrases and groupings that every format shares."""

import re
from collections.abc import Iterable, Sequence

from auditor.model import Audit, Finding, Unjudged
from auditor.regexes import lazy_regex

_UNPRINTABLE = lazy_regex("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spells out control characters, so that a user's text cannot steer a terminal or reorder a line."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: " " if match[0] == "\t" else ascii(match[0])[1:-1], text)


def for_a_log(text: str) -> str:
    """One line that a CI runner takes for no command, given that it is not the line's start. `##[` is one anywhere."""
    return printable(text).replace("##[", "## [")


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def split_code(text: str) -> list[tuple[str, bool]]:
    """The parts of a rule's prose, each with whether it stood between backticks."""
    return [(part, bool(index % 2)) for index, part in enumerate(re.split(r"`([^`\n]{1,200})`", text))]


def is_web_address(url: str) -> bool:
    return bool(re.fullmatch(r"https?://[^\s<>]+", url))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], most: int = 0) -> str:
    """ "a, b and c"; past `most` of them, "a, b and 3 more"."""
    items = list(words)
    if most and len(items) > most:
        items[most:] = [f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def destination(audit: Audit) -> str:
    return f"{listed(gpu.name for gpu in audit.targets.values())} with ROCm {audit.rocm}"


def verdict_sentence(audit: Audit) -> str:
    return " ".join(filter(None, headline(audit)))


def headline(audit: Audit) -> tuple[str, str]:
    """The verdict, and what it takes for granted."""
    first = audit.stack and audit.stack.install_first
    without = listed((clipped(name, 60) for name in audit.opt_in if name != "tests"), 4)
    sentence = ""
    if without and audit.verdict != "blocked":
        sentence += f" That is for the default path, without {without}."
    elif audit.verdict != audit.verdict_with_opt_in:
        sentence += " That is without its tests."
    if not audit.path_is_complete:
        sentence += " The default path could not be worked out in full, so some of this may be opt-in."
    sentence += " Install PyTorch for ROCm first: a plain install brings CUDA's." if first else ""
    return _verdict(audit), sentence.strip()


def _verdict(audit: Audit) -> str:
    if unfit := [each for each in audit.findings if each.severity == "blocker" and audit.rules[each.rule].of_target]:
        return f"Blocked on {destination(audit)}: {unfit[0].message}"
    if (verdict := audit.outcome) == "unknown":
        cause = _unread_clause(audit) if audit.unread else "no code of a kind that hipaudit reads was found"
        return f"Not known for {destination(audit)}: {cause}."
    if verdict == "needs-changes" and audit.unread:
        return f"Needs known changes for {destination(audit)}, and perhaps more: {_unread_clause(audit)}."
    if verdict == "ready" and audit.unjudged:
        number = counted(len(audit.unjudged), "dependency", "dependencies")
        return f"Ready for {destination(audit)} as far as is known: {number} not judged."
    if verdict == "ready" and audit.opt_in:
        return f"Ready for {destination(audit)}."
    if verdict == "blocked" != audit.outcome_after_port:
        return f"Blocked on {destination(audit)} today, but hipaudit port fixes every blocker."
    if verdict == "needs-review" != audit.outcome_after_port:
        return f"Needs review for {destination(audit)} today, but hipaudit port fixes every hazard."
    return {
        "ready": "Ready for {}: nothing was found that needs a change.",
        "needs-changes": "Needs known changes for {}; nothing blocks it.",
        "needs-review": "Needs review for {}: once it builds, parts of it may misbehave.",
        "blocked": "Blocked on {}: parts of it must be rewritten or replaced.",
    }[verdict].format(destination(audit))


def _unread_clause(audit: Audit) -> str:
    paths = dict.fromkeys(clipped(each.path, 60) for each in audit.unread)
    return f"{listed(paths, 3)} {'was' if len(paths) == 1 else 'were'} not analysed"


def unjudged_sentence(places: Sequence[Unjudged], most: int = 0) -> str:
    names = listed((clipped(each.name, 100) for each in places), most)
    return f"Nothing is known of {counted(len(places), 'dependency', 'dependencies')}, which may need CUDA: {names}."


def feature_summary(findings: Sequence[Finding]) -> str:
    """What stands in the way of one opt-in feature, and why it is opt-in."""
    first = findings[0]
    others = sum(each.places for each in findings) - 1
    more = f" and {counted(others, 'more place')}" * bool(others)
    reason = f" Opt-in: {first.opt_in.reason}." if first.opt_in else ""
    return f"{first.severity} at {first.span.path}:{first.span.line}{more}. {first.message}{reason}"
