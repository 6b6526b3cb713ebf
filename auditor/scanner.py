"""From paths to an `Audit`."""

import os
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace

from auditor.analysis.aim import Answers
from auditor.analysis.foreign import foreign_cuda
from auditor.analysis.project import Project
from auditor.catalog.tables.hardware import products_of
from auditor.checks.targets import check_targets
from auditor.engine.context import FileResult, Obstacle
from auditor.engine.file import fold_repeats
from auditor.errors import AuditError
from auditor.model import Audit, Finding, Skipped, Unjudged
from auditor.model.layout import is_generated, may_need_support
from auditor.settings import Settings
from auditor.settling import fixed_by_others, look_ahead, settle
from auditor.sources import Kind
from auditor.sources.kinds import kind_of
from auditor.sources.walk import repository_root
from auditor.version import __version__
from auditor.workers import audit_files

Progress = Callable[[int, int], None]  # files done, files in all
Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

_path: Callable[[Finding], str] = attrgetter("span.path")


def scan(paths: Paths = ".", settings: Settings | None = None, progress: Progress | None = None) -> Audit:
    """Audits one folder, or some files and folders of one project. Raises `AuditError` on bad input."""
    root, chosen = locate(paths)
    project = Project(root, settings or Settings(), [f"{path}/" for path in chosen if path and (root / path).is_dir()])
    if project.settings.compile_commands:
        from auditor.analysis.cpp.compiled import Compilations

        project.fact(Compilations)  # a bad database is the user's error, not a crash on every file
    if project.settings.entries:
        from auditor.analysis.default_path.layout import entries_of

        if chosen != [""]:
            raise AuditError("--entry goes with a scan of one whole folder")
        list(entries_of(project))  # a bad one is an error even where there is nothing to place
    listing = project.tree.select(project.tree.reachable(chosen) if project.settings.force_exclude else chosen)
    folders = [f"{each}/".lstrip("/") for each in chosen]

    def meanwhile(result: FileResult, done: int, total: int) -> None:
        """What is read while the workers run need not be read after them, on one core."""
        if done < total:
            look_ahead(project, result.findings)
        if done == 1 and chosen == [""]:
            _has_framework(project)
        if progress:
            progress(done, total)

    results = _audited(project, listing.files, folders, meanwhile)
    if project.settings.style is None and project.style != "dual" and any(result.is_dual for result in results):
        # Only a subfolder was ported, or the generated headers are gone.
        return scan(paths, replace(project.settings, style="dual"), progress)
    skipped = [*listing.skipped, *foreign_cuda(project, chosen)]
    audit = _assemble(project, results, skipped, chosen == [""])
    if chosen == [""] and _has_framework(project):
        from auditor.analysis.stack.answer import stack_of

        audit = replace(audit, stack=stack_of(project))
    alone = {}
    for key in _compared(project, audit):
        project.aim_at(key)
        results = _audited(project, listing.files, folders, None)
        alone[key] = _assemble(project, results, skipped, chosen == [""])
    return replace(audit, alone=alone)


def _compared(project: Project, audit: Audit) -> list[str]:
    """Every product, and the gfx ids that have none or that are targets."""
    gpus = {key: gpu.gfx for key, gpu in (audit.targets | audit.gpus).items()}
    gpus |= {gfx: gfx for gfx in project.archs if gfx not in gpus.values()}
    if project.settings.compare == "all":
        return list(gpus)
    blockers = audit.blockers if project.settings.compare == "unblocked" else []
    return [key for key, gfx in gpus.items() if blockers and not any(each.holds_for(gfx) for each in blockers)]


def _has_framework(project: Project) -> bool:
    from auditor.analysis.stack.choice import frameworks

    return bool(project.fact(frameworks))


def _audited(
    project: Project,
    files: dict[str, Kind],
    folders: list[str],
    meanwhile: Callable[[FileResult, int, int], None] | None,
) -> list[FileResult]:
    """The files, and whatever else they include from these folders."""
    results: list[FileResult] = []
    known = project.tree.fragments
    while files:
        done, total = len(results), len(results) + len(files)
        for result in audit_files(project, list(files.items())):
            results.append(result)
            if meanwhile:
                meanwhile(result, len(results), total)
        included = {path for result in results[done:] for path in result.fragments}
        included -= {result.path for result in results} if included else set()
        files = {path: "cpp" for path in sorted(included) if path.startswith(tuple(folders))}
        known += sorted(files.keys() - known)
        lists = {path for result in results[done:] for path in result.lists if path.startswith(tuple(folders))}
        lists -= {*files, *(result.path for result in results)} if lists else set()
        files |= dict.fromkeys(sorted(lists), "requirements")
    return sorted(results, key=lambda result: result.path)


def locate(paths: Paths) -> tuple[Path, list[str]]:
    """The folder that reported paths are relative to, and the given paths relative to it.

    That is the folder itself where one is given, else the working folder where it holds them all.
    """
    given = [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)] or [Path()]
    for path in given:
        if not os.path.lexists(path):
            raise AuditError(f"{path}: no such file or folder")
    # A link to a file keeps its own name.
    absolute = [path.resolve() if os.path.isdir(path) else path.parent.resolve() / path.name for path in given]
    root = Path(os.path.commonpath([path if os.path.isdir(path) else path.parent for path in absolute]))
    if absolute != [root] and root.is_relative_to(Path.cwd()):
        root = Path.cwd()
    return root, ["" if path == root else path.relative_to(root).as_posix() for path in absolute]


def _assemble(project: Project, results: list[FileResult], skipped: list[Skipped], is_whole: bool) -> Audit:
    findings = check_targets(project, [result.path for result in results if result.lines is not None])
    settled = _settled(project, results, is_whole)
    aimed = set(filter(project.aims_at, {finding.archs for finding in settled}))
    findings += [finding for finding in settled if finding.archs in aimed]
    elsewhere = [finding for finding in settled if finding.archs not in aimed]
    dependencies = {name: each for result in results for name, each in result.dependencies.items()}
    return Audit(
        root=str(project.tree.root),
        name=project.tree.root.name,
        folder=_folder_in_repository(project.tree.root),
        version=__version__,
        rules_date=project.catalog.date,
        targets=project.targets,
        rocm=project.rocm,
        style=project.style,
        emulate_tensor_cores=project.settings.emulate_tensor_cores,
        findings=tuple(findings),
        elsewhere=tuple(elsewhere),
        skipped=tuple(sorted({*skipped, *(each for result in results for each in result.skipped)})),
        excluded=(*project.settings.project_exclude, *project.settings.exclude),
        ignored=project.settings.ignore,
        kernels=tuple(kernel for result in results for kernel in result.kernels),
        dependencies=tuple(dependencies[name] for name in sorted(dependencies, key=lambda name: (name.lower(), name))),
        unjudged=_first_of_each([each for result in results for each in result.unjudged]),
        fits=tuple(fit for result in results for fit in result.fits),
        lines={result.path: result.lines for result in results if result.lines is not None},
        has_code=any(result.lines is not None and kind_of(result.path) != "prose" for result in results),
        suppressed=sum(result.suppressed for result in results),
        rules=project.rules,
        gpus=products_of(project.catalog, project.archs),
        architectures=project.archs,
    )


def _first_of_each(places: list[Unjudged]) -> tuple[Unjudged, ...]:
    """A list that people edit comes before a lock file, and the top folder before others."""
    places.sort(key=lambda each: (kind_of(each.path) in ("lock", "prose"), each.path.count("/"), each), reverse=True)
    return tuple(sorted({each.name: each for each in places}.values()))


def _settled(project: Project, results: list[FileResult], is_whole: bool) -> list[Finding]:
    """GPUs that differ in nothing that was asked, such as two of one architecture, share the work."""
    earlier = project.fact(_settlements).setdefault(tuple(map(id, results)), [])
    for answers, findings in earlier:
        if project.aim.still_gives(answers):
            return findings
    with project.aim.noting() as answers:
        earlier.append((answers, _folded_across_files(project, results, is_whole)))
    return earlier[-1][1]


def _settlements(project: Project) -> dict[tuple[int, ...], list[tuple[Answers, list[Finding]]]]:
    return {}


def _folded_across_files(project: Project, results: list[FileResult], is_whole: bool) -> list[Finding]:
    """What is reported once in a project and can fail it stands where a full scan puts it, whichever files are named.

    That takes reading the other files, which a note is not worth.
    """
    findings = [finding for result in results for finding in result.findings]
    named = {result.path for result in results}
    obstacles = [each for result in results for each in result.obstacles]
    in_vain: dict[int, str] = {}
    if is_whole:
        from auditor.placing import place

        findings, in_vain = place(project, findings)
    findings = settle(project, findings, [*obstacles, *_members_outside(project, findings, named)], in_vain)
    if any(map(is_generated, named)) or any(each.remedy and may_need_support(each.remedy) for each in findings):
        from auditor.rewrite.travel import for_the_journey

        findings = for_the_journey(project, findings, named)
    findings.sort(key=_path)
    root = project.tree.root
    failing = {each.rule for each in findings if each.severity != "note"}
    can_fail = any(project.rules[rule].once == "project" for rule in failing)
    if can_fail and root in (project.settings.project_root, repository_root(root)):
        rest = audit_files(project, [job for job in project.tree.files.items() if job[0] not in named])
        findings += (finding for result in rest for finding in result.findings)
        findings.sort(key=_path)
    folded = [finding for finding in fold_repeats(project, findings, "project") if finding.span.path in named]
    return fixed_by_others(project, folded)


def _members_outside(project: Project, findings: list[Finding], named: set[str]) -> Iterator[Obstacle]:
    """Where only some files are named, half a group must not be ported. In C++ a group lies along includes."""
    grouped = {each.span.path for each in findings if each.remedy and each.remedy.group}
    files = project.tree.files if grouped else {}
    if files.keys() <= named:
        return
    from auditor.analysis.cpp import textures
    from auditor.analysis.cpp.includers import Includers

    kinds = {files.get(path, "cpp") for path in grouped}
    near = project.fact(Includers).compiled_with(path for path in grouped if files.get(path, "cpp") == "cpp")
    if any(each.remedy and each.remedy.group == textures.GROUP for each in findings):
        near = {*near, *project.fact(textures.Textures).paths}  # a handle crosses translation units
    others = {path for path, kind in files.items() if (path in near if kind == "cpp" else kind in kinds)} - named
    results = audit_files(project, [(path, files[path]) for path in sorted(others)])
    for result in sorted(results, key=lambda result: result.path):
        yield from result.obstacles
        for each in result.findings:
            if each.remedy and each.remedy.group:
                yield Obstacle(each.remedy.group, each.rule, each.span, each.archs, "is outside the given paths")


def _folder_in_repository(root: Path) -> str:
    return "".join(f"{part}/" for part in root.relative_to(repository_root(root) or root).parts)
