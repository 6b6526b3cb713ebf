"""Tensor core instructions: `mma.sync`, `ldmatrix`, `stmatrix` and `movmatrix`."""

import itertools
from collections.abc import Iterable

from auditor.analysis.project import Project
from auditor.catalog.tables.ptx import PTX_MATRIX_FORMS, PtxMatrixForm
from auditor.rewrite.ptx.forms import Mnemonic
from auditor.rewrite.ptx.matrix_names import MMA, MOVES, OPCODES, PRODUCTS
from auditor.rewrite.ptx.memory import SHARED, address_of
from auditor.rewrite.ptx.registers import NO_EQUIVALENT, PTX, Registers, Untranslatable

_OPTIONS = {"sync", "aligned", "satfinite", "trans", "rn", *SHARED}
_LAYOUTS = ("row", "col")
_UNNAMED = {"mma", "popc"}
_RESULT = "ptx_result"


class MatrixForms:
    """Get it with `project.fact(MatrixForms)`."""

    def __init__(self, project: Project) -> None:
        self._forms = {
            _key(parts): (parts, form)
            for pattern, form in project.catalog[PTX_MATRIX_FORMS].items()
            for parts in itertools.product(*(part.split("|") for part in pattern.split(".")))
        }

    def knows(self, mnemonic: str) -> bool:
        return mnemonic.startswith(OPCODES) and _key(mnemonic.split(".")) in self._forms

    def translate(self, text: str, registers: Registers, mnemonic: Mnemonic, operands: tuple[str, ...]) -> list[str]:
        """`text` is a mnemonic that it knows, as written."""
        parts, form = self._forms[_key(text.split("."))]
        options = mnemonic.modifiers & _OPTIONS - {"sync", "aligned"}
        if not options <= set(form.options) or len(operands) != len(form.operands):
            raise Untranslatable(NO_EQUIVALENT)
        result, arguments = ("", list[str]()), []
        for index, (operand, (count, held)) in enumerate(zip(operands, form.operands, strict=True)):
            names = [name.strip() for name in operand.strip("{}").split(",")]
            if held == "address":
                place = address_of(registers, operand, mnemonic.modifiers)
                arguments.append(place if mnemonic.modifiers & SHARED else f"{PTX}at<char>({place})")
            elif len(names) != count:
                raise Untranslatable(NO_EQUIVALENT)
            elif index == 0:
                result = held, names
            else:
                values = ", ".join(registers.read(name, held) for name in names)
                arguments.append(values if mnemonic.opcode == "movmatrix" else f"{{{values}}}")
        registers.headers.add(PRODUCTS if mnemonic.opcode == "mma" else MOVES)
        call = f"{MMA}{_function(parts, form, options)}({', '.join(arguments)})"
        held, names = result
        if mnemonic.opcode == "movmatrix":
            return [registers.write(names[0], held, call)]
        writes = [registers.write(name, held, f"{_RESULT}.at[{at}]") for at, name in enumerate(names) if name != "_"]
        return [f"auto {_RESULT} = {call}", *writes] if writes else [call]


def _key(parts: Iterable[str]) -> tuple[tuple[str, ...], ...]:
    """PTX lets modifiers come in any order, but not layouts or types."""
    parts = [part for part in parts if part not in _OPTIONS]
    layouts = tuple(part for part in parts if part in _LAYOUTS)
    types = tuple(part for part in parts if part[-1:].isdigit() and part[0] not in "mx")
    return layouts, types, tuple(sorted(part for part in parts if part not in layouts + types))


def _function(parts: tuple[str, ...], form: PtxMatrixForm, options: frozenset[str]) -> str:
    if parts[0] == "mma":
        name = "_".join(part for part in parts if part not in _UNNAMED).replace("_row_col", "")
        return f"{name}<true>" if "satfinite" in options else name
    count = max(count for count, _ in form.operands)
    return parts[0] if parts[0] == "movmatrix" else f"{parts[0]}<{count}{', true' * ('trans' in options)}>"
