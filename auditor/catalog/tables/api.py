"""CUDA's names and headers, and what HIP has for each."""

from typing import Literal

from auditor.catalog.table import Table
from auditor.model.rule import Record, Version

# mapped: HIP has it under the name `hip`. same: under the same name.
# none: HIP has no counterpart. unknown: our sources could not show whether it has.
Status = Literal["mapped", "same", "none", "unknown"]


class ApiName(Record, frozen=True, gc=False):
    library: str
    kind: Literal["function", "device-function", "type", "struct", "enumerator", "macro", "variable"]
    status: Status = "mapped"
    hip: str = ""
    # The loader checks these two. As `Version`s, thousands would be matched again at each start.
    since: str | None = None  # the first release in our sources that has it; the oldest one means "or earlier"
    removed: str | None = None  # the first release in our sources that no longer has it
    differs: str = ""  # how the parameters differ, where a plain rename may not build
    unfit_counts: tuple[int, ...] = ()  # numbers of arguments that only CUDA accepts; other calls need just the rename
    by_count: dict[int, str] = {}  # the HIP name, in place of `hip`, for a call with this many arguments


class Header(Record, frozen=True):
    library: str
    status: Status | Literal["unneeded"] = "mapped"  # unneeded: HIP's runtime header already holds its contents
    hip: str = ""
    since: Version | None = None
    guards: list[str] = []  # the macros that CUDA's header defines as its include guard
    hip_guard: str = ""  # a macro that shows HIP's header to be included


API = Table("api", ApiName)
HEADERS = Table("headers", Header)
