"""nvcc splits the values of several flags at commas. clang does not."""

import pytest

from tests.support import found, port

HEAD = "project(app CXX CUDA)\nadd_executable(app a.cu)\n"
JOINED = "$(subst $(space),$(comma),$(MORE))"
SETUP = "from torch.utils.cpp_extension import CUDAExtension\nd = ','.join(names)\nCUDAExtension('a', ['a.cu'], {})\n"


@pytest.mark.parametrize("style", ["rename", "dual"])
@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ('set_property(SOURCE a.cu APPEND PROPERTY COMPILE_OPTIONS "-DA,B")', '"-DA;-DB"'),
        ("set_source_files_properties(a.cu PROPERTIES COMPILE_OPTIONS -UA,B)", '"-UA;-UB"'),
        ("set_source_files_properties(a.cu PROPERTIES COMPILE_FLAGS -Ia,b)", '"-Ia -Ib"'),
        ('set(CMAKE_CUDA_FLAGS_RELEASE "-DA,B")', '"-DA -DB"'),
        ("target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-DA,B>)", "-DA -DB"),
        ("set_property(SOURCE a.cpp PROPERTY COMPILE_OPTIONS -DA,B)", "build-manual"),
        ("set_property(DIRECTORY PROPERTY COMPILE_OPTIONS -Ia,b)", "build-manual"),
        ("set_target_properties(app PROPERTIES COMPILE_FLAGS -DA=1,B)", "build-manual"),
        ("target_compile_options(app PRIVATE $<$<CONFIG:Debug>:-DA,B>)", "build-manual"),
        ("target_compile_definitions(app PRIVATE A=1,B)", "build-manual"),
        ("set(F -DA,B)\nadd_compile_options(${F})", "build-manual"),
        ('list(JOIN L "," D)\nstring(APPEND CMAKE_CUDA_FLAGS " -D${D}")', "build-manual"),
        ("add_compile_options(-D$<JOIN:${L},,>)", "build-manual"),
        ('string(REPLACE CXX CUDA v CMAKE_CXX_FLAGS_RELEASE)\nset(${v} "-DA")', "build-computed-language"),
        (
            'string(REPLACE "," ";" L "CXX,CUDA")\nforeach(l ${L})\nset(CMAKE_${l}_FLAGS_DEBUG -g)\nendforeach()',
            "build-computed-language",
        ),
        ("add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-DA=x,y> -Wl,-z,now)\nset(ARGS -DL=a,b)", ""),
        ('add_compile_definitions($<IF:$<CONFIG:Debug>,A,B> N="a,b" M=1,2)', ""),
    ],
)
def test_cmake(tmp_path, text, outcome, style):
    after = port(tmp_path, {"CMakeLists.txt": f"{HEAD}{text}\n"}, style=style)["CMakeLists.txt"]
    is_left = outcome.startswith("build-")
    assert {rule for rule, _, _ in found(tmp_path)} == ({outcome} if is_left else set())
    assert is_left or outcome in after


def test_cmake_host_options_joined_two_variables_away(tmp_path):
    text = 'list(JOIN L "," A)\nset(B ${A})\nstring(APPEND CMAKE_CUDA_FLAGS " -Xcompiler=${B}")\n'
    assert "-Xcompiler=${B}" in port(tmp_path, {"CMakeLists.txt": HEAD + text})["CMakeLists.txt"]
    assert (tmp_path / "hipaudit/nvcc_flags.cmake").exists()


@pytest.mark.parametrize(
    ("flags", "is_launched"),
    [
        *((f"{flag}{JOINED}", True) for flag in ("-Xcompiler ", "--compiler-options=", "-Xlinker ", "-D", "-I", "-l")),
        ("-Xcompiler $(HELD)", True),
        ("-D$(PAIR)", True),
        ("-Xcompiler $(MORE) -I$(subst a,b,$(MORE)) -DA,B", False),
    ],
)
def test_make(tmp_path, flags, is_launched):
    text = f"comma := ,\nMORE = -g\nPAIR = A,B\nHELD = {JOINED}\napp: a.cu\n\tnvcc {flags} a.cu -o app\n"
    after = port(tmp_path, {"Makefile": text, "a.cu": "int main() {}\n"})["Makefile"]
    assert (flags in after) == (tmp_path / "hipaudit/nvcc").exists() == is_launched


@pytest.mark.parametrize(
    ("argument", "is_left"),
    [
        ("extra_compile_args={'nvcc': [f'-D{d}']}", True),
        ("extra_compile_args={'nvcc': ['-I' + ','.join(names)]}", True),
        ("define_macros=[('A', '1,B')]", True),
        ("define_macros=[('A','B')], extra_compile_args={'nvcc': [f'-D{names}', '-DA,B']}", False),
    ],
)
def test_setup_script(tmp_path, argument, is_left):
    port(tmp_path, {"setup.py": SETUP.format(argument), "a.cu": "int x;\n"})
    assert any(rule == "build-manual" for rule, _, _ in found(tmp_path)) == is_left


def test_a_command_that_several_lists_repeat_is_reported_in_each(tmp_path):
    text = HEAD + "add_compile_options(-DA$<COMMA>B)\nadd_compile_options(-Wl,-z,now)\n"
    findings = found(tmp_path, {"a/CMakeLists.txt": text, "b/CMakeLists.txt": text})
    assert [rule for rule, _, _ in findings].count("build-manual") == 2
