"""Matrix tiles that do not fit into shared memory as often as the pipeline wants them there."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.python.guards import Run
from auditor.catalog.tables.python import TRITON_TARGETS
from auditor.engine.python import PythonContext, python_check
from auditor.model import Architecture
from auditor.parsers.python import PythonFile, children, entries, field, span
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

_DIMENSION = lazy_regex(r"(?:(?:BLOCK|TILE)(?:_SIZE)?_?|B)([MNK])(?:_SIZE)?", re.I)
_HAS_DEPTH = lazy_regex(r" (?:(?:block|tile)(?:_size)?_?|b)k(?:_size)? ")
_STEP = lazy_regex(r"(?: in (?:tl\.)?range\(| \+= )(.{1,200})")
_ONE_BYTE = lazy_regex(r"fp8|float8|int8|w8a8|fp4|int4", re.I)
_MAX_CONFIGS = 2000


class _Config(NamedTuple):
    node: Node  # the call or dictionary
    stages: Node
    sizes: dict[str, Node]  # by M, N and K
    element_bytes: int


@python_check("num_stages")
def check_tiles(py: PythonContext) -> None:
    file = py.file
    if not _HAS_DEPTH.search(file.vocabulary) or not ("dot" in file.words or "num_warps" in file.words):
        return
    found = (_config(file, at) for at, _ in zip(file.offsets("num_stages"), range(_MAX_CONFIGS), strict=False))
    groups: dict[Node, list[_Config]] = {}
    for config in filter(None, found):
        outer = file.parent(config.node)
        groups.setdefault(outer if outer and outer.type == "list" else config.node, []).append(config)
    for group, configs in groups.items():
        _check_group(py, group, configs)


def _config(file: PythonFile, at: int) -> _Config | None:
    entry = file.parent(file.string_at(at) or file.node_at(at, at + 1))
    holder = file.parent(entry) if entry and entry.type in ("pair", "keyword_argument") else None
    stages = field(entry, "value")
    if holder is None or stages is None or stages.start_byte == at:
        return None
    given = entries(file, holder)
    if call := file.call(file.parent(holder)) if holder.type == "argument_list" else None:
        holder, given = call.node, [*entries(file, call.argument(0, "kwargs")), *call.keywords.items()]
    sizes = {match[1].upper(): value for key, value in given if (match := _DIMENSION.fullmatch(key))}
    if len(sizes) < 3:
        return None
    # The element type is decided at the launch. Where a narrow one is spoken of, assume it.
    is_narrow = _ONE_BYTE.search(file.source.path) or (
        _ONE_BYTE.search(file.vocabulary) and _speaks_of_one_byte(file, holder)
    )
    return _Config(holder, stages, sizes, 1 if is_narrow else 2)


def _speaks_of_one_byte(file: PythonFile, config: Node) -> bool:
    """In a launch's function, its callers or what it uses. A Config can serve any launch of the file."""
    launch = file.call(config)
    if launch is None or launch.function.type != "subscript":
        return True
    function = file.enclosing(config, "function_definition")
    if function is None or _ONE_BYTE.search(file.text_of(function)):
        return True
    callers = (file.scopes(call.node)[0] for call in file.calls(file.text_of(field(function, "name"))))
    names = set(re.findall(r"\w+", file.text_of(function)))
    used = (each.statement for name in names for each in file.bound_in(file.root, name))
    return any(_ONE_BYTE.search(file.text, *span(node)) for node in {*callers, *used})


def _needed(run: Run, config: _Config) -> int | None:
    """Bytes."""
    target = run.machine.project.catalog[TRITON_TARGETS].get(run.machine.gpu.gfx)
    m, n, k, stages = (run.value(node) for node in (*map(config.sizes.get, "MNK"), config.stages))
    if target is None or not all(isinstance(each, int) for each in (m, n, k, stages)):
        return None
    copies = stages - target.spare_stages
    shapes = {"K": (k, m, n), "M": (m, n, k), "N": (n, m, k)}
    return config.element_bytes * min(
        int(depth * ((a + b) * copies if stages > 1 else max(a, b)))
        for depth, a, b in (shapes[each] for each in run.file.source.parsed(_summed_dimensions))
    )


def _summed_dimensions(source: Source) -> frozenset[str]:
    """K, unless the file's loops step along another too, as the kernel for a weight's gradient does."""
    steps = (name for line in _STEP.findall(source.text) for name in re.findall(r"\w+", line))
    return frozenset(["K", *(match[1].upper() for name in steps if (match := _DIMENSION.fullmatch(name)))])


def _overflowing(run: Run, configs: list[_Config]) -> dict[Node, int]:
    needs = {config.node: _needed(run, config) or 0 for config in configs}
    return {node: needed for node, needed in needs.items() if needed > run.machine.gpu.shared_kib * 1024}


def _check_group(py: PythonContext, group: Node, configs: list[_Config]) -> None:
    """The autotuner passes over a Config that does not fit, so only a lack of any that does is a hazard."""
    file = py.file
    overflowing = {gfx: _overflowing(py.run_on(arch), configs) for gfx, arch in py.project.archs.items()}
    outer = file.parent(group)
    is_config = "Config" in file.text_of(field(configs[0].node, "function"))
    if group.type == "list":
        is_all = len(children(group)) == len(configs) and outer is not None and outer.type != "binary_operator"
    else:
        is_all = not is_config or (outer is not None and outer.type == "assignment")
    for config in configs:
        for is_fatal in (True, False):

            def message(arch: Architecture, config: _Config = config, is_fatal: bool = is_fatal) -> str | None:
                over = overflowing[arch.gfx]
                if config.node not in over or is_fatal != (is_all and len(over) == len(configs)):
                    return None
                need = f"With {8 * config.element_bytes}-bit elements this needs about {over[config.node] // 1024} KiB"
                outcome = "" if is_fatal else " The autotuner passes over this Config."
                return f"{need} of shared memory, and this GPU has {arch.shared_kib}.{outcome}"

            if any(config.node in over for over in overflowing.values()):
                py.report("triton-shared-memory", config.stages, message, severity="hazard" if is_fatal else "note")
