"""What a C++ check is handed. Its findings are held back until it is known which branches HIP compiles."""

from collections.abc import Callable, Collection

from msgspec import Struct
from typing_extensions import Unpack

from auditor.analysis.cpp.unit import CppUnit
from auditor.engine.context import Context, Details, Message, is_fixed, refuse_too_many
from auditor.engine.registry import register
from auditor.model import Edit


class Draft(Struct, frozen=True):
    rule: str
    start: int
    end: int
    message: Message
    details: Details

    @property
    def is_fixed(self) -> bool:
        return is_fixed(self.details)


class CppContext(CppUnit):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx.project, ctx.source)
        self.ctx = ctx
        self.drafts: list[Draft] = []

    def report(self, rule: str, start: int, end: int, message: Message, /, **details: Unpack[Details]) -> None:
        """As `Context.report`. Where HIP does not compile the code, the finding becomes a note or is dropped."""
        refuse_too_many(self.drafts)
        self.drafts.append(Draft(rule, start, end, message, details))

    def substitute(self, start: int, end: int, text: str, header: str) -> Details:
        """Details that put one of our support header's names in place of a range."""
        return Details(edits=[Edit(start, end, text)], needs=[header])


CppCheck = Callable[[CppContext], None]


def cpp_check(*triggers: str | Collection[str]) -> Callable[[CppCheck], CppCheck]:
    """With triggers the check runs only on files in which one of those names stands."""
    return register([CppContext], triggers)
