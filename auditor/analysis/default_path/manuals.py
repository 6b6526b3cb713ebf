"""What a README or a launcher names, and which of a README's sections are optional."""

import re
from collections.abc import Iterator

from auditor.regexes import lazy_regex

COMMENT = lazy_regex(r"(?m)(?:^|[ \t])#.*")

_SIDE_HEADING = lazy_regex(
    r"(?i)\b(?:optional(?:ly)?|tensorrt|trt|advanced|benchmarks?|(?:unit|running) tests|contributing)\b"
)
# Another way to run the same model, unless the heading says that this is how to begin.
_VARIANT_HEADING = lazy_regex(
    r"(?i)(?!.*(?:install|start|set ?up|requirement)).*\b(?:vllm|sglang|lmdeploy|onnx|export|accelerati|quantiz|fp[48])"
)
_HEADING = lazy_regex(r"(#{1,6}) ")
_TOKEN = lazy_regex(r"[\w./-]+")
_IMPORTED = lazy_regex(r"\bfrom +([\w.]+) +import +(?:\(([^)]{0,2000})|(.*))")
_MAX_PARTS = 12


def lines_of(text: str) -> Iterator[tuple[str, bool, str]]:
    """Each line of a manual, whether it is fenced, and the heading that makes it optional, if any."""
    fenced, side, level = False, "", 0
    for line in text.split("\n"):
        if line.lstrip(" \t>").startswith(("```", "~~~")):
            fenced, line = not fenced, ""
        elif not fenced and (heading := _HEADING.match(line)) and not (side and level < len(heading[1])):
            level = len(heading[1])
            is_side = level > 1 and (_SIDE_HEADING.search(line) or _VARIANT_HEADING.match(line))
            side = line.strip("# ") if is_side else ""
        yield line, fenced, side


def main_sections(text: str) -> tuple[str, str]:
    """A manual's prose and its blocks of code, without the sections whose heading says that they are optional."""
    prose: list[str] = []
    code: list[str] = []
    for line, fenced, side in lines_of(text):
        if not side:
            (code if fenced or line.startswith(("  ", "\t")) else prose).append(line)
            code += [] if fenced else re.findall(r"`((?:python|torchrun|bash|sh|uv|pip)\d? [^`]*)`", line)
    return "\n".join(prose), "\n".join(code)


def names_in(text: str) -> Iterator[str]:
    """Paths with each of their tails, and dotted names with each of their heads and parts."""
    for token in set(_TOKEN.findall(text)):
        parts = token.strip("./").split("/")[-_MAX_PARTS:]
        yield from ("/".join(parts[start:]) for start in range(max(len(parts) - 1, 1)))
        if len(parts) == 1:
            words = parts[0].split(".")[:_MAX_PARTS]
            yield from (*words, *(".".join(words[:count]) for count in range(2, len(words))))
        elif token.startswith("/") or parts[0].isupper():  # below a variable, or inside an image
            yield parts[-1]
    for module, *members in _IMPORTED.findall(text):
        yield from (f"{module}.py", *(f"{module}.{each}" for each in re.findall(r"\w+", " ".join(members))))
