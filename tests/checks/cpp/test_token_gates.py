"""Forms that the tests on tokens must let through to the parser."""

import pytest

from tests.support import audit

HEAD = "#include <cuda.h>\n#include <cublas_v2.h>\n__global__ void k() {}\n"
NEXT = "int n;\nint next() { return n++; }\nvoid g(int, int);\n"
VECTOR = "struct V { int a, b; };\nV operator-(V, V);\nint n;\nV draw() { return V{n++, 0}; }\n"
OVERLOADS = "void g(unsigned long long);\nvoid g(void*);\n"
BFLOAT = "#include <cuda_bf16.h>\n__global__ void fill(__nv_bfloat16 value) {}\n"

FORMS = {
    "argument-order": [
        NEXT + "#define take next()\n#define TAKE take\nvoid f() { g(TAKE, next()); }",
        NEXT + "#define CALL(f) f()\nvoid f() { g(CALL(next), CALL(next)); }",
        NEXT + "void f() { auto step = [&] { return n++; }; g(step(), step()); }",
        NEXT + "void f() { auto step =\n#if A\n[&] { return n++; };\n#endif\ng(step(), step()); }",
        NEXT + "void f(std::mt19937& e, D d) { g(d(e), d(e)); }",
        VECTOR + "V f() { return draw() - draw(); }",
        VECTOR + "V same(V v) { return v; }\nV f() { return same(draw()) - V{draw()}; }",
        VECTOR + "void f() { if (ok(draw() - draw())) {} }",
    ],
    "api-number-differs": [
        "int f(int* t) { cublasOperation_t a = get(1, 2), b; return t[b]; }",
        "struct S { cublasOperation_t a, b; };\nint f(int* t, S s) { return t[s.b]; }",
        "int f(int* t, cublasOperation_t a) { auto b = a; return t[b]; }",
        "cublasOperation_t get(int, int) { return CUBLAS_OP_N; }\nint f(int* t) { return t[get(1, 2)]; }",
        "void g(int, int);\nvoid f(cublasOperation_t a) { g(0, a); }",
        "int f(cublasOperation_t a) { return static_cast<int>(a); }",
        "int f(cublasOperation_t a, V v) { return v.at(a); }",
        'void f(cublasOperation_t a) {\n#if A\nprintf("%d",\n#else\ng(0,\n#endif\n1, a + 1); }',
        "bool f(cublasOperation_t a) { return (a == 1); }",
        "enum { CUBLAS_OP_T = 1 };",
        "int NAME(a)(const struct S* s, cublasOperation_t a) { g(CUBLAS_OP_N); return table[a]; }",
        "int f(int* t, cublasOperation_t a) { BEGIN_TIMER { g(); } return t[a]; }",
    ],
    "api-layout-differs": [
        "void f(FILE* o) { cudaDeviceProp a = [] { return get(); }(), b; fwrite(&b, sizeof(b), 1, o); }",
        "void f(F& o, int n, const cudaDeviceProp& p) { o.write((char*)&p, sizeof(p)); }",
    ],
    "api-handle-differs": [
        OVERLOADS + "void f(cudaTextureObject_t t[2]) { g(t[1]); }",
        OVERLOADS + "void f(cudaTextureObject_t* t) { g(*t); }",
        OVERLOADS + "void f(cudaTextureObject_t t) { g((t)); }",
        OVERLOADS + "void f(cudaTextureObject_t t) { g(\n#if A\nt\n#endif\n); }",
        "struct S { cudaTextureObject_t t; };\nvoid f(S* s) { std::cout << s->t; }",
    ],
    "device-pointer-arithmetic": [
        "CUdeviceptr f(CUdeviceptr d) { return 4 +\n#ifdef A\nd;\n#endif\n}",
        "long f(CUdeviceptr d) { return (255) &d; }",
        "void f(CUdeviceptr d) { g((d) + 4); }",
        "void f(CUdeviceptr d, size_t mask) { mask and_eq d; }",
    ],
    "dim3-conversion": [
        "__global__ void fill(uint3 size) {}\nvoid f(dim3 size) { fill<<<1, 1>>>(size); }",
        "void take(uint3 size) {}\nvoid f(dim3 a, dim3 b) { take\n#ifdef A\n(a);\n#else\n(b);\n#endif\n}",
    ],
    "missing-intrinsic": [BFLOAT + "void f(int n) { fill<<<1, 1>>>(1.0 / n); }"],
    "result-differs": [BFLOAT + "void f(long n) { fill<<<1, 1>>>(n); }"],
    "api-error-text": [
        'bool f(cudaError_t e) { std::string a, text(cudaGetErrorName(e)); return text == "a"; }',
        'bool f(cudaError_t e) { Text text(cudaGetErrorName(e)); return text == "a"; }',
        "void f(cudaError_t e) { std::cout << cudaGetErrorName(e)[4]; }",
    ],
    "capability-test": [
        'bool f(cudaDeviceProp p) { printf("%d", p.major); return (p.major) >= 8; }',
        "void f(cudaDeviceProp p) { switch (p.major) { case 8: g(); } }",
    ],
}


@pytest.mark.parametrize(("rule", "code"), [(rule, code) for rule, forms in FORMS.items() for code in forms])
def test_the_form_is_reported(tmp_path, rule, code):
    assert rule in {each.rule for each in audit(tmp_path, {"a.cu": f"{HEAD}{code}\n".encode()}).findings}


def test_a_header_may_hold_the_lambda_and_the_variable(tmp_path):
    header = b"int n;\nauto step = [] { return n++; };\nextern cublasOperation_t op;\n"
    code = f'{HEAD}#include "a.h"\nint f(int* t) {{ g(step(), step()); return t[op]; }}\n'
    rules = {each.rule for each in audit(tmp_path, {"a.cu": code.encode(), "a.h": header}).findings}
    assert rules >= {"argument-order", "api-number-differs"}
