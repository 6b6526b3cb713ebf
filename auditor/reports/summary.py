"""The one summary that every format draws its numbers from. Each number counts places, however findings fold them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from auditor.model import Audit, Finding, Outcome
from auditor.reports.plan import is_work, problems_in, unfolded
from auditor.reports.wording import counted, listed

VERDICT_NAMES: dict[Outcome, str] = {
    "ready": "Ready",
    "needs-changes": "Needs changes",
    "needs-review": "Needs review",
    "blocked": "Blocked",
    "unknown": "Not known",
}
COLUMNS = ("Verdict", "Blockers", "Hazards", "Changes")
_GPUS_NAMED = 6


class Counts(NamedTuple):
    blockers: int = 0
    hazards: int = 0
    changes: int = 0

    @property
    def total(self) -> int:
        return sum(self)


class Totals(NamedTuple):
    """Places in the project's own code, on its default path."""

    today: Counts
    after: Counts  # port

    @property
    def fixed(self) -> int:
        return self.today.total - self.after.total


class State(NamedTuple):
    name: str
    verdict: Outcome
    counts: Counts

    @property
    def cells(self) -> list[str]:
        """Its name, then `COLUMNS`."""
        return [self.name, VERDICT_NAMES[self.verdict], *(f"{number:,}" for number in self.counts)]


class Summary(NamedTuple):
    today: State
    after: State
    problems: int  # distinct ones, left for a person
    also_fixed: dict[str, int]  # by why they are not counted
    targets: list[str]
    unblocked: list[str]  # the GPUs that have no blocker, where a target has one
    baselined: int
    suppressed: int
    kernels: int

    @property
    def states(self) -> tuple[State, State]:
        return self.today, self.after

    @property
    def totals(self) -> Totals:
        return Totals(self.today.counts, self.after.counts)

    @property
    def in_patch(self) -> int:
        return self.totals.fixed + sum(self.also_fixed.values())

    @property
    def outlook(self) -> str:
        """Who does the work."""
        fixed, left = self.totals.fixed, self.after.counts.total
        parts = [f"`hipaudit port` fixes {fixed:,} of {counted(fixed + left, 'place')}."] * bool(fixed + left)
        if left:
            parts.append(
                f"Left for a person: {counted(left, 'place')}, in {counted(self.problems, 'distinct problem')}."
            )
        if self.also_fixed:
            others = listed(f"{number:,} {where}" for where, number in self.also_fixed.items())
            parts.append(f"The patch fixes {counted(self.in_patch, 'place')} in all, including {others}.")
        return " ".join(parts)

    @property
    def remarks(self) -> Iterator[str]:
        """What a reader must know before quoting the numbers."""
        if self.unblocked:
            yield f"No blocker on {listed(self.unblocked, _GPUS_NAMED)}."
        if len(self.targets) > 1:
            yield (
                f"The counts are over {listed(self.targets, _GPUS_NAMED)} together. "
                "A place that reads differently on them counts for each."
            )
        if self.baselined:
            new = "The counts show only what is new." if self.today.counts.total else "Nothing is new."
            yield f"The baseline holds {counted(self.baselined, 'place')}, which the verdict includes. {new}"


def totals(findings: Iterable[Finding]) -> Totals:
    places = list(unfolded(filter(is_work, findings)))
    today = Counter([each.severity for each in places])
    after = Counter([each.severity for each in places if each.fix == "manual"])
    return Totals(*(Counts(each["blocker"], each["hazard"], each["change"]) for each in (today, after)))


def summary_of(audit: Audit) -> Summary:
    today, after = states_of(audit)
    known = audit.accepted
    also_fixed = Counter[str]()
    for each in audit.findings:
        if each.fix == "auto" and not each.vendored and not is_work(each):
            also_fixed["in opt-in code" if each.opt_in else "among the notes"] += each.places
    also_fixed["in the baseline"] = sum(each.places for each in known if each.fix == "auto")
    return Summary(
        today,
        after,
        problems=len(problems_in(each for each in audit.findings if each.fix == "manual" and is_work(each))),
        also_fixed=dict(+also_fixed),
        targets=[gpu.name for gpu in audit.targets.values()],
        unblocked=_unblocked(audit),
        baselined=sum(each.places for each in known),
        suppressed=audit.suppressed,
        kernels=sum(not kernel.vendored for kernel in audit.kernels),
    )


def states_of(audit: Audit) -> tuple[State, State]:
    today, after = totals(audit.findings)
    return State("Today", audit.outcome, today), State("After port", audit.outcome_after_port, after)


def unknown_facts(audit: Audit, gfx: str) -> list[str]:
    """Facts that some finding turns on, and that no source shows for this GPU."""
    rules = {each.rule for each in (*audit.findings, *audit.elsewhere, *audit.known) if each.archs and is_work(each)}
    facts = {fact for rule in rules for fact in audit.rules[rule].where}
    return sorted(fact for fact in facts if getattr(audit.architectures[gfx], fact) is None)


def _unblocked(audit: Audit) -> list[str]:
    blockers = audit.blockers if audit.alone else []
    gpus = (next(iter(own.targets.values())) for own in audit.alone.values() if blockers and not own.blockers)
    free = (gpu for gpu in gpus if not any(each.holds_for(gpu.gfx) for each in blockers))
    return [gpu.name for gpu in free if not unknown_facts(audit, gpu.gfx)]
