from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.model import Span
from auditor.sources import Source

LINES = st.lists(st.sampled_from([0, 1, 7, 599, 600, 1023, 1024, 2500]), min_size=1, max_size=8)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(LINES, st.data())
def test_spans_and_excerpts_agree_with_a_plain_count(lengths, data):
    text = "\n".join("x" * length for length in lengths)
    source = Source("a.cu", "cpp", text)
    ends = st.sampled_from([at for start in source.line_starts for at in (start - 1, start) if 0 <= at <= len(text)])
    start, end = sorted(data.draw(ends | st.integers(0, len(text))) for _ in range(2))

    def place(offset):
        return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)

    assert source.span(start, end) == Span("a.cu", *place(start), *place(end))
    assert source.offset_of(*place(start)) == start
    for context in (0, 2):
        before = "\n".join(text[:start].split("\n")[-context - 1 :])[-600:]
        after = "\n".join(text[end:].split("\n")[: context + 1])[:600]
        excerpt = source.excerpt(start, end, context)
        assert excerpt.text == before + (text[start:end] + after)[:3000]
        assert (excerpt.line, excerpt.column, excerpt.offset) == (*place(start - len(before)), start - len(before))
