"""A cache that lives as long as the file, unit or project that it is about, and no longer."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Compute = TypeVar("Compute", bound=Callable[..., Any])


def kept(compute: Compute) -> Compute:
    """Keeps each answer with the first argument, under the others, which are given by position.

    Unlike a project's facts, the answers must not depend on the targets.
    """
    name = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def answer(owner: object, *key: object) -> object:
        if (known := owner.__dict__.get(name)) is None:
            known = owner.__dict__[name] = {}
        if key not in known:
            known[key] = compute(owner, *key)
        return known[key]

    return cast(Compute, answer)
