"""Comments that keep a finding alive where the ported code alone would look as if it were written for HIP."""

from auditor.engine.context import SUPPRESSION_WORD
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range

DELETE_IT = "Then delete the comment that `port` left here."


def comment(topic: str) -> str:
    return f"/* hipaudit: review, {topic} */"


def has_reminders(cpp: CppContext) -> bool:
    return cpp.source.holds(SUPPRESSION_WORD)  # which every file is searched for anyway


def reminders(cpp: CppContext, topic: str) -> list[Range]:
    text, found, at = comment(topic), [], -1
    while has_reminders(cpp) and (at := cpp.file.text.find(text, at + 1)) >= 0:
        found.append(Range(at, at + len(text)))
    return found


def is_marked(cpp: CppContext, end: int, topic: str) -> bool:
    return cpp.file.text.startswith(f" {comment(topic)}", end)


def leave_reminder(cpp: CppContext, at: int, topic: str, *, on_its_own_line: bool = False) -> None:
    """Where CUDA's names stay, so does the finding."""
    if cpp.naming == "rename":
        edit = Edit(at, at, f"{comment(topic)}\n" if on_its_own_line else f" {comment(topic)}")
        cpp.report("review-comment", at, at, "`port` marks this place with a comment, for review.", edits=[edit])
