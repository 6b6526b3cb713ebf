import shlex
import shutil
import subprocess

import pytest

from auditor.analysis.build.builds import Builds
from auditor.analysis.build.unbuilt import why_unbuilt
from auditor.analysis.build.written import amd_words, mentions
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.parsers.compile_commands import read_compile_commands
from auditor.settings import Settings
from auditor.verify.units import inferred_flags
from tests.support import write

MAKE = {
    "Makefile": """\
ROOT := $(dir $(lastword $(MAKEFILE_LIST)))
include mk/common.mk
NVCC = nvcc
SIZE ?= 4
define_all = $(foreach name,$(1),-D$(name))
FLAGS = $(STD) $(addprefix -I,inc $(EXTRA)) -DSIZE=$(SIZE) $(call define_all,A B) -DTEXT=\\"x\\"
ifeq ($(SIZE),8)
FLAGS += -DEIGHT
else ifdef STD
FLAGS += -DOTHER
else
FLAGS += -DNEITHER
endif
SOURCES := $(filter-out src/skip.cu,$(wildcard src/*.cu))
OBJECTS = $(SOURCES:src/%.cu=obj/%.o)
VPATH = lib
app: FLAGS += -DAPP
app: $(OBJECTS) one.o host.o | obj
\t@echo src/skip.cu
\t$(NVCC) -o $@ $^
obj:
obj/%.o: src/%.cu inc/a.h
\t$(NVCC) $(FLAGS) -c $< -o $@
one.o: %.o: %.cu ; $(NVCC) -DONE -c $<
""",
    "mk/common.mk": "STD := -std=c++20\nEXTRA = more\nCXXFLAGS = -DHOST\n",
} | dict.fromkeys(("src/a.cu", "src/skip.cu", "lib/one.cu", "host.cpp", "inc/a.h"), "")

CMAKE = {
    "CMakeLists.txt": """\
cmake_minimum_required(VERSION 3.18)
project(p CXX)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Tools)
option(FAST "" ON)
option(SLOW "" OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -DFROM_FLAGS")
add_library(base INTERFACE)
add_library(p::base ALIAS base)
target_include_directories(base INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/inc> $<INSTALL_INTERFACE:x>)
if(FAST AND NOT (SLOW OR WIN32))
  add_compile_definitions(FAST=1)
else()
  add_compile_definitions(SLOW=1)
endif()
add_subdirectory(src)
""",
    "cmake/Tools.cmake": """\
function(program name)
  cmake_parse_arguments(ARG "" "SIZE" "FILES" ${ARGN})
  add_executable(${name} ${ARG_FILES})
  target_compile_definitions(${name} PRIVATE SIZE=${ARG_SIZE})
  target_link_libraries(${name} PRIVATE p::base)
endfunction()
""",
    "src/CMakeLists.txt": """\
file(GLOB all *.cpp)
list(REMOVE_ITEM all ${CMAKE_CURRENT_SOURCE_DIR}/skip.cpp)
foreach(file IN LISTS all)
  get_filename_component(name ${file} NAME_WE)
  program(${name} SIZE 4 FILES ${file})
endforeach()
target_compile_options(a PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-DX;-DY>" $<$<COMPILE_LANGUAGE:CUDA>:-DZ>)
set_source_files_properties(b.cpp PROPERTIES COMPILE_DEFINITIONS ONLY_B)
""",
} | dict.fromkeys(("src/a.cpp", "src/b.cpp", "src/skip.cpp"), "")


def project(root, files):
    return Project(write(root, files), Settings())


def compilation(root, files, path="a.cu"):
    return project(root, {path: ""} | files).fact(Builds).of(path)[0]


def texts(parts):
    return [part.text for part in parts]


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_a_makefile_is_read_as_make_reads_it(tmp_path):
    builds = project(tmp_path, MAKE).fact(Builds)
    printed = subprocess.run(["make", "-n"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    commands = [words for line in printed.splitlines() if "-c" in (words := shlex.split(line))]
    assert len(commands) == 3
    for words in commands:
        [path] = [word for word in words if word.endswith((".cu", ".cpp"))]
        [found] = builds.of(path)
        assert [word for word in texts(found.words) if word[:2] in ("-D", "-I", "-s")] == [
            word for word in words if word[:2] in ("-D", "-I", "-s")
        ]
        assert (found.gpu, found.doubts) == (words[0] == "nvcc", [])
    assert builds.of("src/skip.cu") == []


@pytest.mark.skipif(not (shutil.which("cmake") and shutil.which("c++")), reason="needs CMake and a C++ compiler")
def test_cmake_files_are_read_as_cmake_reads_them(tmp_path):
    root = tmp_path / "a folder"
    builds = project(root, CMAKE).fact(Builds)
    options = ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_CXX_EXTENSIONS=OFF"]
    subprocess.run(["cmake", "-S", root, "-B", tmp_path / "out", *options], capture_output=True, check=True)
    recorded = read_compile_commands(tmp_path / "out")
    assert len(recorded) == 2
    for command in recorded:
        [found] = builds.of(command.file.relative_to(root).as_posix())
        assert (sorted(found.command.flags), found.doubts) == (sorted(command.flags), [])
    assert builds.of("src/skip.cpp") == []


def test_each_flag_knows_where_it_is_written(tmp_path):
    [made] = project(tmp_path / "m", MAKE).fact(Builds).of("src/a.cu")
    assert (made.standard.text, made.standard.span.path, made.standard.span.line) == ("c++20", "mk/common.mk", 1)
    [made] = project(tmp_path / "c", CMAKE).fact(Builds).of("src/b.cpp")
    places = {macro.text: (macro.span.path, macro.span.line) for macro in made.macros}
    assert places["-DSIZE=4"] == ("cmake/Tools.cmake", 4)
    assert places["-DFAST=1"] == ("CMakeLists.txt", 13)


@pytest.mark.parametrize(
    "files",
    [
        {
            "Makefile": "F = -DSURE -I$(OUT)/inc -DN=$(shell nproc)\nifeq ($(shell uname),Linux)\nF += -DMAYBE\nendif\n"
            "a: a.cu\n\tnvcc $(F) $<"
        },
        {
            "CMakeLists.txt": "add_executable(a a.cu)\nadd_definitions(-DSURE -I${OUT}/inc -DN=$ENV{N})\n"
            "if(X_FOUND)\nadd_definitions(-DMAYBE)\nendif()"
        },
        {
            "setup.py": "f = ['-DSURE', f'-I{out}/inc', '-DN=' + n()]\nif x:\n    f.append('-DMAYBE')\n"
            "CUDAExtension('a', ['a.cu'], extra_compile_args={'nvcc': f, 'cxx': ['-DHOST']})"
        },
    ],
    ids=["make", "cmake", "extension"],
)
def test_what_only_running_would_tell_is_not_claimed(tmp_path, files):
    found = compilation(tmp_path, files)
    assert found.command.flags == ["-DSURE"]
    assert [(each.text, each.sure) for each in found.flags] == [("-DSURE", True), ("-DMAYBE", False)]
    assert len(found.doubts) == 3


def test_an_extension_s_paths_are_followed(tmp_path):
    setup = """\
import glob, os
from pathlib import Path
here = os.path.dirname(os.path.abspath(__file__))
sources = glob.glob(os.path.join(here, "csrc", "*.cu")) + more()
CUDAExtension("e", sources, include_dirs=[Path(here) / "inc"], define_macros=[("A", None), ("B", 2)],
              extra_compile_args=common() + ["-std=c++20"])
"""
    found = compilation(tmp_path, {"setup.py": setup}, "csrc/k.cu")
    assert found.command.flags == ["-std=c++20", "-DA", "-DB=2", f"-I{tmp_path}/inc"]
    assert len(found.doubts) == 1


def test_a_dual_tree_is_read_with_its_switch_on(tmp_path):
    files = {"Makefile": "ifeq ($(USE_HIP),1)\nF = -DAMD\nelse\nF = -DNV\nendif\na:\n\tnvcc $(F) a.cu"}
    assert texts(compilation(tmp_path, files).macros) == ["-DNV"]
    assert texts(compilation(tmp_path, {"hipaudit/names.h": ""}).macros) == ["-DAMD"]


@pytest.mark.parametrize(
    "files",
    [
        {"Makefile": "A := xx\n" + "A := $(A)$(A)\n" * 60 + "a:\n\tnvcc $(A) a.cu"},
        {"CMakeLists.txt": "set(A xx)\n" + 'set(A "${A}${A}")\n' * 60 + "add_executable(a a.cu)"},
    ],
)
def test_a_value_that_grows_without_end_is_given_up_on(tmp_path, files):
    builds = project(tmp_path, files | {"a.cu": ""}).fact(Builds)
    assert builds.of("a.cu") == []
    assert list(builds.unread) == list(files)


AS_CUDA = "set_source_files_properties(${CMAKE_SOURCE_DIR}/a.cpp PROPERTIES LANGUAGE CUDA)"
MODULES = "list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/ignored)\n"


@pytest.mark.parametrize(
    ("lists", "others"),
    [
        (AS_CUDA, {}),
        ("add_compile_options(-x cu)", {}),
        ("add_compile_options(--x=cu)", {}),
        ("add_compile_options(-xhip)", {}),
        ("add_compile_options(--offload-arch=gfx942)", {}),
        ("set(P LANG)\nset_source_files_properties(a.cpp PROPERTIES ${P}UAGE CUDA)", {}),
        ("set(P LANG)\nset_property(SOURCE a.cpp PROPERTY ${P}UAGE CUDA)", {}),
        ("add_compile_options(@flags)", {"flags": "-x cu"}),
        ("add_compile_options(-optf flags)", {"flags": "-x cu"}),
        ("add_compile_options(--options-file flags)", {"flags": "-x cu"}),
        ("add_subdirectory(ignored)", {"ignored/CMakeLists.txt": AS_CUDA}),
        ("set(D sub)\nadd_subdirectory(${D})", {"sub/CMakeLists.txt": AS_CUDA}),
        ("include(sources.txt)", {"sources.txt": AS_CUDA}),
        ("include(m/a.cmake)", {"m/a.cmake": "include(${CMAKE_CURRENT_LIST_DIR}/b.cmake)", "m/b.cmake": AS_CUDA}),
        (MODULES + "include(M)", {"ignored/M.cmake": AS_CUDA}),
        ("include(p.cmake)\ninclude(M)", {"p.cmake": MODULES, "ignored/M.cmake": AS_CUDA}),
        (
            "set(CMAKE_MODULE_PATH m)\nadd_subdirectory(s)",
            {"s/CMakeLists.txt": "include(M)", "s/m/M.cmake": AS_CUDA},
        ),
        (
            "macro(load)\ninclude(b.cmake)\nendmacro()\nadd_subdirectory(s)",
            {"s/CMakeLists.txt": "load()", "s/b.cmake": AS_CUDA},
        ),
        ("set(PROJECT_SOURCE_DIR s)\ninclude(${PROJECT_SOURCE_DIR}/b.cmake)", {"s/b.cmake": AS_CUDA}),
        ("", {"Makefile": "a:\n\tnvcc -x cu a.cpp"}),
    ],
)
def test_each_way_to_the_gpus_compiler_is_foreseen(tmp_path, lists, others):
    text = f"project(p)\n{lists}\nadd_executable(a a.cpp)"
    files = {"CMakeLists.txt": text, "a.cpp": "", ".gitignore": "ignored/"} | others
    builds = project(tmp_path, files).fact(Builds)
    assert builds.may_be_for_gpu("a.cpp")
    assert builds.of("a.cpp")[0].command.gpu


def test_a_build_that_chooses_no_language_keeps_cpp_from_the_gpu(tmp_path):
    text = f"project(p)\n{MODULES}include(M)\nadd_subdirectory(s)\nadd_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-G>)"
    files = {"CMakeLists.txt": text, "s/CMakeLists.txt": "add_executable(a a.cpp b.cu)", "s/a.cpp": "", "s/b.cu": ""}
    builds = project(tmp_path, files).fact(Builds)
    assert not builds.may_be_for_gpu("s/a.cpp")
    assert builds.may_be_for_gpu("s/b.cu")


def test_nothing_outside_the_repository_is_read(tmp_path):
    write(tmp_path, {"outside.mk": "F = -DOUTSIDE"})
    found = compilation(tmp_path / "p", {"Makefile": "include ../outside.mk\ninclude Makefile\na:\n\tnvcc $(F) a.cu"})
    assert not found.macros
    assert found.doubts


def test_verify_takes_the_file_s_own_flags_first(tmp_path):
    make = "OLDFLAGS = -DN=1 -DOLD -std=c++20\nN = 2\na:\n\tnvcc -DN=$(N) -std=c++14 -I $(CURDIR)/inc a.cu"
    flags = inferred_flags(project(tmp_path, {"Makefile": make, "a.cu": ""}), "a.cu")
    assert flags == ("c++14", [tmp_path / "inc"], ["-DN=2", "-DOLD"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Makefile", "# -Werror \\\n -DUSE_ROCM -Werror\nF = '\\#' -Werror -DUSE_HIP"),
        ("CMakeLists.txt", '#[[\n-Werror -DUSE_ROCM ]]\nset(F "#" -Werror -DUSE_HIP)'),
        ("setup.py", "# -Werror\n# USE_ROCM\nf = ['#', '-Werror', '-DUSE_HIP']"),
        ("meson.build", "# -Werror\nif x # USE_ROCM\n f = ['#', '-Werror', '-DUSE_HIP']\nendif"),
    ],
)
def test_comments_pass_no_flag(tmp_path, name, text):
    found = project(tmp_path, {name: text})
    assert [each.place.span.line for each in mentions(found, "a.cu", "-Werror")] == [3]
    assert {"USE_HIP", "USE_ROCM"} & amd_words(found) == {"USE_HIP"}


def test_a_compiler_whose_folder_a_conditional_chooses_is_found(tmp_path):
    make = "ifeq ($(shell id),x)\nAT = /usr\nelse\nAT = /opt\nendif\na:\n\t$(AT)/bin/nvcc -DA a.cu"
    assert texts(compilation(tmp_path, {"Makefile": make}).macros) == ["-DA"]


def test_a_cmake_file_that_includes_itself_is_read_once(tmp_path):
    lists = "include(CMakeLists.txt)\n" * 3 + "add_definitions(-DA)\nadd_executable(a a.cu)"
    assert texts(compilation(tmp_path, {"CMakeLists.txt": lists}).macros) == ["-DA"]


def test_an_extension_class_that_is_chosen_is_followed(tmp_path):
    setup = "kind = CUDAExtension if cuda else CppExtension\nkind('e', ['a.cu'], extra_compile_args=['-DA'])"
    assert texts(compilation(tmp_path, {"setup.py": setup}).macros) == ["-DA"]


def test_an_unread_build_in_another_folder_does_not_hide_an_unbuilt_source(tmp_path):
    endless = "A := xx\n" + "A := $(A)$(A)\n" * 60 + "a:\n\tnvcc $(A) a.cpp"
    files = {"a/Makefile": endless, "a/a.cpp": "", "b/Makefile": "b:\n\tnvcc one.cu", "b/one.cu": "", "b/two.cu": ""}
    audited = project(tmp_path, files)
    assert audited.fact(Builds).of("a/a.cpp") == []
    assert why_unbuilt(CppUnit(audited, audited.tree.consult("b/two.cu")), 0)
