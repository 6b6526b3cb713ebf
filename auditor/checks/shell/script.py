"""A run of commands: their guards, and the variables that pass from one to the next."""

import re
from dataclasses import replace

from auditor.analysis.dependencies.relevance import may_matter
from auditor.analysis.dependencies.shell_guards import is_guarded, leaves_on_other_vendors
from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd
from auditor.catalog.tables.environment import TOOLS
from auditor.checks.environment.variables import (
    Assignment,
    check_image_variable,
    check_masks,
    check_variable,
    is_mask,
)
from auditor.checks.shell.command import Scope, check_command, split_pair
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.model.layout import LAUNCHER
from auditor.parsers.shell import Command, Word, expand, parse_shell
from auditor.parsers.shell.words import as_stored
from auditor.regexes import lazy_regex

_MAX_NESTING = 4
_MAX_MASKS = 20
_DECLARERS = {"export", "declare", "local", "readonly", "typeset"}
_ESCAPE = lazy_regex(r'\\(["\\n])')
_DIRECTIVE = lazy_regex(r"^#SBATCH[ \t]", re.M)


@check("shell")
def check_script(ctx: Context) -> None:
    if f"/{ctx.source.path}".endswith(f"/{LAUNCHER}") or not may_matter(ctx.project, ctx.source):
        return
    scope = Scope(optional=has_amd_twin(ctx.project, ctx.source), on_rocm=is_for_amd(ctx.source.path))
    if "#SBATCH" in ctx.source.text:  # each directive reads as a command, at the same place
        ctx = ctx.within(
            ctx.source.embedded("shell", [(0, _DIRECTIVE.sub("srun    ", ctx.source.text))], editable=True)
        )
    check_shell(ctx, scope=scope)


def check_shell(ctx: Context, *, optional: bool = False, scope: Scope | None = None, depth: int = 0) -> None:
    """Checks all of `ctx.source`. `optional` lowers every finding to a note."""
    outer = scope or Scope()
    text = ctx.source.text
    commands = parse_shell(text)
    variables = dict(outer.variables)
    masks: list[tuple[Command, Assignment]] = []
    optional = optional or outer.optional
    for index, command in enumerate(commands):
        here = replace(
            outer, optional=optional or is_guarded(commands, index, text, ctx.catalog[TOOLS]), variables=variables
        )
        words = [piece for word in command.words for piece in _expanded(word, variables, text)]
        declares = bool(words) and words[0].text in _DECLARERS
        pairs = [
            pair for word in (*command.assignments, *(command.words if declares else ())) if (pair := split_pair(word))
        ]
        pairs = [Assignment(name, value._replace(text=expand(value.text, variables))) for name, value in pairs]
        lasting = declares or not words
        if lasting:
            variables.update((name.text, as_stored(name.text, value.text)) for name, value in pairs)
        elif [word.text for word in words[:3:2]] == ["for", "in"]:
            variables[words[1].text] = " ".join(word.text for word in words[3:100])
        if not outer.installs_only:
            for pair in pairs:
                check_variable(ctx, pair, optional=here.optional)
                check_image_variable(ctx, pair, optional=here.optional)
            masks = _follow_masks(ctx, command, pairs, masks, lasting)
        if not declares:
            scripts = check_command(ctx, words, here)
            if words and words[0].program in ("sh", "bash", "ssh"):
                scripts += command.heredocs
            for script in scripts if depth < _MAX_NESTING else ():
                check_embedded(ctx, _as_written(script, text), here, depth + 1)
        optional = optional or leaves_on_other_vendors(command, text)


def check_embedded(ctx: Context, script: Word, scope: Scope, depth: int = 0) -> None:
    """For a range of `ctx.source` that is shell text. Between double quotes its escapes are undone."""
    pieces, at = [], 0
    if ctx.source.text[script.start - 1 : script.start] == '"':
        for escape in _ESCAPE.finditer(script.text):
            meaning = "\n" if escape[1] == "n" else escape[1]
            pieces += [(script.start + at, script.text[at : escape.start()]), (script.start + escape.start(), meaning)]
            at = escape.end()
    pieces.append((script.start + at, script.text[at:]))
    inner = ctx.within(ctx.source.embedded("shell", pieces, editable=True))
    if scope.variables or may_matter(inner.project, inner.source):
        check_shell(inner, scope=scope, depth=depth)


def _expanded(word: Word, variables: dict[str, str], text: str) -> list[Word]:
    value = expand(word.text, variables)
    if value == word.text:
        return [word]
    quoted = '"' in text[max(word.start - 1, 0) : word.end]
    return [word._replace(text=piece) for piece in ([value] if quoted else value.split())]


def _as_written(script: Word, text: str) -> Word:
    """So that each character keeps its place."""
    raw = text[script.start : script.end]
    if len(raw) > 1 and raw[0] == raw[-1] and raw[0] in "'\"":
        return Word(raw[1:-1], script.start + 1, script.end - 1)
    return script._replace(text=raw)


def _follow_masks(
    ctx: Context, command: Command, pairs: list[Assignment], masks: list[tuple[Command, Assignment]], lasting: bool
) -> list[tuple[Command, Assignment]]:
    """Gives the masks that are set after this command."""
    if command.words and command.words[0].text == "unset":
        names = {word.text for word in command.words}
        return [(where, mask) for where, mask in masks if mask.name.text not in names]
    if not lasting:  # also `env A=1` and `docker run -e A=1`
        pairs = pairs + [pair for word in command.words if "_VISIBLE_" in word.text and (pair := split_pair(word))]
    own = [pair for pair in pairs if is_mask(ctx, pair.name.text)][:_MAX_MASKS]
    if not own:
        return masks
    replaced = {pair.name.text for pair in own}
    seen = [(where, mask) for where, mask in masks if mask.name.text not in replaced or where.excludes(command)]
    for pair in own:
        for where, mask in seen:
            if not where.excludes(command):
                check_masks(ctx, mask, pair)
        seen.append((command, pair))
    return seen[-_MAX_MASKS:] if lasting else masks
