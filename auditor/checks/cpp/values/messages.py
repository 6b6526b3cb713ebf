"""Where a value leaves the program: in a message for a person, or as bytes."""

import re
from typing import TYPE_CHECKING

from auditor.parsers.cpp.syntax import ancestry, callee_of, field
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

SPEAKS = lazy_regex(
    r"print|puts|log(?!2|10|f?$)|^log$|err|warn|fail|fatal|abort|exit|assert|check|throw|exception|report|messag|msg|debug"
    r"|trace|panic|^die$|format|info|cout|verif|expect",
    re.IGNORECASE,
)
STORES_BYTES = lazy_regex(r"(?:^|[.>])(?:f|p)?(?:read|write)$|^(?:send|recv)(?:to|from)?$")
_STREAM = lazy_regex(r'"|\b(?:\w*(?:out|err|log|stream|msg)\w*|o?ss|os)\b', re.IGNORECASE)
PRINTS = lazy_regex(r"printf$|to_string$|\b(?:format|print|println)$")
COMPLAINS = lazy_regex(r"err|warn|fail|fatal|throw|assert|unknown|unsupported|invalid|illegal|bad\b|not\b", re.I)


def is_streamed(child: "Node", parent: "Node") -> bool:
    """Whether this is the right side of a stream's `<<`."""
    is_right = parent.type == "binary_expression" and parent.child_by_field_name("right") == child
    return is_right and field(parent, "operator") == "<<" and bool(_STREAM.search(field(parent, "left")))


def is_printed(child: "Node", parent: "Node") -> bool:
    return is_streamed(child, parent) or (parent.type == "argument_list" and bool(PRINTS.search(callee_of(parent))))


def is_in_message(node: "Node") -> bool:
    for child, parent in ancestry(node):
        if parent.type == "throw_statement" or is_streamed(child, parent):
            return True
        if parent.type == "argument_list" and not callee_of(parent).endswith(("to_string", "string", "_cast")):
            return bool(SPEAKS.search(callee_of(parent)))
        if parent.type.endswith("_statement"):
            break
    return False
