"""Groups tokens into simple commands, and follows `if`, `case`, `&&` and `||` far enough to know their tests."""

from dataclasses import dataclass, field

from auditor.errors import Unreadable
from auditor.parsers.shell.lexer import Lexer, Token
from auditor.parsers.shell.words import Word
from auditor.regexes import lazy_regex

MAX_LENGTH = 1_000_000
_MAX_DEPTH = 50
_MAX_TEST = 500
_ASSIGNMENT = lazy_regex(r"[A-Za-z_]\w*\+?=")
_SKIPPED = {"!", "do", "done", "while", "until", "function"}
_CLOSERS = {"if": "fi", "case": "esac", "{": "}"}


@dataclass(frozen=True, eq=False)
class Branch:
    """One arm of an `if` or `case`. The arms of one statement share `statement`."""

    statement: int
    test: str  # with the tests of the arms before it


@dataclass
class Command:
    start: int
    branches: tuple[Branch, ...]
    assignments: list[Word] = field(default_factory=list)  # NAME=value, before the words
    words: list[Word] = field(default_factory=list)
    heredocs: list[Word] = field(default_factory=list)
    end: int = 0
    is_test: bool = False  # of an `if`
    negated: bool = False
    after: "Command | None" = None  # what `&&` or `||` joins it to
    joint: str = ""  # the operator that follows it

    def excludes(self, other: "Command") -> bool:
        """They are in different arms of one statement."""
        pairs = zip(self.branches, other.branches, strict=False)
        return any(mine is not theirs and mine.statement == theirs.statement for mine, theirs in pairs)


@dataclass
class _Block:
    """An open `if`, `case` or `{`."""

    keyword: str
    start: int
    outside: tuple[Branch, ...]
    tests: str = ""
    test_start: int | None = None  # while a test or a pattern is being read


def parse_shell(text: str) -> list[Command]:
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"holds more than {MAX_LENGTH:,} characters of shell text in one piece")
    commands: list[Command] = []
    _Parser(text, commands, ()).read(Lexer(text).tokens())
    return commands


class _Parser:
    def __init__(self, text: str, commands: list[Command], branches: tuple[Branch, ...], test: bool = False) -> None:
        self._text = text
        self._commands = commands
        self._branches = branches
        self._in_test = test
        self._blocks: list[_Block] = []
        self._current: Command | None = None
        self._joined: Command | None = None
        self._negated = False
        self._keyword_before = ""

    def read(self, tokens: list[Token]) -> None:
        for operator, word, inner in tokens:
            block = self._blocks[-1] if self._blocks else None
            testing = self._in_test or (block is not None and block.test_start is not None)
            for substitution in inner:
                _Parser(self._text, self._commands, self._branches, testing).read(substitution)
            if block and block.keyword == "case" and block.test_start is not None and word.text != "esac":
                if operator == ")":
                    self._enter(block, word.start)
            elif operator == "<<":
                self._command(word, testing).heredocs.append(word)
            elif operator not in ("", ">"):
                self._finish(operator)
                if block and block.keyword == "case" and operator.startswith(";;"):
                    block.test_start = word.end
            elif not operator and (self._current or not self._keyword(word, block)):
                command = self._command(word, testing)
                assigns = not command.words and _ASSIGNMENT.match(word.text)
                (command.assignments if assigns else command.words).append(word)
                command.end = word.end
        self._finish("")

    def _command(self, first: Word, testing: bool) -> Command:
        if self._current is None:
            self._current = Command(first.start, self._branches, is_test=testing, negated=self._negated)
            self._current.after = self._joined
        return self._current

    def _finish(self, operator: str) -> None:
        if self._current:
            self._current.joint = operator
            self._commands.append(self._current)
            self._joined = self._current if operator in ("&&", "||", "|") else None
            self._current, self._negated = None, False

    def _keyword(self, word: Word, block: _Block | None) -> bool:
        keyword = word.text
        if keyword in ("if", "case", "{"):
            opened = _Block(keyword, word.start, self._branches, test_start=None if keyword == "{" else word.end)
            self._blocks.append(opened)
            if self._joined and keyword == "{":  # `test && { ...; }` is an `if`
                opened.test_start = self._joined.start
                self._enter(opened, self._joined.end)
        elif block and keyword in ("then", "else"):
            self._enter(block, word.start)
        elif block and keyword == "elif":
            block.test_start = word.end
        elif block and keyword == _CLOSERS[block.keyword]:
            self._branches = self._blocks.pop().outside
        elif keyword not in _SKIPPED and self._keyword_before != "function":
            return False
        self._keyword_before = keyword
        self._negated = keyword == "!"
        return True

    def _enter(self, block: _Block, test_end: int) -> None:
        if block.test_start is not None:
            test = self._text[block.test_start : min(test_end, block.test_start + _MAX_TEST)]
            block.tests = (block.tests + test)[-4 * _MAX_TEST :]
        block.test_start = self._joined = None
        self._branches = block.outside
        self._add_branch(Branch(block.start, block.tests))

    def _add_branch(self, branch: Branch) -> None:
        if len(self._branches) < _MAX_DEPTH:
            self._branches += (branch,)
