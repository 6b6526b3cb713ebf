"""Splits shell text into words and operators."""

from typing import NamedTuple

from auditor.parsers.shell.words import Word
from auditor.regexes import lazy_regex

_MAX_NESTING = 20

_GAP = lazy_regex(r"(?:[ \t\r\f\v]+|\\\n|#[^\n]*)*")
_OPERATOR = lazy_regex(r"\n|&&|\|\||;;&?|\|&?|[;()]|&(?!>)")
_HEREDOC = lazy_regex(r"<<-?[ \t]*['\"\\]?([A-Za-z_][\w.-]*)['\"]?")
_REDIRECTION = lazy_regex(r"(?:\d?(?:<<<|>>|[<>])&?|&>>?)(?!\()")
_PLAIN = lazy_regex(r"[^ \t\r\f\v\n;&|()<>'\"\\$`]+")
_QUOTED = lazy_regex(r"[^\"\\$`]+")
_BRACED = lazy_regex(r"\$\{\{[^\n}]{0,500}\}\}|\$\{[^\n}]{0,500}\}")


class Token(NamedTuple):
    operator: str  # "" for a word
    word: Word
    inner: tuple[list["Token"], ...] = ()  # of the command substitutions in the word


class Lexer:
    """An operator is itself; the target of a redirection comes as ">" and the body of a here-document as "<<"."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def tokens(self, closer: str = "", depth: int = 0) -> list[Token]:
        text = self._text
        tokens: list[Token] = []
        heredocs: list[tuple[int, str]] = []
        opened = 0
        redirected = False
        while (start := self._skip_gap()) < len(text):
            if text[start] == closer and (closer == "`" or not opened):
                self._at += 1
                break
            if match := _OPERATOR.match(text, start):
                self._at = match.end()
                opened = max(opened + (match[0] == "(") - (match[0] == ")"), 0)
                tokens.append(Token(match[0], Word("", start, match.end())))
                redirected = False
                if match[0] == "\n":
                    for index, marker in heredocs:
                        tokens[index] = Token("<<", self._heredoc(marker))
                    heredocs.clear()
            elif match := _HEREDOC.match(text, start):
                self._at = match.end()
                heredocs.append((len(tokens), match[1]))
                tokens.append(Token("<<", Word("", start, start)))
            elif match := _REDIRECTION.match(text, start):
                self._at, redirected = match.end(), True
            else:
                word, inner = self._word(closer, depth)
                tokens.append(Token(">" if redirected else "", word, inner))
                redirected = False
        return tokens

    def _skip_gap(self) -> int:
        if gap := _GAP.match(self._text, self._at):
            self._at = gap.end()
        return self._at

    def _heredoc(self, marker: str) -> Word:
        text, start = self._text, self._at
        while self._at < len(text):
            line, stop = self._at, text.find("\n", self._at)
            self._at = len(text) if stop < 0 else stop + 1
            if text[line : self._at].strip() == marker:
                return Word(text[start:line], start, line)
        return Word(text[start:], start, len(text))

    def _word(self, closer: str, depth: int) -> tuple[Word, tuple[list[Token], ...]]:
        text, start = self._text, self._at
        parts: list[str] = []
        inner: list[list[Token]] = []
        quoted = False
        while (at := self._at) < len(text):
            char = text[at]
            if match := (_QUOTED if quoted else _PLAIN).match(text, at) or _BRACED.match(text, at):
                self._at = match.end()
                parts.append(match[0])
            elif char == '"':
                self._at, quoted = at + 1, not quoted
            elif char == "'":
                stop = text.find("'", at + 1)
                stop = len(text) if stop < 0 else stop
                self._at = min(stop + 1, len(text))
                parts.append(text[at + 1 : stop])
            elif char == "\\":
                self._at = min(at + 2, len(text))
                parts.append(text[at + 1 : at + 2].strip("\n"))
            elif char == closer == "`":
                break
            elif depth < _MAX_NESTING and (char == "`" or text.startswith(("$(", "<(", ">("), at)):
                self._at += 1 if char == "`" else 2
                inner.append(self.tokens("`" if char == "`" else ")", depth + 1))
                parts.append(text[at : min(self._at, at + 200)])
            elif char in "$`" or at == start:
                self._at += 1
                parts.append(char)
            else:
                break
        value, end = "".join(parts), self._at
        if end - start > 2 and text[start] in "'\"" and text[end - 1] == text[start] and len(value) == end - start - 2:
            start, end = start + 1, end - 1
        return Word(value, start, end), tuple(inner)
