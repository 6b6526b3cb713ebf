"""What a file's path says about its purpose."""

import re

from auditor.parsers.python import PythonFile
from auditor.regexes import lazy_regex

_TEST = lazy_regex(r"(?:^|/)(?:tests?/|testing/|test_|bench)|_test\.py$")
_OTHER_VENDOR = lazy_regex(r"(?<![a-z])(?:[xnht]pu|gaudi|musa|mlu|ascend)(?![a-z])", re.I)


def is_test(file: PythonFile) -> bool:
    """Or a benchmark."""
    return bool(_TEST.search(file.source.path))


def is_for_other_vendor(file: PythonFile) -> bool:
    return bool(_OTHER_VENDOR.search(file.source.path))
