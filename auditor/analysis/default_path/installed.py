"""Whether following the README installs a package. One that it does not is missing on NVIDIA's GPUs too."""

import re

from auditor.analysis.default_path.layout import Layout
from auditor.analysis.project import Project
from auditor.analysis.stack.declared import declared
from auditor.catalog.tables.packages import Package, package_index
from auditor.regexes import lazy_regex

_FULL_LIST = 3  # a shorter one hardly says all that is needed
_BRINGS_MORE = lazy_regex(r"nvcr\.io/nvidia/(?!cuda)")  # these images come with NVIDIA's Python packages
_ASKS = lazy_regex(r"(?im)^.*\b(?:install|requir|depend|prerequisite).*")
_OPTIONAL = lazy_regex(r"(?i)optional|if you")


def spellings(key: str, package: Package) -> re.Pattern[str]:
    names = {each.partition(".")[0] for each in package.imports if not each.startswith("cuda.")}
    names.update(each.partition("*")[0].partition("[")[0] for each in package.distributions or [key])
    names.update(each for each in package.imports if "." in each)
    patterns = (re.sub(r"[-_.]+", "[-_.]?", each.strip("-_")) for each in sorted(names))
    return re.compile("|".join(filter(None, patterns)) or "(?!)", re.I)


def is_left_out(project: Project, key: str) -> bool:
    """The project lists what it needs, and neither that list, the README nor a main launcher has this package."""
    default, layout, index = project.fact(declared), project.fact(Layout), package_index(project.catalog)
    package = index.packages[key]
    if len(default.pins) < _FULL_LIST or default.unread or any(each.startswith("cuda") for each in package.imports):
        return False  # CUDA's bindings come with its build of PyTorch
    if any(index.by_distribution(pin.name, pin.extras, conda=pin.conda) == key for pin in default.pins):
        return False
    asked = (each for each in _ASKS.findall(layout.prose) if not _OPTIONAL.search(each))
    addresses = (f"{pin.name} {pin.url}" for pin in default.pins)
    text = "\n".join([layout.first_steps, *asked, *addresses])
    return not (spellings(key, package).search(text) or _BRINGS_MORE.search(layout.first_steps))
