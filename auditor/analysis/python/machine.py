"""What PyTorch, Triton and the system answer on a ROCm machine with one kind of GPU."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import TypeVar

from auditor.analysis.project import Project
from auditor.analysis.python.values import PRESENT, UNKNOWN, Symbol, Value
from auditor.catalog.tables.environment import TOOLS
from auditor.catalog.tables.hardware import GPUS
from auditor.catalog.tables.python import FP8_TYPES, VENDOR_ANSWERS
from auditor.model import Architecture
from auditor.regexes import lazy_regex

Result = TypeVar("Result")

CUDA_HOME = "torch.utils.cpp_extension.CUDA_HOME"

_ANSWERS: dict[bool | str | None, Value] = {"present": PRESENT}
_ONLY_WHEN_TYPING = ("typing.TYPE_CHECKING", "typing_extensions.TYPE_CHECKING")
_PROPERTIES = "torch.cuda.get_device_properties()."

# Where a test cannot be followed to its source, its name is trusted.
_ASKS = r"(?:is|on|use|uses|using|has|have|with)"
_NOUN = r"(?:_(?:gpu|platform|build|available|extension|pytorch|torch|backend|enabled|device|runtime|system))"
_AMD_TEST = lazy_regex(rf"(?:\w*_)?{_ASKS}_?(?:rocm|hip|amd){_NOUN}*|(?:rocm|hip|amd)_(?:available|enabled|build)")
_NVIDIA_TEST = lazy_regex(rf"(?:\w*_)?{_ASKS}_?nvidia{_NOUN}*")
_FNUZ_TEST = lazy_regex(rf"(?:\w*_)?{_ASKS}_(?:\w*_)?(?:fnuz|mi300x?|gfx94[2x]?|cdna3)")
_FP8_TEST = lazy_regex(r"is_fp8_available|(?:device_|gpu_)?supports_fp8")
_MAY_BE_TEST = lazy_regex(
    r"rocm|hip|amd|nvidia|fnuz|fp8|mi300|gfx|cdna|has|have|available|installed|imported|find_spec"
)
_AVAILABILITY = lazy_regex(r"(?:\w*_)?(?:has|have)_?\w+|\w*(?:available|installed|imported)|find_spec")
_ALWAYS_THERE = lazy_regex(r"torch(?!_?(?:tensorrt|2trt))|cuda_avail|has_cuda$|gpu|triton|numpy|^is_available$|hasattr")


class Dependence(IntEnum):
    NOTHING = 0
    VENDOR = 1
    CAPABILITY = 2
    GPU = 3


@dataclass
class Machine:
    """The optional fields make a machine to compare with, which differs in that one respect."""

    project: Project
    gpu: Architecture
    capability: tuple[int, int] | None = None
    is_nvidia: bool = False
    lacks_packages: bool = False  # every test for an optional package fails
    # The most specific thing that an answer has depended on.
    depends_on: Dependence = field(default=Dependence.NOTHING, init=False)

    @cached_property
    def likeness(self) -> list[tuple[object, ...]]:
        """By Dependence: machines that are alike in this give the same answers that depend on no more."""
        traits = (self.lacks_packages, self.is_nvidia, self.capability or self.gpu.capability, self.gpu.gfx)
        return [traits[: level + 1] for level in Dependence]

    @property
    def arch(self) -> Architecture:
        self.depends_on = Dependence.GPU
        return self.gpu

    def answer(self, value: Value, depends_on: Dependence = Dependence.VENDOR) -> Value:
        self.depends_on = max(self.depends_on, depends_on)
        return value

    def traced(self, question: Callable[[], Result]) -> tuple[Result, Dependence]:
        outer, self.depends_on = self.depends_on, Dependence.NOTHING
        result = question()
        inner, self.depends_on = self.depends_on, max(outer, self.depends_on)
        return result, inner

    def look_up(self, symbol: Symbol) -> Value:
        """The symbol itself where nothing is known of it."""
        name, first = symbol.name, next(iter(symbol.arguments), None)
        if name.endswith(("get_current_target()", "target_info.current_target()")):
            return Symbol("triton.target")
        if name in _ONLY_WHEN_TYPING:
            return self.answer(False)
        if known := self.project.catalog[VENDOR_ANSWERS].get(name):
            return self._by_vendor(*(_ANSWERS.get(each, each) for each in (known.rocm, known.cuda)))
        if name == "torch.cuda.get_device_capability()":
            return self._capability
        if name == "torch.cuda.get_device_name()":
            return self._of_device("name")
        if name.startswith((_PROPERTIES, "triton.target.")):
            return self._of_device(name.rpartition(".")[2])
        if name == "torch.finfo().max" and isinstance(first, Symbol):
            return getattr(self.project.catalog[FP8_TYPES].get(first.name), "maximum", UNKNOWN)
        if name == "triton.language.constexpr()":
            return first
        return self._of_system(name, first) if isinstance(first, str) and name.endswith("()") else symbol

    def of_jax_device(self, attribute: str) -> Value:
        if attribute == "platform_version":  # its number is left out: this serves `in`
            return self._by_vendor("rocm", "cuda")
        return self._of_device("arch" if attribute == "compute_capability" else "name")

    def guess(self, name: str) -> Value:
        """From a name such as `is_rocm` alone."""
        name = name.lower().strip("_")[:80]
        if not _MAY_BE_TEST.search(name):
            return UNKNOWN
        if _AMD_TEST.fullmatch(name):
            return self._by_vendor(True, False)
        if _NVIDIA_TEST.fullmatch(name):
            return self._by_vendor(False, True)
        if _FNUZ_TEST.fullmatch(name):
            return self.arch.fp8 == "fnuz" and not self.is_nvidia
        if _FP8_TEST.fullmatch(name):
            return self.arch.fp8 != "none" or self.is_nvidia
        if self.lacks_packages and _AVAILABILITY.fullmatch(name) and not _ALWAYS_THERE.search(name):
            return self.answer(None if name == "find_spec" else False)
        return UNKNOWN

    def guess_comparison(self, operands: Sequence[Value]) -> bool | None:
        """Whether `backend == "hip"` or `"rocm" in torch.__version__` holds, where one side is not known."""
        words = [each.lower().lstrip("+") for each in operands if isinstance(each, str)]
        if words in (["hip"], ["rocm"], ["amd"]):
            return bool(self._by_vendor(True, False))
        if words == ["nvidia"] or (words == ["cu"] and Symbol("torch.__version__") in operands):
            return bool(self._by_vendor(False, True))
        if words in (["xpu"], ["npu"], ["mps"], ["hpu"], ["xla"]):
            return bool(self.answer(False))
        if len(words) == 1 and re.fullmatch(r"gfx\w{1,4}", words[0]):
            return self.arch.gfx.startswith(words[0]) and not self.is_nvidia
        return None

    def _by_vendor(self, on_rocm: Value, on_cuda: Value) -> Value:
        return self.answer(on_cuda if self.is_nvidia else on_rocm)

    @property
    def _capability(self) -> Value:
        return self.answer(self.capability or self.gpu.capability, Dependence.CAPABILITY)

    def _of_device(self, attribute: str) -> Value:
        if attribute in ("major", "minor"):
            return self._capability[attribute == "minor"]
        if self.answer(self.is_nvidia):
            return UNKNOWN
        if attribute in ("gcnArchName", "arch"):
            return self.arch.gfx
        if attribute == "warp_size":
            return self.arch.wave
        if attribute == "name":  # of all the products of this architecture, which serves `in`
            brand = "Instinct" if self.arch.family.startswith("CDNA") else "Radeon"
            products = [gpu.name for gpu in self.project.catalog[GPUS].values() if gpu.gfx == self.gpu.gfx]
            return " ".join(["AMD", brand, *products])
        return UNKNOWN

    def _of_system(self, function: str, argument: str) -> Value:
        if function in ("shutil.which()", "distutils.spawn.find_executable()"):
            if argument in self.project.catalog[TOOLS]:
                return self._by_vendor(None, PRESENT)
            if argument in self.project.names("amd-programs"):
                return self._by_vendor(PRESENT, None)
        if function in ("os.path.exists()", "os.path.isdir()") and argument.startswith(
            tuple(self.project.names("amd-paths"))
        ):
            return self._by_vendor(True, False)
        if function in ("os.getenv()", "os.environ.get()") and argument in self.project.names("cuda-homes"):
            return self._by_vendor(None, PRESENT)
        return Symbol(function)
