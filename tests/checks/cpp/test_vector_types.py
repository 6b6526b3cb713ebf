"""What tells HIP's vector, index and half types from CUDA's is reported, however the type reaches the place."""

import pytest

from tests.support import audit

HALF = "#include <cuda_fp16.h>\n"
BELOW = "template <class T> __device__ bool below(T a, T b) { return a <= b; }\n"
WRAPPER = "struct Cx { float2 v; Cx(float2 z) : v(z) {} };\nCx operator*(Cx a, Cx b) { return a; }\n"
ITEMS = (
    "template <class T> struct Items {};\n"
    "template <template <class, unsigned> class C, class T, unsigned N> struct Items<C<T, N>> {};\n"
)
BFLOAT = "#include <cuda_bf16.h>\ntypedef __nv_bfloat16 real;\n#define same(type) type\n"

CASES = [
    ("missing-intrinsic", True, BFLOAT + "void take(real r);\nvoid f(double d) { take(d); }"),
    ("missing-intrinsic", True, BFLOAT + "void f(double d) { use(same(real)(d)); }"),
    ("missing-intrinsic", True, BFLOAT + "void f(double d) { use([=]() -> real { return d; }); }"),
    ("result-differs", True, BFLOAT + "void f(std::vector<::real>& all, double d) { all.push_back(d); }"),
    ("result-differs", True, BFLOAT + "void f(std::vector<real>::iterator at, double d) { std::fill_n(at, 2, d); }"),
    (
        "result-differs",
        True,
        BFLOAT
        + "template <class T, class U> void put(T* a, U b) { *a = b; }\nvoid f(real* r, double d) { put(r, d); }",
    ),
    ("vector-initialiser", True, "void f(float s) { float2 all[] = {s * float2{1.f}}; }"),
    ("vector-initialiser", True, "struct S { float2 v; };\nvoid f(S s) { const S t = {{1.f}}; }"),
    ("vector-initialiser", True, "void f(float2 v, bool b) { if (b) {} else v = {1.f}; }"),
    ("result-differs", True, HALF + BELOW + "__device__ bool f(half* h) { return below(h[0], h[1]); }"),
    ("result-differs", False, HALF + BELOW + "__device__ bool f(half* h, int i) { return below(i, 3); }"),
    (
        "result-differs",
        True,
        HALF + BELOW + "template <class U> __global__ void k(U* p) { below(p[0], p[1]); }\n"
        "void f(half* h) { k<<<1, 1>>>(h); }",
    ),
    ("result-differs", True, HALF + "#define LE(a, b) ((a) <= (b))\n__device__ bool f(half h) { return LE(h, h); }"),
    ("vector-operator-meaning", True, WRAPPER + "Cx f(float2 a, float2 b) { return a * b; }"),
    ("vector-operator-meaning", False, WRAPPER + "Cx f(float2 a, Cx b) { return a * b; }"),
    ("vector-alignment", True, "#define V4(T) T##4\nstruct R { int id; V4(double) at; };"),
    ("vector-alignment", True, "template <class T> struct R { int id; T at; };\nR<double4> r;"),
    ("vector-alignment", False, "struct R { int id; long4 at; };\n__global__ void k(R r) {}"),
    ("vector-alignment", True, "struct R { int id; long4 at; };\n__global__ void k(R r) {}\nint n = sizeof(R);"),
    ("vector-alignment", False, "struct R { float4 a, b; double4 at; };"),
    ("vector-alignment", True, "struct __attribute__((packed)) F { float3 a, b; short c; };"),
    ("vector-alignment", True, "typedef struct { char c; float2 a; } __attribute__((__packed__)) F;"),
    ("vector-alignment", True, "#define TIGHT __attribute__((packed))\nstruct F { char c; int2 a; } TIGHT;"),
    ("vector-alignment", True, "#define TIGHT __attribute__((packed))\nstruct TIGHT F { char c; int2 a; };"),
    ("vector-alignment", False, "struct __attribute__((packed)) F { uchar3 a; float b; float2* c; };"),
    ("vector-alignment", False, "struct F { char c; float2 a; } packed;"),
    ("vector-alignment", True, "struct B { float4 p; float3 v; };\nstruct D : public B { int id; };"),
    ("vector-alignment", True, "template <class T> struct B { T p; int n; };\nstruct D : B<float4> { int id; };"),
    ("vector-alignment", False, "struct B { float4 p; float3 v; int n; };\nstruct D : B { int id; };"),
    ("vector-alignment", False, "struct B { float4 p; float3 v; };\nstruct D : B { double id; };"),
    ("vector-alignment", False, "struct B { float4 p; int n; B() {} };\nstruct D : B { int id; };"),
    ("vector-trait", True, "bool b = std::is_aggregate_v<float4>;"),
    (
        "vector-trait",
        True,
        "template <class T, class = void> struct E {};\n"
        "template <class T> struct E<T, std::void_t<typename T::value_type>> {};\nE<float4> e;",
    ),
    ("vector-trait", True, ITEMS + "Items<float2> i;"),
    ("vector-trait", False, ITEMS + "Items<float> i;"),
    ("vector-trait", False, "template <class T> struct S {};\ntemplate <class T> struct S<T*> {};\nS<float2> s;"),
    ("vector-initialiser", True, "template <class T> T one() { return T{1}; }\nfloat4 v = one<float4>();"),
    ("vector-initialiser", False, "float4 f() { auto g = []() -> float2 { return {1, 2}; }; return {}; }"),
    ("vector-initialiser", False, "struct S { void (*f)(); float2 v; };\nS s = {0, {1, 2}};"),
    ("vector-initialiser", False, "struct S { int n; float4* p; float a[2]; };\nS s = {1, 0, 2, 3};"),
]

IMAGE = (
    HALF
    + """typedef __half* Row;
struct Image { __half* data; Row rows[2]; half2 pair; float gain; __device__ half at(int i) const; };
struct Tile : Image {};
typedef struct { half v; } Cell;
template <class T> struct Box { T* p; };
struct Holder { Box<half> halves; Box<float> floats; Cell cell; };
struct Other { float* data; };
__device__ half load(int i);
__device__ half twice(half v);
__device__ float twice(float v);
__device__ void store(unsigned char v);
"""
)
HALVES = [
    *("im.data[i]", "*im.data", "*(im.data + i)", "im.rows[0][i]", "im.pair.x", "im.at(i)", "tile->data[i]"),
    *("h.halves.p[i]", "h.cell.v", "load(i)", "twice(load(i))", "__hmul(load(0), load(1))", "__ldg(&im.data[i])"),
    *("-im.data[i]", "im.data[0] * im.data[1]", "__float2half(im.gain)"),
]
OTHERS = ["im.gain", "h.floats.p[i]", "o.data[i]", "twice(im.gain)", "__half2float(im.data[i])", "im.data - im.data"]
CONVERSIONS = [
    *("return @;", "auto v = (unsigned char)@;", "auto v = uint8_t(@);", "auto v = std::uint8_t(@);", "store(@);"),
    *("uint8_t v = @;", "uint8_t v{@};", "uint8_t v[] = {0, @};", "out[i] = @;", "auto& r = @; out[0] = r;"),
    "auto g = [&]() -> unsigned { return @; };",
]
HARMLESS = ["bool v = @;", "float v = @;", "auto g = [&] { return @; };", "twice(@);"]
CASES += [
    (
        "result-differs",
        is_reported,
        f"{IMAGE}__device__ uint8_t f(Image& im, Tile* tile, Holder h, Other o, uint8_t* out, int i) {{ {body} }}",
    )
    for is_reported, bodies in (
        (True, [f"return static_cast<uint8_t>({each});" for each in HALVES]),
        (False, [f"return static_cast<uint8_t>({each});" for each in OTHERS]),
        (True, [each.replace("@", "im.data[i]") for each in CONVERSIONS]),
        (False, [each.replace("@", "im.data[i]") for each in HARMLESS]),
    )
    for body in bodies
]
CASES += [
    ("vector-as-base", True, "typedef float3 V;\nstruct A : public V {};\nstruct B : A { operator float(); };"),
    ("vector-as-base", True, "struct A : float3 {};\nA operator*(A a, double s);"),
    ("vector-as-base", True, "struct A : float3 {};\nbool f(A* a) { return a[0] == a[1]; }"),
    ("vector-as-base", True, "template <class T> struct A : T { operator int(); };\nA<int2> a;"),
    ("vector-as-base", False, "struct A : float3 { A& operator=(A); };\nA* f(A* a) { return a + 1; }"),
    ("vector-as-base", False, "struct A { float3 v; operator float(); };"),
]
ALIGNED = "template <class T> int up(int n) { return n % alignof(T); }\n"
CASES += [
    ("vector-alignment", is_reported, code.replace("@", vector) + "\ndouble4* elsewhere;")
    for vector, is_reported in (("ulonglong4", True), ("float4", False))
    for code in (
        ALIGNED + "int n = up<@>(40);",
        ALIGNED + "template <class U> int g() { using V = U; return up<V>(1); }\ntypedef @ W;\nint n = g<W>();",
        ALIGNED + "struct B { @ a, b; };\nint n = up<B>(1);",
        "template <class T> int of(T* p) { return __alignof__(*p); }\nint f(@* p) { return of(p); }",
        "template <class... T> int all() { return (alignof(T) + ...); }\nint n = all<int, @>();",
        "template <class T = @> struct Pool { static const int n = alignof(T); };",
        "#define AL(T) alignof(T)\n#define UP(T) AL(T)\nint n = UP(@);",
        "#define RECORD(T) struct R { int id; T at; }\nRECORD(@);",
        "template <class T> struct V;\ntemplate <> struct V<int> { using type = @; };\nint n = alignof(V<int>::type);",
        "int f(@ v) { return alignof(decltype(v)); }",
    )
]
CASES += [
    ("vector-alignment", False, ALIGNED + "int n = up<double4*>(40) + alignof(double4*);"),
    ("vector-alignment", False, "template <class T> int f() { return sizeof(T) + alignof(T*); }\nint n = f<long4>();"),
]


@pytest.mark.parametrize(("rule", "is_reported", "code"), CASES)
def test_the_type_is_followed(tmp_path, rule, is_reported, code):
    findings = audit(tmp_path, {"a.cu": f"{code}\n".encode()}).findings
    assert any(each.rule == rule for each in findings) == is_reported
