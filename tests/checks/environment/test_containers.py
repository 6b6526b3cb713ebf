import pytest

from tests.checks.marked import assert_marked
from tests.support import found, port


def test_dockerfile(tmp_path):
    text = """
        # syntax=docker/dockerfile:1
        ARG REGISTRY=«nvcr.io/nvidia»
        ARG TAG=cu124
        FROM --platform=linux/amd64 «${REGISTRY}/pytorch:24.05-py3» AS build
        ARG TAG
        ENV «TORCH_CUDA_ARCH_LIST» 8.0 9.0
        ENV A=1 \\
            PATH=«/usr/local/cuda/bin:$PATH»
        RUN --mount=type=cache,target=/root/.cache \\
            pip install numpy \\
            # it's for the engine

            «blocker tensorrt» -i «https://download.pytorch.org/whl/${TAG}»
        RUN <<EOF
        pip install «xformers»
        EOF
        RUN python <<EOF
        nvcc = 1
        EOF
        COPY <<EOF /app/requirements.txt
        «blocker pycuda»
        EOF
        FROM build
        COPY --from=«nvidia/cuda:12.4.1-base-ubuntu22.04» /a /b
        LABEL note="pip install cuml"
        HEALTHCHECK --interval=5s CMD «nvidia-smi»
        CMD ["vllm", "serve", "m", "--quantization", "«blocker gptq_marlin»"]
    """
    assert_marked(tmp_path, "Dockerfile", text)


def test_dockerfile_for_both_vendors(tmp_path):
    text = """
        FROM «note nvidia/cuda:12.4.1-base» AS nvidia
        RUN pip install «note tensorrt»
        FROM rocm/pytorch AS amd
        RUN pip install flash-attn --no-build-isolation «cupy-cuda12x»
    """
    assert_marked(tmp_path, "Dockerfile", text)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Dockerfile.cuda", "Dockerfile.rocm"),
        ("Dockerfile", "Dockerfile_amd"),
        ("docker/cuda.Dockerfile", "docker/rocm.Dockerfile"),
        ("docker/nvidia/Dockerfile", "docker/amd/Dockerfile"),
    ],
)
def test_dockerfile_with_a_twin(tmp_path, name, twin):
    assert_marked(tmp_path, name, "FROM «note nvidia/cuda:12.4.1-base»\n", {twin: "FROM rocm/pytorch\n"})


def test_compose(tmp_path):
    text = """
        services:
          llm:
            image: «vllm/vllm-openai:v0.6.0»
            runtime: «nvidia»
            command: >
              --model m
              --quantization «blocker gptq_marlin»
            environment:
              - «NVIDIA_VISIBLE_DEVICES»=all
              - CUDA_VISIBLE_DEVICES=0
            healthcheck:
              test: ["CMD", "«nvidia-smi»"]
            networks: {default: {driver: bridge}}
            deploy:
              resources: {reservations: {devices: [{driver: «nvidia», count: all}]}}
          app:
            image: «note nvidia/cuda:12.4.1-base»
          app-rocm:
            image: rocm/pytorch
    """
    assert_marked(tmp_path, "compose.yaml", text)


def test_kubernetes(tmp_path):
    text = """
        kind: ConfigMap
        ---
        kind: Pod  # é😀
        spec:
          runtimeClassName: «nvidia»
          nodeSelector: {«nvidia.com/gpu.product»: A100}
          containers:
            - image: "«blocker nvcr.io/nvidia/tensorrt:24.05-py3»"
              command: [bash, -c]
              args:
                - |
                  set -e
                  «nvidia-smi»
              env:
                - {name: «hazard ROCR_VISIBLE_DEVICES», value: "1"}
                - {name: «hazard HIP_VISIBLE_DEVICES», value: "1"}
              resources:
                limits:
                  "«nvidia.com/gpu»": 8
            - args: ["--quantization", "«blocker marlin»"]
    """
    assert_marked(tmp_path, "pod.yaml", text)


@pytest.mark.parametrize("broken", ["", "    }: [\n"])
def test_helm_template(tmp_path, broken):
    text = """\
spec:
  {{- if .Values.enabled }}
  containers:
  - image: «nvidia/cuda:12.4.1-base»
    name: {{ include "name" . }}-worker
    resources:
      limits:
        {{- toYaml .Values.limits | nindent 8 }}
        «nvidia.com/gpu»: {{ .Values.gpus }}
  {{- end }}
"""
    assert_marked(tmp_path, "templates/pod.yaml", text + broken)


def test_helm_values(tmp_path):
    assert_marked(tmp_path, "values.yaml", "image:\n  repository: «pytorch/pytorch»\n  tag: 2.4.0-cuda12.1-runtime\n")


def test_workflow(tmp_path):
    text = """
        jobs:
          test:
            container:
              image: «nvidia/cuda:12.4.1-base»
              options: «--gpus» all
            env:
              «TORCH_CUDA_ARCH_LIST»: "9.0"
            steps:
              - name: pip install tensorrt
                run: |
                  python -m pip install «flash-attn==${{ matrix.version }}»
              - if: matrix.backend == 'cuda'
                run: «note nvidia-smi»
              - shell: python
                run: nvcc = 1
    """
    assert_marked(tmp_path, ".github/workflows/test.yml", text)


def test_devcontainer(tmp_path):
    text = """
        // "image": "nvidia/cuda"
        {
          "image": "«nvidia/cuda:12.4.1-base»", /* } */
          "runArgs": ["«--gpus»", "all", "--runtime=«nvidia»"],
          "postCreateCommand": "pip install \\"«blocker pycuda»\\"",
        }
    """
    assert_marked(tmp_path, ".devcontainer/devcontainer.json", text)


def test_makefile(tmp_path):
    text = (
        "VERSION := 2.5.0\n"
        "setup:\n\t@$(PIP) install «flash-attn==$(VERSION)»\n\t-«note nvidia-smi»\n"
        "ifeq ($(USE_ROCM),0)\n\tpip install «note pycuda»\nendif\n"
        "install-cuda:\n\tpip install «note cuml»\ninstall-rocm:\n\tpip install numpy\n"
    )
    assert_marked(tmp_path, "Makefile", text)


@pytest.mark.parametrize(
    ("name", "text", "target"),
    [
        ("train.yaml", "model:\n  attn_implementation: «blocker flash_attention_4»\n", "mi300x"),
        ("train.yaml", "flash_attention: false\nfp8: true\nbf16: true\ndevice: cuda\n", "mi300x"),
        ("train.yaml", "mixed_precision: «blocker fp8»\n", "mi250x"),
        ("train.toml", '[model]\nconverters = ["«blocker float8»"]\n', "gfx1100"),
        ("train.toml", '[model]\nconverters = ["float8"]\n', "mi300x"),
        (
            "config.json",
            '{"quantization_config": {"quant_method": "gptq", "checkpoint_format": "«blocker marlin»"}}',
            "mi300x",
        ),
        ("quant.json", '{"dtype": "«hazard torch.float8_e4m3fnuz»"}', "mi355x"),
        ("quant.json", '{"dtype": "torch.float8_e4m3fnuz", "kv_cache_dtype": "fp8"}', "mi300x"),
        ("fish.json", '[{"name": "marlin", "image": "nvidia.png"}]', "mi300x"),
    ],
)
def test_settings(tmp_path, name, text, target):
    assert_marked(tmp_path, name, text, target=target)


def test_port_swaps_an_image_only_where_its_tag_exists(tmp_path):
    pod = "a: {image: %s, resources: {limits: {%s: 1}}}\n"
    assert port(tmp_path, {"pod.yaml": pod % ("vllm/vllm-openai:v0.6.0", "nvidia.com/gpu")}) == {}
    files = {"pod.yaml": pod % ("vllm/vllm-openai:latest", "nvidia.com/gpu")}
    assert port(tmp_path, files) == {"pod.yaml": pod % ("vllm/vllm-openai-rocm:latest", "amd.com/gpu")}


@pytest.mark.parametrize(
    "text",
    [
        '{"env": {"TORCH_CUDA_ARCH_LIST": "8.0"}}',
        '{"env": ["TORCH_CUDA_ARCH_LIST=8.0"]}',
        '{"env": [{"name": "TORCH_CUDA_ARCH_LIST", "value": "8.0"}]}',
    ],
)
def test_a_variable_alone_is_reported_in_each_copy_of_a_file(tmp_path, text):
    findings = found(tmp_path, {"a/env.json": text, "b/env.json": text})
    assert [rule for rule, _, _ in findings] == ["nvidia-variable"] * 2
