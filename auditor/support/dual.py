"""The dual style's generated headers. Like the support headers, they can be included from C."""

import posixpath
import re
from collections.abc import Iterable

from auditor.model import NewFile
from auditor.model.layout import FORWARDERS, NAMES_HEADER, NATIVE_HEADER
from auditor.regexes import lazy_regex
from auditor.support.folder import SupportFolder
from auditor.support.shipped import included_by, templates

_DEFINE = lazy_regex(r"^#define (\w+) (\S+)$", re.M)
_GENERATED = """// Written by `hipaudit port --style dual`, which updates it. Do not edit.
// Copyright (c) 2026 The hipaudit authors. SPDX-License-Identifier: MIT
"""
_NAMES_HEAD = f"{_GENERATED}// The CUDA names that this project uses. No guard: it is read after each HIP header.\n"
_NATIVE_HEAD = f"""{_GENERATED}// Read before each HIP header, which must not see names.h's macros for our functions.
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
"""
_ON_AMD = "#if defined(USE_HIP) || defined(__HIPCC__) || defined(__HIP_PLATFORM_AMD__)"


def mapped_in(folder: SupportFolder) -> dict[str, str]:
    return dict(_DEFINE.findall(folder.text(NAMES_HEADER)))


def names_headers(folders: list[SupportFolder], aliases: dict[str, str], support: Iterable[str]) -> list[NewFile]:
    """What is mapped already stays mapped. All folders get all names, since a file may reach any of them first."""
    names = {name: hip for folder in reversed(folders) for name, hip in mapped_in(folder).items()} | aliases
    headers = set(support).union(*(included_by(folder.text(NAMES_HEADER)) for folder in folders))
    ours = sorted(name for name, hip in names.items() if hip.lower().startswith("hipaudit"))
    includes = "".join(f'#include "{header}"\n' for header in sorted(headers))
    defines = "".join(f"#define {name} {hip}\n" for name, hip in sorted(names.items()))
    texts = {
        NAMES_HEADER: f"{_NAMES_HEAD}{includes}\n{defines}",
        NATIVE_HEADER: _NATIVE_HEAD + "".join(f"#undef {name}\n" for name in ours),
    }
    files = [NewFile(f"{each.path}/{name}", text, replaces=True) for each in folders for name, text in texts.items()]
    return files + [file for each in folders for file in each.files_for(headers & templates().keys())]


def forwarder(folder: SupportFolder, cuda: str, hip: str) -> NewFile:
    up = posixpath.relpath("/", posixpath.dirname(f"/{FORWARDERS}/{cuda}"))
    text = (
        f'{_GENERATED}{_ON_AMD}\n#include "{up}/{NATIVE_HEADER}"\n#include <{hip}>\n#include "{up}/{NAMES_HEADER}"\n'
        f"#else\n#include <{cuda}>\n#endif\n"
    )
    return NewFile(f"{folder.path}/{FORWARDERS}/{cuda}", text, replaces=True)
