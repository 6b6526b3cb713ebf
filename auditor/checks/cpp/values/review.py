"""Reports a reliance on what one of CUDA's names stands for, and keeps it reported once the name is gone."""

from typing import Literal

from auditor.catalog.tables.values import CONSTANTS, ENUMERATIONS, HANDLES, LAYOUTS, MACRO_NAMES
from auditor.engine.cpp import CppContext, cpp_check
from auditor.regexes import lazy_regex
from auditor.rewrite.reminders import DELETE_IT, has_reminders, is_marked, leave_reminder

Topic = Literal["number", "order", "size", "type", "definition", "spelling", "text"]

_RULES: dict[str, str] = {
    "number": "api-number-differs",
    "order": "api-layout-differs",
    "size": "api-layout-differs",
    "type": "api-handle-differs",
    "definition": "api-macro-test",
    "spelling": "api-name-as-text",
    "text": "api-error-text",
}
_REMINDER = lazy_regex(rf"/\* hipaudit: review, ({'|'.join(_RULES)}) of (\w+) \*/")


def report_reliance(cpp: CppContext, topic: Topic, name: str, start: int, end: int) -> None:
    seen, line = cpp.fact(_reported), cpp.file.text.rfind("\n", 0, start)
    if (topic, line) not in seen and not is_marked(cpp, end, f"{topic} of {name}"):
        seen.add((topic, line))
        cpp.report(_RULES[topic], start, end, _message(cpp, topic, name), subject=name)
        leave_reminder(cpp, end, f"{topic} of {name}")


@cpp_check()
def check_reliance_reminders(cpp: CppContext) -> None:
    for match in _REMINDER.finditer(cpp.file.text) if has_reminders(cpp) else ():
        rule = _RULES[match[1]]
        advice = f"{cpp.project.rules[rule].advice} {DELETE_IT}"
        cpp.report(rule, *match.span(), _message(cpp, match[1], match[2]), subject=match[2], advice=advice)


def _reported(cpp: CppContext) -> set[tuple[str, int]]:
    return set()


def _message(cpp: CppContext, topic: str, name: str) -> str:
    catalog = cpp.project.catalog
    hip = entry.hip if (entry := cpp.index.api.get(name)) else name
    if topic == "number":
        pairs = [(name, catalog[CONSTANTS][name].values)] if name in catalog[CONSTANTS] else []
        for each in catalog[ENUMERATIONS].values():
            pairs += (member for member in each.members.items() if name in (member[0], *each.names))
        for member, (one, other) in pairs:
            if one != other:
                return f"This relies on the number of {name}: {member} is {one} in CUDA and {other} in HIP."
    elif topic == "order" and (layout := catalog[LAYOUTS].get(name)):
        return f"This takes the members of {name} by position, and from {layout.parting} on {hip} has others."
    elif topic == "size" and (layout := catalog[LAYOUTS].get(name)):
        return f"This relies on the {layout.sizes[0]} bytes of {name}. {hip} lays out {layout.sizes[1]} otherwise."
    elif topic == "type" and (handle := catalog[HANDLES].get(name)):
        return f"{name} is of {handle.kinds[0]} type, and {hip} of {handle.kinds[1]} type: it matters here."
    elif topic == "definition":
        is_cudas = name in catalog[MACRO_NAMES] and catalog[MACRO_NAMES][name].defined[0]
        return f"{name} is a macro only {'with CUDA' if is_cudas else 'after the port'}, so this condition changes."
    elif topic == "spelling":
        return f'A macro makes text of {name}, which becomes "{hip}".'
    elif topic == "text":
        return f"This decides by what {name} says. {hip} has other names and some other texts."
    return f"This relies on the {topic} of {name}, which may differ in HIP."
