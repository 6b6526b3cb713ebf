"""Whether a command runs only after a test of the GPU's vendor, or may fail without harm."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from auditor.parsers.shell import Command
from auditor.regexes import lazy_regex

_VENDOR = lazy_regex(
    r"(?<![a-z\d])(?:nvidia|nvcc|rocm\w*|amd(?!64)|amdgpu|hip|hipcc|kfd|gpu_?vendor)(?![a-z])"
    r"|(?:use|with|has|have|is|enable)_(?:cuda|gpu)|cuda_(?:available|found|enabled)|-d \S{0,40}/cuda"
    r"""|(?<![\w$/{-])(?:cuda|cu(?=\*))(?![\w/]|\.is_available)""",
    re.I,
)
_PROBED = lazy_regex(r"(?:command -v|which|hash|type(?: -\w)?) +([\w-]+)")
_LOOKAHEAD = 6


def tests_vendor(text: str, tools: Collection[str] = ()) -> bool:
    """Looking for one of `tools` counts as such a test."""
    return _names_vendor(text) or any(name in tools for name in _PROBED.findall(text))


def is_guarded(commands: Sequence[Command], index: int, text: str, tools: Collection[str]) -> bool:
    command = commands[index]
    if any(tests_vendor(branch.test, tools) for branch in command.branches):
        return True
    if command.is_test:
        return not (command.negated and _fails_soon(commands, index))
    if _follows_vendor_test(command, text, tools):
        return True
    for later in range(index, min(index + _LOOKAHEAD, len(commands))):
        if commands[later].joint == "||":
            return not _fails_soon(commands, later)
        if commands[later].joint != "|" and not (_is_probe(command) and commands[later].joint == "&&"):
            break
    return _is_probe(command) and command.joint == "&&"


def leaves_on_other_vendors(command: Command, text: str) -> bool:
    """`exit 0` under a vendor test, so that the rest of the script is under it too."""
    if [word.text for word in command.words] not in (["exit"], ["exit", "0"]):
        return False
    return any(tests_vendor(branch.test) for branch in command.branches) or _follows_vendor_test(command, text)


@lru_cache(maxsize=256)
def _names_vendor(text: str) -> bool:
    return bool(_VENDOR.search(text))


def _follows_vendor_test(command: Command, text: str, tools: Collection[str] = ()) -> bool:
    earlier = command.after
    for _ in range(_LOOKAHEAD):
        if earlier is None:
            break
        testing = _is_probe(earlier) or earlier.joint == "||"
        if testing and tests_vendor(text[earlier.start : min(earlier.end, earlier.start + 500)], tools):
            return True
        earlier = earlier.after
    return False


def _is_probe(command: Command) -> bool:
    return bool(command.words) and command.words[0].text in ("command", "which", "type", "hash", "[", "[[", "test")


def _fails_soon(commands: Sequence[Command], index: int) -> bool:
    """What runs when this command fails ends the script with an error."""
    failed = commands[index]
    following = commands[index + 1 : index + 1 + _LOOKAHEAD]
    for command in following:
        inside = len(command.branches) > len(failed.branches) and command.branches == following[0].branches
        if not (inside or command.after is failed):
            break
        words = [word.text for word in command.words[:2]]
        if words[:1] in (["die"], ["fail"]) or (words[:1] == ["exit"] and words[1:] not in ([], ["0"])):
            return True
    return False
