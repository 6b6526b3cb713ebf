"""YAML, JSON, TOML and INI: dependency lists, Compose, Kubernetes, CI workflows, and serving and training settings."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from auditor.analysis.dependencies.relevance import may_matter
from auditor.analysis.dependencies.shell_guards import tests_vendor
from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd, stem
from auditor.analysis.project import Project
from auditor.checks.environment.images import check_image
from auditor.checks.environment.settings import check_setting, is_setting, plain_key
from auditor.checks.environment.variables import Assignment, check_masks, check_variable
from auditor.checks.packages.files import check_listed, report_unparsed
from auditor.checks.packages.isolation import check_isolation
from auditor.checks.shell import Scope, Word, check_command, check_embedded
from auditor.checks.shell.command import split_pair
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.parsers.config import Node, parse_config
from auditor.parsers.dependencies.manifests import ini_dependencies, toml_dependencies, yaml_dependencies
from auditor.parsers.dependencies.validity import syntax_fault
from auditor.regexes import lazy_regex

_SCRIPT_KEY = lazy_regex(
    r"run|setup|bash|shell|cmd|\w*script|\w*commands\w*|\w+command|before_\w+|(?:pre_|post_)?install"
)
_ARGUMENT_KEYS = ("entrypoint", "command", "args", "test", "extra_args", "extraargs")
_DOCKER_OPTION_KEYS = ("runargs", "options", "run_options")
_VARIABLE = lazy_regex(r"[A-Z][A-Z\d]*_[A-Z\d_]+|IMAGE")
_IMAGE_KEY = lazy_regex(r"image|^container$|^docker$", re.I)
_SETENV = lazy_regex(r"^ *(\w+) ?= ?(.*)", re.M)
_DOCKER = [Word("docker", 0, 0), Word("run", 0, 0)]
_MAX_MASKS = 4


@check("yaml", "json", "model", "toml", "ini")
def check_config(ctx: Context) -> None:
    source = ctx.source
    if source.name.endswith(("-lock.json", "-lock.yaml", "-lock.yml")) or not may_matter(ctx.project, ctx.source):
        return
    root = source.parsed(parse_config)
    if fault := syntax_fault(source):
        line, cause = fault
        report_unparsed(ctx, source.line_starts[line - 1], source.line_starts[line] - 1, f"This file is {cause}")
    if source.kind == "yaml":
        check_listed(ctx, yaml_dependencies(root, source.text))
    elif source.kind in ("toml", "ini") and source.name != "Cargo.toml":
        listed = (toml_dependencies if source.kind == "toml" else ini_dependencies)(root)
        check_listed(ctx, listed)
        check_isolation(ctx, root, listed)
    if not _has_entries(ctx.project, root):
        return
    serves_both = "amd.com/gpu" in source.text and "{{" in source.text  # a chart that chooses between them
    _visit(
        ctx,
        root,
        ("",),
        Scope(optional=serves_both or has_amd_twin(ctx.project, ctx.source), on_rocm=is_for_amd(source.path)),
    )


def _has_entries(project: Project, root: Node) -> bool:
    """Whether `_visit` would come to a key that it checks, or to a variable."""
    is_checked = project.fact(_checked_keys)
    nodes = [root]
    for node in nodes:
        nodes += node.children
        key = node.key.text
        if (key and is_checked(key)) or (key in ("", "name") and node.value and _VARIABLE.match(node.value.text)):
            return True
    return False


def _checked_keys(project: Project) -> Callable[[str], bool]:
    @lru_cache(maxsize=1024)
    def is_checked(written: str) -> bool:
        key = plain_key(written)
        if key in (*_ARGUMENT_KEYS, *_DOCKER_OPTION_KEYS, "setenv") or is_setting(project, written):
            return True
        return bool(_VARIABLE.fullmatch(written) or _IMAGE_KEY.search(key) or _SCRIPT_KEY.fullmatch(key))

    return is_checked


def _visit(ctx: Context, node: Node, within: tuple[str, ...], scope: Scope) -> None:
    """Checks the children of a mapping or list. `within` has the keys above them.

    It is not called unless `_has_entries`, which must know each key that is checked from here.
    """
    if not scope.optional and _is_conditional(node):
        scope = replace(scope, optional=True)
    _check_variables(ctx, node, scope)
    _check_arguments(ctx, node, scope)
    keys = [child.key.text for child in node.children if child.children]
    amd_twins = {stem(key) for key in keys if is_for_amd(key)}
    for child in node.children:
        key = plain_key(child.key.text)
        here = scope
        if amd_twins and child.children and not is_for_amd(key) and stem(key) in amd_twins:
            here = replace(scope, optional=True)
        if key:
            _check_entry(ctx, node, child, key, within, here)
        if child.children:
            _visit(ctx, child, (*within, key), here)


def _is_conditional(node: Node) -> bool:
    if node.get("continue-on-error").text == "true" or node.get("allow_failure").text == "true":
        return True
    return any(tests_vendor(word.text) for key in ("if", "when", "profiles") for word in node.get(key).values)


def _check_entry(ctx: Context, parent: Node, node: Node, key: str, within: tuple[str, ...], scope: Scope) -> None:
    values = node.values
    if not _VARIABLE.fullmatch(node.key.text):
        for value in values or [node.key._replace(text="")]:
            check_setting(ctx, node.key, value, within=within, optional=scope.optional)
    if _IMAGE_KEY.search(key) or (key in ("name", "repository") and _IMAGE_KEY.search(within[-1])):
        tag = parent.get("tag").text if key != "name" else ""
        for value in values:
            check_image(ctx, value._replace(text=f"{value.text}:{tag}") if tag else value, optional=scope.optional)
    elif key in _DOCKER_OPTION_KEYS and (key != "options" or "container" in within or "services" in within):
        words = values if len(values) != 1 else _split(values[0])
        check_command(ctx, [*_DOCKER, *words], scope)
    elif key == "setenv" and values:
        for line in _SETENV.finditer(values[0].text):
            name, value = (Word(line[i], *(values[0].start + at for at in line.span(i))) for i in (1, 2))
            check_variable(ctx, Assignment(name, value), optional=scope.optional)
    elif _SCRIPT_KEY.fullmatch(key) and "python" not in parent.get("shell").text:
        is_argv = key.endswith("command") and len(values) > 1 and " " not in values[0].text
        for script in check_command(ctx, values, scope) if is_argv else values:
            check_embedded(ctx, script, scope)


def _check_arguments(ctx: Context, node: Node, scope: Scope) -> None:
    """`command` and `args` together make one command line."""
    present = [child for child in node.children if child.key.text.lower() in _ARGUMENT_KEYS]
    if not present:
        return
    present.sort(key=lambda child: _ARGUMENT_KEYS.index(child.key.text.lower()))
    words = [word for child in present if not child.value for word in child.values if not word.text.startswith("CMD")]
    scripts = [child.value for child in present if child.value] + [word for word in words if " " in word.text]
    plain = [word for word in words if " " not in word.text]
    check_command(ctx, [Word("", 0, 0), *plain] if plain and plain[0].text.startswith("-") else plain, scope)
    for script in scripts:
        check_embedded(ctx, script, scope)


def _check_variables(ctx: Context, node: Node, scope: Scope) -> None:
    """`NAME: value`, `- NAME=value` and `- {name: NAME, value: value}`."""
    masks = []
    for child in node.children:
        name, value = child.get("name").value, child.get("value").value
        if child.key.text:
            assignment = Assignment(child.key, child.value) if child.value else None
        else:
            assignment = Assignment(name, value) if name and value else split_pair(child.value) if child.value else None
        if assignment and _VARIABLE.fullmatch(assignment.name.text):
            check_variable(ctx, assignment, optional=scope.optional)
            if not child.key.text and "IMAGE" in assignment.name.text:
                check_image(ctx, assignment.value, optional=scope.optional)
            masks += [assignment] if assignment.name.text.endswith("_VISIBLE_DEVICES") else []
    for first, second in combinations(masks[:_MAX_MASKS], 2):
        check_masks(ctx, first, second)


def _split(word: Word) -> list[Word]:
    return [
        Word(each[0], word.start + each.start(), word.start + each.end()) for each in re.finditer(r"\S+", word.text)
    ]
