import textwrap

import pytest

from tests.support import audit, found, port

HEAD = "project(app CXX CUDA)\n"
PORTED_HEAD = (
    'set(CMAKE_HIP_ARCHITECTURES "gfx942" CACHE STRING "AMD GPUs to build for")\n'
    "project(app CXX HIP)\ninclude(hipaudit/hip.cmake)\n"
)
RENAMED = {
    'set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -O3 -Xptxas -v --fmad=false")': (
        'set(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS} -O3 -ffp-contract=off")'
    ),
    'string(APPEND CMAKE_CUDA_FLAGS " -lineinfo")': "",
    'set(O -Ofast)\nset(HOST "-g ${O}")\nset(CMAKE_CUDA_FLAGS "-Xcompiler ${HOST}")': (
        'set(O -Ofast)\nset(HOST "-g ${O}")\nset(CMAKE_HIP_FLAGS "${HOST} -Xarch_device -fno-fast-math")'
    ),
    "set(CMAKE_CUDA_FLAGS_DEBUG -Xcompiler=-g,-Wall)": 'set(CMAKE_HIP_FLAGS_DEBUG "-g -Wall")',
    "if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\n  set(CMAKE_CUDA_ARCHITECTURES 80)\nendif()": "",
    'set_target_properties(a PROPERTIES CUDA_ARCHITECTURES "70;80" CUDA_STANDARD 20)': (
        "set_target_properties(a PROPERTIES HIP_STANDARD 20)"
    ),
    "set(CMAKE_CUDA_ARCHITECTURES 80)\n"
    "foreach(a ${CMAKE_CUDA_ARCHITECTURES})\n  list(APPEND F -arch=sm_${a})\nendforeach()": "",
    "set_property(TARGET a PROPERTY CUDA_ARCHITECTURES 80)": "",
    "set_source_files_properties(k.cpp PROPERTIES LANGUAGE CUDA)": (
        "set_source_files_properties(k.cpp PROPERTIES LANGUAGE HIP)"
    ),
    'target_compile_options(a PRIVATE -Wall "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-gencode arch=compute_80,code=sm_80>")': (
        "target_compile_options(a PRIVATE -Wall)"
    ),
    'target_compile_options(a PRIVATE "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-G;--threads;2;-Xcompiler=-Wall,-fPIC>")': (
        'target_compile_options(a PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:-g;-Wall;-fPIC>")'
    ),
    "target_compile_options(a PRIVATE\n  $<$<COMPILE_LANGUAGE:CUDA>:\n    -O3 # fast\n    -lineinfo\n    -DX\n  >)": (
        "target_compile_options(a PRIVATE\n  $<$<COMPILE_LANGUAGE:HIP>:\n    -O3 # fast\n    -DX\n  >)"
    ),
    'set(MINE "-gencode" "arch=compute_80,code=sm_80" "-DX")': 'set(MINE "-DX")',
    "target_link_libraries(a PRIVATE CUDA::cuda_driver CUDA::cudart CUDA::nppc PUBLIC CUDA::cudart CUDA::cufft)": (
        "find_package(hipfft REQUIRED)\ntarget_link_libraries(a PRIVATE hip::host PUBLIC hip::host hip::hipfft)"
    ),
    "set(MY_LIBS m nvrtc)": "find_package(hiprtc REQUIRED)\nset(MY_LIBS m hiprtc::hiprtc)",
    "target_include_directories(a PRIVATE ${CUDAToolkit_INCLUDE_DIRS} /usr/local/cuda/include src)": (
        "target_include_directories(a PRIVATE src)"
    ),
    "if(CUDA_FOUND AND X)\n  add_subdirectory(gpu)\nendif(CUDA_FOUND AND X)": (
        "if(hip_FOUND AND X)\n  add_subdirectory(gpu)\nendif()"
    ),
    "CUDA_ADD_LIBRARY(a a.cu OPTIONS -arch=sm_35)": "hipaudit_add_library(a a.cu)",
    'set(GPUS "-arch=sm_80")\nset(ALL "${GPUS} -lineinfo")\nset(CMAKE_CUDA_FLAGS "-DX ${ALL}")': (
        'set(CMAKE_HIP_FLAGS "-DX")'
    ),
    "if(S)\n  link_libraries(CUDA::cudart_static)\nelse()\n  link_libraries(CUDA::cudart)\nendif()": (
        "link_libraries(hip::host)"
    ),
    "if(A)\n  list(APPEND CMAKE_CUDA_FLAGS -lineinfo)\nelse()\n  add_definitions(-DX)\nendif()": (
        "if(NOT A)\n  add_definitions(-DX)\nendif()"
    ),
    "find_path(H NAMES cublas_v2.h HINTS $ENV{CUDA_HOME} PATH_SUFFIXES include REQUIRED)": (
        "find_path(H NAMES hipblas/hipblas.h REQUIRED)"
    ),
    "target_link_libraries(a /usr/local/cuda/lib64/libcudart.so -L$ENV{CUDA_PATH}/lib64)": (
        "target_link_libraries(a hip::host)"
    ),
    "execute_process(COMMAND nvcc --version)": (
        "execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/hipaudit/nvcc --version)"
    ),
    'file(WRITE g.cu "p.major")\ntry_run(RAN BUILT out g.cu)': (
        'file(WRITE g.cu "p.major")\nset(RAN FAILED_TO_RUN)\nset(BUILT FALSE)'
    ),
    "cuda_add_cublas_to_target(a)": (
        "find_package(hipblas REQUIRED)\nset_property(TARGET a APPEND PROPERTY LINK_LIBRARIES roc::hipblas)"
    ),
}
UNCHANGED = [
    'message(STATUS "CUDA ${CUDA_VERSION} -lineinfo") # CUDA::cudart',
    "#[[\nfind_package(CUDA)\n]]",
    "add_library(cuda a.cpp)\ntarget_link_libraries(a cuda)",
    "add_test(NAME t COMMAND a --threads 4 -G)",
    "set(CUDA_SOURCES cuda/a.cu)",
    'string(REGEX REPLACE " +" ";-Xcompiler;" WRAPPED ${HOST})',
    "set(GPUS -arch=sm_80)\nlist(GET GPUS 0 FIRST)",
    "find_library(CUDNN cudnn HINTS /opt/nvidia)",
    "set(CUDA_LIBRARIES mine)\ntarget_link_libraries(a ${CUDA_LIBRARIES})",
]


def ported(root, text, **settings):
    return port(root, {"CMakeLists.txt": f"{HEAD}{text}\n", "a.cu": "__global__ void k() {}\n"}, **settings)[
        "CMakeLists.txt"
    ]


@pytest.mark.parametrize("before", RENAMED)
def test_rename(tmp_path, before):
    assert ported(tmp_path, before).removeprefix(PORTED_HEAD).strip() == RENAMED[before]
    assert found(tmp_path) == []


@pytest.mark.parametrize("text", UNCHANGED)
def test_what_is_not_cudas_is_kept(tmp_path, text):
    assert ported(tmp_path, text) == f"{PORTED_HEAD}{text}\n"


@pytest.mark.parametrize("before", [text for text in RENAMED if "CUDA_FOUND" not in text])
def test_dual_keeps_every_line_and_rescans_clean(tmp_path, before):
    lines = iter(line.strip() for line in ported(tmp_path, before, style="dual").splitlines())
    assert all(line.strip() in lines for line in f"{HEAD}{before}".splitlines())
    assert found(tmp_path) == []


@pytest.mark.parametrize(
    ("test", "renamed", "dual"),
    [
        ('"CUDA" IN_LIST on', '"HIP" IN_LIST on', '"CUDA" IN_LIST on OR USE_HIP'),
        ("NOT on MATCHES CUDA", "NOT on MATCHES HIP", "NOT (on MATCHES CUDA OR (USE_HIP AND on MATCHES HIP))"),
        ("TARGET CUDA::cublas", "hip_FOUND", "TARGET CUDA::cublas OR USE_HIP"),
        ("${CUDA_FOUND}", "${hip_FOUND}", "CUDA_FOUND OR USE_HIP"),
        ("CMAKE_CUDA_COMPILER MATCHES nvcc", "CMAKE_HIP_COMPILER", "CMAKE_CUDA_COMPILER MATCHES nvcc OR USE_HIP"),
        ('"CUDA" IN_LIST backends',) * 3,
    ],
)
def test_a_test_for_cuda_holds_for_hip(tmp_path, test, renamed, dual):
    text = f"get_property(on GLOBAL PROPERTY ENABLED_LANGUAGES)\nif({test})\n  add_definitions(-DX)\nendif()"
    assert f"if({renamed})" in ported(tmp_path / "rename", text)
    assert f"if({dual})" in ported(tmp_path / "dual", text, style="dual")


def test_dual_leaves_alone_what_a_hip_build_never_reads(tmp_path):
    inert = "set(CMAKE_CUDA_ARCHITECTURES 80)\nadd_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)"
    assert ported(tmp_path, inert, style="dual") == (
        f'option(USE_HIP "Build for AMD GPUs with HIP" OFF)\nif(USE_HIP)\n{textwrap.indent(PORTED_HEAD, "  ")}'
        f"else()\n  {HEAD}endif()\n{inert}\n"
    )


@pytest.mark.parametrize("style", ["rename", "dual"])
@pytest.mark.parametrize(
    "text",
    [
        "add_custom_command(OUTPUT k.ir COMMAND ${CMAKE_CUDA_COMPILER} -optix-ir k.cu)",
        "try_compile(WORKS out probe.cu)",
        "if(CMAKE_CUDA_SIMULATE_ID)\nendif()",
        "set_property(TARGET a PROPERTY CUDA_PTX_COMPILATION ON)",
        "cuda_compile_ptx(OUT k.cu)",
    ],
)
def test_what_cannot_be_ported_is_kept_and_stays_reported(tmp_path, style, text):
    assert text in ported(tmp_path, text, style=style)
    assert [rule for rule, _, _ in found(tmp_path)] == ["build-manual"]


def test_a_command_that_shares_its_line_is_not_edited(tmp_path):
    assert port(tmp_path, {"CMakeLists.txt": "#[[note]] project(app CUDA)\n"}, style="dual") == {}
    assert found(tmp_path) == [("build-compiler", "change", 1)]


def test_a_project_with_a_hip_side_is_left_alone(tmp_path):
    files = {
        "CMakeLists.txt": 'project(app CXX)\noption(APP_HIP "AMD" OFF)\nadd_subdirectory(cuda)\n',
        "cuda/CMakeLists.txt": "enable_language(CUDA)\ntarget_link_libraries(a CUDA::cublas)\n",
    }
    (finding,) = audit(tmp_path, files).findings
    assert (finding.rule, finding.severity) == ("build-for-amd-exists", "note")
    assert "-DAPP_HIP=ON" in finding.advice


@pytest.mark.parametrize(
    ("sources", "stale"), [("a.cu b.cu", []), ("gone.hip b.cu", ["gone.hip"]), ("a.cu", ["b.cu"]), ("${ALL}", [])]
)
def test_a_hip_side_that_fell_behind_is_reported(tmp_path, sources, stale):
    text = f"if(AMD)\nproject(a HIP)\nadd_library(a {sources})\nelse()\n{HEAD}add_library(a a.cu b.cu)\nendif()\n"
    findings = audit(tmp_path, {"CMakeLists.txt": text, "a.cu": "", "b.cu": ""}).findings
    messages = [each.message for each in findings if each.rule == "build-for-amd-stale"]
    assert len(messages) == len(stale)
    assert all(name in message for name, message in zip(stale, messages, strict=True))


@pytest.mark.parametrize("style", ["rename", "dual"])
def test_an_unknown_flag_is_still_reported_after_the_port(tmp_path, style):
    ported(tmp_path, 'set(CMAKE_CUDA_FLAGS "--brand-new -DX")', style=style)
    assert [rule for rule, _, _ in found(tmp_path)] == ["build-manual"]


def test_sources_that_pytorch_renames_are_not_built_as_hip(tmp_path):
    files = {"CMakeLists.txt": HEAD, "setup.py": 'CUDAExtension("k", ["k.cu"])\n', "k.cu": "cudaStream_t s;\n"}
    assert port(tmp_path, files) == {}
    assert found(tmp_path) == [("build-manual", "change", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "set(" + "(" * 50_000,
        'set(X "' + "$<" * 50_000 + '")',
        "endif()\nelse()\n)\nset()",
        "set(X [=[ cuda",
        "if(A)\n" * 3000,
    ],
    ids=["brackets", "expressions", "strays", "unclosed", "conditionals"],
)
def test_broken_lists_are_scanned(tmp_path, text):
    assert [finding.rule for finding in audit(tmp_path, {"CMakeLists.txt": HEAD + text}).findings] == ["build-compiler"]


def test_a_repeated_line_is_ported_by_what_its_own_list_does_with_it(tmp_path):
    head = "project(app CXX CUDA)\nadd_executable(app a.cu)\n"
    repeated = "set(F -G -lineinfo)\ntarget_link_libraries(app cublas)\n"
    lists = {
        "a/CMakeLists.txt": f"{head}{repeated}set(CMAKE_CUDA_FLAGS ${{F}})\n",
        "b/CMakeLists.txt": f"{head}add_library(cublas b.cpp)\n{repeated}",
        "c/CMakeLists.txt": f"# Further down.\n{head}{repeated}set(CMAKE_CUDA_FLAGS ${{F}})\n",
    }
    after = port(tmp_path, lists)
    assert after["c/CMakeLists.txt"] == "# Further down.\n" + after["a/CMakeLists.txt"]
    assert "-G" not in after["a/CMakeLists.txt"] and "hipblas" in after["a/CMakeLists.txt"]
    assert "-G" in after["b/CMakeLists.txt"] and "hipblas" not in after["b/CMakeLists.txt"]
