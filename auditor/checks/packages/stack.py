"""Whether the versions in a list of dependencies have ROCm builds, and whether an installer would take those."""

from collections.abc import Sequence
from itertools import islice

from auditor.analysis.dependencies.requirements import (
    is_for_another_device,
    is_for_another_system,
    is_rocm_address,
    key_of,
)
from auditor.analysis.dependencies.variants import is_for_amd
from auditor.analysis.stack.choice import (
    allows_python,
    build_for,
    chosen,
    fits,
    frameworks,
    is_capped,
    nearest,
    version_in,
)
from auditor.analysis.stack.declared import declared, member_name
from auditor.catalog.tables.stack import MEMBERS, builds
from auditor.checks.packages.verdict import capped
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.model import Architecture, version_key
from auditor.model.stack import FRAMEWORK_NAMES, Build, Framework
from auditor.parsers.dependencies.requirement import Dependencies, Origin, Requirement
from auditor.parsers.dependencies.versions import allows
from auditor.regexes import lazy_regex

_RELEASE = lazy_regex(r"(?:/whl/(?:nightly/|test/)?rocm|rocm-rel-|\+rocm)(\d{1,2}\.\d{1,2})")
MOST = 50  # of one list; a real one has a few


def check_stack(ctx: Context, listed: Dependencies, *, optional: bool, on_rocm: bool) -> None:
    wanted = [each for each in listed.requirements if not each.system and not is_for_another_system(each.marker)]
    members = [each for each in wanted if member_name(each) in MEMBERS][:MOST]
    if not (members or listed.python or listed.origins):
        return
    if not any(key_of(ctx.catalog, each) == "jax" for each in wanted):  # without a plugin, JAX may be for the CPU
        members = [each for each in members if MEMBERS[member_name(each)] != "jax"]
    indexes = [each for each in listed.origins if is_rocm_address(ctx.project, each.address)][:MOST]
    own = [each for each in members if is_rocm_address(ctx.project, each.specifier + each.url)]
    places: list[Requirement | Origin] = [*indexes, *own]
    for place in places:
        _check_release(ctx, place, optional)
    torch = [each for each in members if member_name(each) == "torch"]
    if indexes or own:
        _check_rivals(ctx, indexes, torch, optional)
        build = next((each for index in indexes if (each := _on_index(ctx, index, torch))), None)
    elif on_rocm or is_for_another_device(
        ctx.project, listed.origins, [each.name for each in wanted if not each.optional]
    ):
        return
    else:
        elsewhere = ctx.project.pattern("other-devices")
        members = [each for each in members if not elsewhere.search(each.specifier + each.url)]
        required = {(each.name, each.specifier) for each in members if not each.optional}
        for requirement in members:
            if not (requirement.optional and (requirement.name, requirement.specifier) in required):
                _check_pin(ctx, requirement, members, optional)
        _check_python(ctx, listed.python, members, optional)
        build = (
            build_for(ctx.project, "torch", [("torch", each.specifier) for each in torch if not each.optional])
            if torch
            else None
        )
    for requirement in wanted if build else ():
        if (
            build
            and member_name(requirement) == "triton"
            and not is_rocm_address(ctx.project, requirement.specifier + requirement.url)
        ):
            _check_triton(ctx, requirement, build, optional or requirement.optional)


@check("shell")
def check_older_index(ctx: Context) -> None:
    """By the address alone, since a script often hands it to a function of its own."""
    text, project = ctx.source.text, ctx.project
    if "/whl/" not in text or is_for_amd(ctx.source.path):
        return
    for match in islice(_RELEASE.finditer(text), MOST):
        is_comment = "#" in text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
        if is_comment or version_key(match[1]) >= version_key(project.rocm) or not (own := project.fact(chosen)):
            continue
        default, build = project.fact(declared), own.build("torch")
        pins = [pin for pin in default.pins if MEMBERS.get(pin.name) == "torch" and pin.path in default.files]
        pins = [pin for pin in pins if project.tree.files.get(pin.path) not in ("shell", "prose", "dockerfile")]
        places = [
            *(pin.specifier + pin.url for pin in pins),
            *(each.address for at, each in default.origins if at != ctx.source.path),
        ]
        if build and pins and match[1] not in _RELEASE.findall(" ".join(places)):
            message = f"This takes PyTorch for ROCm {match[1]}, while {pins[0].path} is to get it for {project.rocm}."
            advice = f"Pass --rocm {match[1]} to stay with that release, or take it from here: {build.commands()[0]}"
            ctx.report("rocm-index-of-older-release", *match.span(), message, advice=advice, subject=match[1])


def _report(
    ctx: Context, rule: str, place: Requirement | Origin, message: str, advice: str, optional: bool, subject: str
) -> None:
    severity = capped(ctx, ctx.project.rules[rule].severity, optional or place.optional)
    ctx.report(rule, place.start, place.end, message, advice=advice, severity=severity, subject=subject)


def _check_pin(ctx: Context, requirement: Requirement, members: Sequence[Requirement], optional: bool) -> None:
    name, specifier, project = member_name(requirement), requirement.specifier, ctx.project
    framework = MEMBERS[name]
    if not builds(ctx.catalog, framework, project.rocm):  # the package's own finding says so
        return
    shown = f"{requirement.name}{' ' * specifier[:1].isdigit()}{specifier}"

    def message(arch: Architecture) -> str | None:
        offered = builds(ctx.catalog, framework, project.rocm, [arch.gfx])
        if any(fits(build, name, specifier) for build in offered):
            return None
        versions = ", ".join(dict.fromkeys(filter(None, (version_in(each, name) for each in reversed(offered)))))
        there = f"It has {versions}." if versions else "None is known for this GPU at all."
        return f"No build of {shown} is known for ROCm {project.rocm}. {there}"

    everywhere = builds(ctx.catalog, framework, None, project.target_archs)
    keeps = next((each for each in everywhere if fits(each, name, specifier)), None)
    beside = [(member_name(each), each.specifier) for each in members if each.optional <= requirement.optional]
    moved = nearest([each for each in everywhere if each.rocm == project.rocm], beside)
    ways = [f"allow {version}"] if moved and (version := version_in(moved, name)) else []
    ways += [f"{'keep the pin on' if specifier else 'choose'} ROCm {keeps.rocm}"] if keeps else []
    advice = f"{', or '.join(ways)}. `hipaudit stack` gives the commands."
    rule = project.rules["pin-without-rocm-build"]
    ctx.report(
        "pin-without-rocm-build",
        requirement.start,
        requirement.end,
        message,
        advice=advice[0].upper() + advice[1:] if ways else "",
        severity=capped(ctx, rule.severity, optional or requirement.optional),
        subject=framework,
    )


def _check_python(ctx: Context, pins: Sequence[Requirement], members: Sequence[Requirement], optional: bool) -> None:
    if not pins:
        return
    used: Sequence[Framework] = list(dict.fromkeys(MEMBERS[member_name(each)] for each in members if not each.optional))
    # `conda create python=3.10` is followed by other commands.
    if not used and (ctx.source.path in ctx.project.fact(declared).files or "/" not in ctx.source.path):
        used = ctx.project.fact(frameworks)
    for framework in used:
        offered = builds(ctx.catalog, framework, ctx.project.rocm, ctx.project.target_archs)
        pythons = sorted({python for build in offered for python in build.python}, key=version_key)
        for pin in pins[:MOST] if pythons else ():
            if not any(allows_python(pin.specifier, python) for python in pythons):
                message = (
                    f"{FRAMEWORK_NAMES[framework]} for ROCm {ctx.project.rocm} is built for Python "
                    f"{', '.join(pythons)}, and this asks for {pin.specifier.lstrip('=')}."
                )
                _report(ctx, "python-without-rocm-build", pin, message, "", optional, framework)


def _check_release(ctx: Context, place: Requirement | Origin, optional: bool) -> None:
    """An index or build of a release that came before the GPU."""
    text = place.address if isinstance(place, Origin) else place.specifier + place.url
    if not (match := _RELEASE.search(text)):
        return
    oldest = builds(ctx.catalog, "torch")[-1].rocm

    def message(arch: Architecture) -> str | None:
        first = next((each.rocm for each in reversed(builds(ctx.catalog, "torch", None, [arch.gfx]))), oldest)
        if first == oldest or version_key(match[1]) >= version_key(first):
            return None
        return f"These wheels are for ROCm {match[1]}. The first with kernels for this GPU are for ROCm {first}."

    build = build_for(ctx.project, "torch")
    ctx.report(
        "rocm-index-lacks-gpu",
        place.start,
        place.end,
        message,
        advice=f"Take them from a later release: {build.commands()[0]}" if build else "",
        severity=capped(ctx, ctx.project.rules["rocm-index-lacks-gpu"].severity, optional or place.optional),
        subject=match[1],
    )


def _on_index(ctx: Context, index: Origin, torch: Sequence[Requirement]) -> Build | None:
    offered = [each for each in builds(ctx.catalog, "torch") if each.index.rstrip("/") == index.address.rstrip("/")]
    return nearest(offered, [("torch", each.specifier) for each in torch])


def _check_rivals(ctx: Context, indexes: Sequence[Origin], torch: Sequence[Requirement], optional: bool) -> None:
    """A ROCm build wins only against the same version, since it adds a local part such as `+rocm6.4`."""
    if any(is_rocm_address(ctx.project, each.specifier + each.url) for each in torch):
        return
    for index in indexes:
        if not (index.rivalled and torch):
            continue
        build = _on_index(ctx, index, torch)
        newer = [
            each
            for each in builds(ctx.catalog, "torch")
            if all(allows(pin.specifier, each.version) for pin in torch)
            and (build and (version_key(each.version) > version_key(build.version)))
        ]
        held = any(is_capped(each.specifier) for each in torch)
        if held and not newer and (not build or all(fits(build, "torch", each.specifier) for each in torch)):
            continue
        message = "pip takes the highest version of torch from any index, so the CUDA build can win over this one."
        _report(ctx, "rocm-index-passed-over", index, message, "", optional, "torch")


def _check_triton(ctx: Context, requirement: Requirement, build: Build, optional: bool) -> None:
    if not (triton := build.triton):
        return
    origin = f"PyTorch {build.version} for ROCm {build.rocm}"
    if triton.name != "triton":
        message = f"{origin} brings {triton.name}. This installs a second triton over the same files."
    elif triton.version and not allows(requirement.specifier, triton.version):
        message = f"{origin} requires its own build of triton {triton.version}, which this does not allow."
    elif not triton.version and is_capped(requirement.specifier):
        message = f"{origin} requires its own build of triton, which this may not allow."
    else:
        return
    _report(ctx, "second-triton", requirement, message, "", optional, "triton")
