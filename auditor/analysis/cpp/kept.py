"""Answers about a word in one file, kept with that file for all that include it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from auditor.parsers.cpp.file import CppFile
from auditor.sources import Source

Answer = TypeVar("Answer")


def kept_with_file(compute: Callable[[CppFile, str], Answer]) -> Callable[[CppFile, str], Answer]:
    def answers(source: Source) -> dict[str, Answer]:
        return {}

    @wraps(compute)
    def answer(file: CppFile, word: str) -> Answer:
        known = file.source.parsed(answers)
        if word not in known:
            known[word] = compute(file, word)
        return known[word]

    return answer
