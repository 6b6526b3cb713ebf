"""Inline PTX: translated where C++ can say the same, and a blocker with advice by kind where it cannot."""

from collections.abc import Sequence
from functools import cache, partial

from auditor.analysis.project import Project
from auditor.catalog.tables.ptx import PTX_FORMS, PTX_KINDS, PTX_REGISTERS, PtxKind
from auditor.checks.cpp.tensor_cores.choice import advice_despite_flag, advice_with_flag, is_emulated
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext
from auditor.parsers.cpp.asm import UNKNOWN_TEXT, Asm, Instruction
from auditor.regexes import lazy_regex
from auditor.rewrite.ptx.forms import Mnemonic, index_forms
from auditor.rewrite.ptx.matrix import MatrixForms
from auditor.rewrite.ptx.matrix_names import OPCODES
from auditor.rewrite.ptx.placement import arguments_of, edits_for, is_kept_for_nvidia
from auditor.rewrite.ptx.registers import PTX, TYPE, Untranslatable
from auditor.rewrite.ptx.statement import Translation, Translator
from auditor.rewrite.ptx.variants import Variant, translate_each, variants_of

_LIBRARY = "Inline PTX"
_LONGEST_OPCODE = 3  # parts
_LONGEST_KERNEL = 20_000  # characters searched for a lambda
_LAMBDA = lazy_regex(r"\]\s*(?:\(|\{|mutable|__device__)|\b(?:struct|class)\b")
_NVIDIA_CONSTRAINTS = {f"{use}{kind}" for use in ("", "=", "+") for kind in "hrlfdn"}


class _Knowledge:
    def __init__(self, project: Project) -> None:
        kinds = project.catalog[PTX_KINDS]
        self.kinds = {opcode: kind for kind in kinds.values() for opcode in kind.opcodes}
        self.other = kinds["other"]
        self._forms = index_forms(project.catalog[PTX_FORMS])
        self.matrices = project.fact(MatrixForms)
        self.translator = Translator(self._forms, project.catalog[PTX_REGISTERS], self.matrices)
        self.opcode_of, self.needs_redesign = cache(self._opcode_of), cache(self._needs_redesign)

    def _needs_redesign(self, mnemonic: str) -> bool:
        """Such a kind may still have a plain form, as barriers do."""
        kind = None if self.matrices.knows(mnemonic) else self.kind_of(mnemonic)
        return bool(kind and kind.effort == "redesign") and Mnemonic.of(mnemonic.split(".")) not in self._forms

    def kind_of(self, mnemonic: str) -> PtxKind | None:
        return self.kinds.get(self.opcode_of(mnemonic))

    def _opcode_of(self, mnemonic: str) -> str:
        """The longest start of it that the rules know."""
        parts = mnemonic.replace(UNKNOWN_TEXT, ".").split(".")[:_LONGEST_OPCODE]
        prefixes = (".".join(parts[:count]) for count in range(len(parts), 0, -1))
        return next((prefix for prefix in prefixes if prefix in self.kinds), "")


def judge(cpp: CppContext, asm: Asm) -> None:
    known, variants = cpp.project.fact(_Knowledge), variants_of(cpp, asm)
    instructions = [step for each in variants for step in each.instructions]
    if is_kept_for_nvidia(cpp, asm) or not (_pins_values(cpp, asm, instructions) or _is_ptx(cpp, asm, instructions)):
        return
    subject = _shown(next((each.mnemonic for each in instructions if known.kind_of(each.mnemonic)), "statement"))
    try:
        translation = translate_each(variants, partial(_translate, cpp, asm))
        fix = Details(edits=edits_for(cpp, asm, translation.statements), needs=sorted(translation.headers))
    except Untranslatable as reason:
        _report_blocker(cpp, asm, instructions, reason, subject)
    else:
        _report_translation(cpp, asm, instructions, fix, subject)


def _is_ptx(cpp: CppContext, asm: Asm, instructions: Sequence[Instruction]) -> bool:
    known = cpp.project.fact(_Knowledge)
    for mnemonic, _, _ in instructions:
        kind, parts = known.kind_of(mnemonic), mnemonic.split(".")
        types = sum(bool(TYPE.fullmatch(part)) for part in parts[1:])
        # Arm's vector instructions have one type where PTX's video instructions have several.
        if kind and (types > mnemonic.startswith("v") if kind.ambiguous else len(parts) > 1):
            return True
    written = {operand.constraint for operand in asm.operands if UNKNOWN_TEXT not in operand.constraint}
    if written - _NVIDIA_CONSTRAINTS or not instructions:
        return False
    first = instructions[0].mnemonic
    if not known.kind_of(first) and (first[0] != UNKNOWN_TEXT or not asm.operands) and "." not in first[1:]:
        return False  # AMD's mnemonics have no dots
    in_macro = cpp.file.directive_at(asm.start) and cpp.source.name.endswith((".cu", ".cuh"))
    return cpp.is_device_code(asm.start) or bool(in_macro and known.kind_of(first) and _has_ptx_syntax(asm))


def _has_ptx_syntax(asm: Asm) -> bool:
    return asm.template.rstrip().endswith(";") and (not asm.operands or "." in asm.template)


def _pins_values(cpp: CppContext, asm: Asm, instructions: Sequence[Instruction]) -> bool:
    """An empty statement whose operands only hinder the optimiser. On AMD, "r" asks for one value for all lanes."""
    constraints = set() if instructions else {operand.constraint for operand in asm.operands}
    pins = bool(constraints) and constraints <= _NVIDIA_CONSTRAINTS and all(each[0] == "+" for each in constraints)
    return pins and cpp.is_device_code(asm.start)


def _translate(cpp: CppContext, asm: Asm, variant: Variant) -> Translation:
    instructions = variant.instructions
    if any(cpp.project.fact(_Knowledge).needs_redesign(each.mnemonic) for each in instructions):
        raise Untranslatable("it has no plain equivalent")
    if not asm.understood or not variant.is_known:
        raise Untranslatable("macros or directives supply a part of it")
    arguments = arguments_of(cpp, asm)
    if variant.constraints:
        written = zip(arguments, variant.constraints, strict=True)
        arguments = [argument._replace(constraint=constraint) for argument, constraint in written]
    if not instructions:
        return Translation([f"{PTX}pin({argument.text})" for argument in arguments], {"ptx.h"})
    if instructions == [Instruction("exit")]:
        if not _is_directly_in_kernel(cpp, asm.start):
            raise Untranslatable("only a kernel's own `return` ends a thread")
        return Translation(["return"], set())
    translation = cpp.project.fact(_Knowledge).translator.translate(instructions, arguments)
    if cpp.native_warps and any("warp" in header for header in translation.headers):
        raise Untranslatable("the file is written for HIP too, and may mean a whole wavefront")
    return translation


def _is_directly_in_kernel(cpp: CppContext, at: int) -> bool:
    function = None if cpp.file.directive_at(at) else cpp.file.function_at(at)
    if function is None or "__global__" not in cpp.specifiers(function):
        return False
    return at - function.body < _LONGEST_KERNEL and not _LAMBDA.search(cpp.file.code, function.body, at)


def _report_translation(
    cpp: CppContext, asm: Asm, instructions: Sequence[Instruction], fix: Details, subject: str
) -> None:
    known = cpp.project.fact(_Knowledge)
    for mnemonic, _, _ in instructions:
        if known.matrices.knows(mnemonic) and (kind := known.kind_of(mnemonic)):
            _report_matrix_step(cpp, asm, mnemonic, kind, fix)
            return
    for mnemonic, _, _ in instructions:
        if (kind := known.kind_of(mnemonic)) and kind.fallback:
            about = Details(subject=known.opcode_of(mnemonic), library=_LIBRARY, advice=kind.fallback)
            cpp.report("ptx-unportable", asm.start, asm.end, _lacked(mnemonic, kind), **about | fix)
            return
    what = f"the PTX {subject}" if instructions else "an asm operand in an NVIDIA register"
    message = f"HIP cannot assemble {what}; C++ can do the same."
    cpp.report("ptx-portable", asm.start, asm.end, message, **Details(subject=subject, library=_LIBRARY) | fix)


def _report_matrix_step(cpp: CppContext, asm: Asm, mnemonic: str, kind: PtxKind, fix: Details) -> None:
    about = Details(subject=cpp.project.fact(_Knowledge).opcode_of(mnemonic), library=_LIBRARY)
    if is_emulated(cpp):
        cpp.report("tensor-core-emulation", asm.start, asm.end, _lacked(mnemonic, kind), **about | fix)
    else:
        about |= Details(advice=advice_with_flag(cpp, kind.advice), effort=kind.effort)
        cpp.report("ptx-unportable", asm.start, asm.end, _lacked(mnemonic, kind), **about)


def _lacked(mnemonic: str, kind: PtxKind) -> str:
    return f"The PTX {_shown(mnemonic)} is {kind.what}, which HIP cannot assemble."


def _report_blocker(
    cpp: CppContext, asm: Asm, instructions: Sequence[Instruction], reason: Untranslatable, subject: str
) -> None:
    known = cpp.project.fact(_Knowledge)
    kinds = ((each.mnemonic, known.kind_of(each.mnemonic)) for each in instructions)
    special = [(mnemonic, kind) for mnemonic, kind in kinds if kind and kind.what != known.other.what]
    if special:
        mnemonic, kind = max(special, key=lambda each: each[1].effort == "redesign")
        subject, message = _shown(mnemonic), _lacked(mnemonic, kind)
        if kind.fallback:
            message += f" `port` leaves it: {reason}."
    else:
        kind, subject = known.other, _shown(reason.mnemonic) or subject
        message = f"HIP cannot assemble the PTX {subject}, and `port` leaves it: {reason}."
    opcode = known.opcode_of(subject) if special else subject.partition(".")[0]
    details = Details(subject=opcode or subject, library=_LIBRARY)
    details |= Details(advice=kind.advice, effort=kind.effort)
    if opcode in OPCODES:
        details["advice"] = advice_despite_flag(cpp, kind.advice, str(reason))
    cpp.report("ptx-unportable", asm.start, asm.end, message.replace(UNKNOWN_TEXT, "..."), **details)


def _shown(mnemonic: str) -> str:
    known = mnemonic.partition(UNKNOWN_TEXT)[0].rstrip(".")
    return known if len(known) <= 80 else f"{known[:80].rpartition('.')[0] or known[:80]}..."
