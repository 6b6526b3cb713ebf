"""A whole `asm` statement: its operands, local registers and predicates."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from auditor.catalog.tables.ptx import PtxRegister
from auditor.parsers.cpp.asm import Instruction
from auditor.regexes import lazy_regex
from auditor.rewrite.ptx import compound, copies, memory, video
from auditor.rewrite.ptx.forms import Forms, Mnemonic, from_table
from auditor.rewrite.ptx.matrix import MatrixForms
from auditor.rewrite.ptx.registers import PTX, TYPE, Register, Registers, Untranslatable, c_type, width

MAX_INSTRUCTIONS = MAX_REGISTERS = 200

_CONSTRAINTS = {"h": "b16", "r": "b32", "l": "b64", "f": "f32", "d": "f64", "n": ""}
_HANDLERS: dict[str, Callable[[Registers, Mnemonic, tuple[str, ...]], list[str]]] = {
    "ld": memory.load,
    "ldu": memory.load,
    "st": memory.store,
    "atom": memory.atomic,
    "red": memory.atomic,
    "prefetch": memory.prefetch,
    "createpolicy": memory.cache_policy,
    "cp": copies.copy,
    "mov": compound.move,
    "shfl": compound.shuffle,
    **dict.fromkeys(video.OPCODES, video.scalar),
}
_TAKES_POLICY = "L2::cache_hint"
_DECLARED = lazy_regex(r"%{0,2}([A-Za-z_]\w*)(?:<(\d{1,2})>)?")
_MARK = lazy_regex("\0(\\d+)\0")


class Argument(NamedTuple):
    """An operand of the statement."""

    constraint: str
    text: str  # a primary expression
    is_repeatable: Callable[[], bool]  # evaluating it twice, or not at all, changes nothing; costly, and seldom asked
    names: tuple[str, ...] = ()  # those in it, in order


class Translation(NamedTuple):
    statements: list[str]  # without their semicolons
    headers: set[str]


class Translator:
    def __init__(self, forms: Forms, special: Mapping[str, PtxRegister], matrices: MatrixForms) -> None:
        self._forms, self._special, self._matrices = forms, special, matrices

    def translate(self, instructions: Sequence[Instruction], arguments: Sequence[Argument]) -> Translation:
        """Raises `Untranslatable`."""
        steps = [each for each in instructions if each.mnemonic not in ("{", "}")]
        if len(steps) > MAX_INSTRUCTIONS:
            raise Untranslatable("it is too long to read well as C++")
        if all(step.mnemonic.startswith(".reg") for step in steps):
            raise Untranslatable("it declares registers for other statements")
        is_plain = len(steps) == 1 and not compound.uses_carry(Mnemonic.of(steps[0].mnemonic.split(".")))
        direct = self._in_place(steps[0], arguments) if is_plain else None
        statements, headers = direct or self._through_copies(steps, arguments)
        if not headers or any(PTX in statement for statement in statements):  # every header declares uint32_t
            headers.add("ptx.h")
        if any(header.startswith("ptx_") for header in headers):
            headers.discard("ptx.h")
        return Translation(statements, headers)

    def _in_place(self, step: Instruction, arguments: Sequence[Argument]) -> Translation | None:
        """None where that would not evaluate an operand exactly once, as `asm` does."""
        registers = Registers(self._special)
        for index, argument in enumerate(arguments):
            registers.named[f"%{index}"] = Register(f"\0{index}\0", _held(argument), _is_output(argument))
        statements = self._step(registers, step)
        used = _MARK.findall(" ".join(statements))
        if any(used.count(str(index)) != 1 and not each.is_repeatable() for index, each in enumerate(arguments)):
            return None
        is_conditional = any(mark in statement for statement in statements for mark in ("?", "&&", "||"))
        if (is_conditional and not all(each.is_repeatable() for each in arguments)) or any(
            _moves(each, arguments) for each in arguments
        ):
            return None
        filled = [_MARK.sub(lambda mark: arguments[int(mark[1])].text, statement) for statement in statements]
        return Translation(filled, registers.headers)

    def _through_copies(self, steps: Sequence[Instruction], arguments: Sequence[Argument]) -> Translation:
        """An output may be the same variable as an input, so inputs are read first and outputs written last."""
        registers, outside = Registers(self._special), Registers(self._special)
        statements, results = [], []
        for index, argument in enumerate(arguments):
            name, copy, held = f"%{index}", f"ptx_{index}", _held(argument)
            outside.named[name] = Register(argument.text, held)
            is_read_and_written = argument.constraint.startswith("+")
            if (is_read_and_written and not argument.is_repeatable()) or _moves(argument, arguments):
                statements.append(f"auto& {copy}_place = {argument.text}")  # found once, before anything is written
                outside.named[name] = Register(f"{copy}_place", held)
            if not held:
                registers.named[name] = Register(argument.text, held, writable=False)
                continue
            registers.named[name] = Register(copy, held, _is_output(argument), own=True)
            first = "0" if argument.constraint.startswith("=") else outside.read(name, held, cast=False)
            statements.append(f"{c_type(held)} {copy} = {first}")
            if _is_output(argument):
                results.append(outside.write(name, held, copy))
        before, after = compound.around_chain(steps)
        statements += before
        for step in steps:
            if step.mnemonic.startswith(".reg"):
                statements.append(_declare(registers, step))
                continue
            parts = self._step(registers, step)
            statements += [f"{{ {'; '.join(parts)}; }}"] if len(parts) > 1 else parts
        return Translation([*statements, *after, *results], registers.headers)

    def _step(self, registers: Registers, step: Instruction) -> list[str]:
        mnemonic = Mnemonic.of(step.mnemonic.split("."))
        handler = compound.with_carry if compound.uses_carry(mnemonic) else _HANDLERS.get(mnemonic.opcode)
        if self._matrices.knows(step.mnemonic):
            handler = partial(self._matrices.translate, step.mnemonic)
        try:
            if mnemonic.opcode in ("bar", "barrier") and "warp" not in mnemonic.modifiers and step.operands != ("0",):
                raise Untranslatable("it names a barrier or a number of threads")
            operands, parts = step.operands, []
            if _TAKES_POLICY in mnemonic.modifiers and operands:  # a hint, in the last operand
                parts.append(f"(void){registers.read(operands[-1], 'b64')}")
                mnemonic, operands = mnemonic._replace(modifiers=mnemonic.modifiers - {_TAKES_POLICY}), operands[:-1]
            parts += (handler or partial(from_table, self._forms))(registers, mnemonic, operands)
            if not step.guard:
                return parts
            return [f"if ({registers.read(step.guard, 'pred')}) {{ {'; '.join(parts)}; }}"]
        except Untranslatable as reason:
            reason.mnemonic = step.mnemonic
            raise


def _is_output(argument: Argument) -> bool:
    return argument.constraint[:1] in ("=", "+")


def _moves(argument: Argument, arguments: Sequence[Argument]) -> bool:
    """Whether writing another output may change which place this one is, as with `i` and `a[i]`."""
    outputs = [each for each in arguments if each is not argument and _is_output(each)]
    return _is_output(argument) and any(set(each.names) < set(argument.names) for each in outputs)


def _held(argument: Argument) -> str:
    held = _CONSTRAINTS.get(argument.constraint.lstrip("=+&"))
    if held is None or (not held and _is_output(argument)):
        raise Untranslatable(f'the constraint "{argument.constraint[:8]}" is not known')
    return held


def _declare(registers: Registers, step: Instruction) -> str:
    declared = re.fullmatch(r"\.reg\s*\.(\w+)\s+(.+)", f"{step.mnemonic} {','.join(step.operands)}", re.S)
    if not declared or not TYPE.fullmatch(declared[1]):
        raise Untranslatable("it declares registers in a form that is not known")
    held = declared[1] if declared[1] in ("f32", "f64", "pred") else f"b{width(declared[1])}"
    variables = []
    for spelling in declared[2].split(","):
        if not (match := _DECLARED.fullmatch(spelling.strip())):
            raise Untranslatable("it declares registers in a form that is not known")
        for name in [f"{match[1]}{number}" for number in range(int(match[2]))] if match[2] else [match[1]]:
            key = f"%{name}" if "%" in spelling else name
            variable = f"ptx_{name}_" if name in ("carry", "whole", "source", "loaded") else f"ptx_{name}"
            if len(registers.named) > MAX_REGISTERS:
                raise Untranslatable("it is too long to read well as C++")
            if any(other.text == variable for other in registers.named.values()):
                raise Untranslatable(f"it declares {key} twice")
            registers.named[key] = Register(variable, held, own=True)
            variables.append(f"{variable} = 0")
    return f"{c_type(held)} {', '.join(variables)}"
