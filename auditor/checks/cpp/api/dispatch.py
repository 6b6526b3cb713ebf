"""PyTorch's dispatch macros, given the `type()` that they no longer take."""

import re

from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.regexes import lazy_regex

_DISPATCH = lazy_regex(r" (AT_DISPATCH_\w*)")
_TYPE = lazy_regex(r"\s*([\w.\[\]()>-]{1,200}?)\s*(?:\.|->)\s*(type)\s*\(\s*\)\s*")
_MAX_CHAIN = 4


@cpp_check()
def check_dispatch(cpp: CppContext) -> None:
    file = cpp.file
    if not (names := cpp.names_like(_DISPATCH)):
        return
    from auditor.analysis.stack.choice import torch_is_before  # which brings the readers of requirements

    macros = [name for name in names if not cpp.is_own(name)]
    tensors: dict[str, bool] = {}
    for name, call in file.calls(macros):
        for match in filter(None, (_TYPE.fullmatch(file.code, *argument) for argument in call.arguments)):
            major, minor = divmod(cpp.project.numbers("torch-without-type-dispatch")[0], 100)
            if torch_is_before(cpp.project, f"{major}.{minor}"):
                return
            if match[1] not in tensors:
                tensors[match[1]] = _is_tensor(file.code, match[1])
            cpp.report(
                "torch-dispatch-type",
                *match.span(2),
                f"From PyTorch {major}.{minor} on, {name} takes a tensor's scalar_type(), and not its type().",
                confidence="high" if tensors[match[1]] else "medium",
                edits=[Edit(*match.span(2), "scalar_type")] * tensors[match[1]],
            )


def _is_tensor(code: str, expression: str) -> bool:
    """The file declares it as one, or makes it from one. Another class may have a `type()` that is right."""
    for _ in range(_MAX_CHAIN):
        if not (variable := re.fullmatch(r"(\w+)(?:\[\w+\])?", expression)):
            break
        if re.search(rf"Tensor(?:List)?\b[\s&*>]{{1,20}}(?:const[\s&]{{1,9}})?{variable[1]}\b", code):
            return True
        made = re.search(rf"\bauto[\s&]{{1,9}}{variable[1]}\s*=\s*(?:(at|torch)::\w+\(|(\w+)\.\w+\()", code)
        if made is None or made[1]:
            return made is not None
        expression = made[2]
    return False
