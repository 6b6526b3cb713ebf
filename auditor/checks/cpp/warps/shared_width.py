"""CUDA code that is compiled along with code for AMD's wavefronts."""

from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import Range
from auditor.rewrite.reminders import DELETE_IT, leave_reminder, reminders

_TOPIC = "these warps have the GPU's width"
_ABOUT = "Warp operations"


@cpp_check()
def check_shared_width(cpp: CppContext) -> None:
    rule = "warp-width-shared"
    if left := reminders(cpp, _TOPIC):
        message = "`port` left this file's warps at the GPU's width, as in code that it is compiled with."
        cpp.report(rule, *left[0], message, advice=f"{cpp.project.rules[rule].advice} {DELETE_IT}", library=_ABOUT)
    elif leader := cpp.width.follows:
        place = _first_line(cpp)
        message = f"This file is built with {leader.path}, which is written for AMD, so its warps are not kept at 32."
        cpp.report(rule, *place, message, related=[cpp.related(0, 0, "Written for AMD", leader)], library=_ABOUT)
        leave_reminder(cpp, place.start, _TOPIC, on_its_own_line=True)
    elif other := cpp.width.differs_from:
        message = f"Warps have the GPU's width here, and 32 lanes in {other.path}, which this file is built with."
        cpp.report(rule, *_first_line(cpp), message, related=[cpp.related(0, 0, "Has 32 lanes", other)], library=_ABOUT)


def _first_line(cpp: CppContext) -> Range:
    at = cpp.file.first_include_line()
    return Range(at, max(cpp.file.text.find("\n", at), at))
