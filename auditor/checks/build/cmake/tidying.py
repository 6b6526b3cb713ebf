"""Removes what a port leaves with no purpose: settings, empty variables, and branches that are empty or equal."""

from collections.abc import Iterator
from itertools import pairwise

from auditor.analysis.build.cmake.family import Family, assigned_at, references
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.cmake.command import needless
from auditor.model import Edit
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import edited

Blocks = dict[Command, Block]
_SHOWN = lazy_regex(r"(?<=\$\{)CMAKE_CUDA_\w+(?=\})")
_INDIFFERENT = ("message", "set_target_properties", "mark_as_advanced")


def needless_setting(project: Project, command: Command) -> str | None:
    """The name of the variable or property that a command sets, if HIP has no use for it."""
    at, values = assigned_at(command), command.values
    if command.name == "set_property" and "PROPERTY" in values[:-1]:
        at = values.index("PROPERTY") + 1
    known = None if at is None else project.fact(Names).find(values[at], "setting")
    return values[at] if at is not None and known and known.hip == "" else None


def shown_settings(project: Project, command: Command) -> Iterator[Change]:
    """A message follows the variables that the rename style renames."""
    for argument in command.arguments if command.alone and not project.fact(Usage).is_dual else ():
        for match in _SHOWN.finditer(argument.text):
            name, place = match[0], (argument.start + match.start(), argument.start + match.end())
            known = project.fact(Names).find(name, "found") or project.fact(Names).find(name, "setting")
            if known and (hip := known.hip or "CMAKE_HIP_ARCHITECTURES" * name.endswith("_ARCHITECTURES")):
                yield Change("build-flag", *place, name, f"{name} becomes {hip}.", "", [Edit(*place, hip)])


def remove_emptied_variables(project: Project, family: Family, blocks: Blocks, emptied: list[Command]) -> set[str]:
    """Gives the variables that no command sets any more. An empty value stays where it replaces another."""
    if not emptied:
        return set()
    assigned, own = project.fact(Usage).assigned, set(family.file.commands)

    def is_removed(command: Command) -> bool:
        return command in blocks and blocks[command].removed

    for command in (each for each in emptied if each in blocks and each.alone and blocks[each].edits):
        others = [each for each in assigned.get(command.values[0], ()) if each is not command and not is_removed(each)]
        comes_first = all(each in own and (each.start > command.start or _excluded(each, command)) for each in others)
        blocks[command].removed |= not others or (comes_first and not _repeats(command))
    names = {command.values[at] for command in blocks if (at := assigned_at(command)) is not None}
    settings = project.fact(Names)
    return {
        name
        for name in names
        if all(map(is_removed, assigned.get(name, ()))) and not settings.find(name, "setting", "result")
    }


def _above(command: Command) -> list[Command]:
    found = []
    while outer := command.parent:
        found.append(outer)
        command = outer
    return found


def _repeats(command: Command) -> bool:
    return any(each.name in ("foreach", "while", "macro") for each in _above(command))


def _excluded(one: Command, other: Command) -> bool:
    """Whether they stand in different branches of one `if`."""
    branches = {head.opener or head: head for head in _above(one)}
    return any(branches.get(head.opener or head, head) is not head for head in _above(other))


def tidy(project: Project, family: Family, blocks: Blocks) -> None:
    _remove_needless_settings(project, family, blocks)
    _remove_emptied_branches(family, blocks)
    _join_branches(family, blocks)


def _remove_needless_settings(project: Project, family: Family, blocks: Blocks) -> None:
    """Unless something that stays still reads them."""
    commands = family.file.commands
    settings = {each: name for each in commands if each.alone and (name := needless_setting(project, each))}
    if not settings:
        return
    removals = {}
    for command, name in settings.items():
        edits = [Edit(command.line_start, command.line_end, "")]
        change = needless(command.start, command.end, name)._replace(edits=edits)
        removals[command] = Block(command.line_start, command.line_end, [change], removed=True)
    trial = blocks | removals
    gone = {command for command, block in trial.items() if block.removed}
    _remove_emptied_branches(family, trial)
    gone |= {command for command, block in trial.items() if block.removed}
    own, readers = set(commands), project.fact(Usage).readers

    def counts(reader: Command, name: str) -> bool:
        if reader in own:
            return reader not in gone and reader.name not in _INDIFFERENT and reader.values[-2:-1] != ["DEFINED"]
        return name in references(reader) and reader.name not in _INDIFFERENT and not needless_setting(project, reader)

    names = {name for name in settings.values() if not project.fact(Names).find(name, "found", "result")}
    read = {name for name in names if any(counts(each, name) for each in readers.get(name, ()))}
    blocks |= {command: block for command, block in removals.items() if settings[command] not in read}


def _remove_emptied_branches(family: Family, blocks: Blocks) -> None:
    """A last branch or a loop with nothing left in it."""
    for closer in family.file.commands:
        opener = closer.opener
        if not opener or closer.name not in ("endif", "endforeach") or not closer.alone:
            continue
        heads = [opener, *family.closers[opener]]
        for head in heads[-2::-1]:
            body = family.bodies.get(head, [])
            if not (head.alone and _is_emptied(body, blocks)):
                break
            end = closer.line_end if head is opener else blocks[body[-1]].end
            inner = (head, *body, *(heads[1:-1] if head is opener else ()))
            changes = [change for each in inner if each in blocks for change in blocks.pop(each).changes]
            blocks[head] = Block(head.line_start, end, [change for change in changes if change.edits], removed=True)


def _is_emptied(body: list[Command], blocks: Blocks) -> bool:
    return bool(body) and all(each in blocks and blocks[each].removed for each in body)


def _join_branches(family: Family, blocks: Blocks) -> None:
    """Branches that have become equal, and an emptied `if` before its `else`."""
    text = family.file.text
    for opener, rest in family.closers.items():
        heads = [opener, *rest]
        bodies = [family.bodies.get(head, []) for head in heads[:-1]]
        inner = [command for body in bodies for command in body]
        if [head.name for head in heads[-2:]] != ["else", "endif"] or not all(each.alone for each in (*heads, *inner)):
            continue
        if any(head in blocks for head in heads) or any(each in family.closers for each in inner):
            continue
        changes = [change for each in inner if each in blocks for change in blocks[each].changes]
        if not changes or not all(change.edits for change in changes):
            continue
        ported = [
            edited(text, head.line_end, after.line_start, [e for c in body if c in blocks for e in blocks[c].edits])
            for (head, after), body in zip(pairwise(heads), bodies, strict=True)
        ]
        indent = text[opener.line_start : opener.start]
        if len({" ".join(each.split()) for each in ported}) == 1:
            deeper = text[inner[0].line_start : inner[0].start]
            new = "".join(indent + line.removeprefix(deeper) for line in ported[0].splitlines(keepends=True))
        elif len(ported) == 2 and _is_emptied(bodies[0], blocks):
            new = f"{indent}if({_negated(opener)})\n{ported[1]}{indent}endif()\n"
        else:
            continue
        needs = [name for each in inner if each in blocks for name in blocks.pop(each).needs]
        edit = Edit(opener.line_start, heads[-1].line_end, new)
        joined: list[Change] = [change._replace(edits=[edit]) for change in changes]
        blocks[opener] = Block(edit.start, edit.end, joined, needs=needs)


def _negated(command: Command) -> str:
    words = [each.text for each in command.arguments]
    if {"AND", "OR"} & set(words):
        return f"NOT ({' '.join(words)})"
    return " ".join(words[1:] if words[:1] == ["NOT"] else ["NOT", *words])
