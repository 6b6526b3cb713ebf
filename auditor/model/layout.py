"""Where `port` puts its headers in a user's tree. Checks and the port must agree on it."""

import posixpath
import re

from auditor.model.finding import Fix

SUPPORT_FOLDER = "hipaudit"
NAMES_HEADER = "names.h"  # dual style: maps the CUDA names that the project uses
NATIVE_HEADER = "native.h"  # dual style: takes our macros back before a HIP header
FORWARDERS = "cuda"  # dual style: the subfolder with one header for each CUDA header

_GENERATED = rf"(?:^|/){SUPPORT_FOLDER}/(?:[\w.]+\.h$|{FORWARDERS}/)"
SWITCH = "USE_HIP"  # dual style: what a build is given to choose AMD
LAUNCHER = f"{SUPPORT_FOLDER}/nvcc"  # takes nvcc's command line, and runs hipcc
LAUNCHER_VARIABLE = "HIP_NVCC"  # what a ported build calls it
CMAKE_MODULE = "hip.cmake"  # what a ported CMake project includes


def support_include(path: str, header: str) -> str:
    """How the file at `path` names one of our headers. Being relative, it needs no include folder in the build."""
    return '"' + posixpath.relpath(f"/{SUPPORT_FOLDER}/{header}", posixpath.dirname(f"/{path}")) + '"'


def split_support_path(path: str) -> tuple[str, str]:
    """The hipaudit/ folder that a path lies in, and the rest. Both are empty where it lies in none."""
    above, found, name = f"/{path}".rpartition(f"/{SUPPORT_FOLDER}/")
    return (f"{above}/{SUPPORT_FOLDER}"[1:], name) if found else ("", "")


def is_generated(path: str) -> bool:
    """Whether `port` wrote this header."""
    return SUPPORT_FOLDER in path and re.search(_GENERATED, path) is not None


def may_need_support(fix: Fix) -> bool:
    """False for most: it asks for no header, and none of its edits names our folder."""
    for edit in fix.edits:
        if SUPPORT_FOLDER in edit.text:
            return True
    return bool(fix.headers)
