"""Compose files and Kubernetes manifests. Half a port would start on no machine, so it is whole or not at all."""

import posixpath
import re
from collections.abc import Iterator

from auditor.analysis.project import Project
from auditor.model import Edit
from auditor.parsers.config import Node
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import Draft, Ported, Refused, applied, line_end, line_start, remarked
from auditor.rewrite.environment.images import rocm_image
from auditor.sources import Source

_NVIDIA, _AMD = "nvidia.com/gpu", "amd.com/gpu"
_LEFT = lazy_regex(r"^[^#\n]*?\b(?:accelerator\S*: *[\"']?nvidia\S*|nvidia\.com/\S+|NVIDIA_VISIBLE_DEVICES)", re.M)
_SPARE_VARIABLE = lazy_regex(r"NVIDIA_VISIBLE_DEVICES=all|NVIDIA_DRIVER_CAPABILITIES=.*")
_ONLY_PREFIX = lazy_regex(r" *(?:- +)?[\"']?")


def deployment(project: Project, source: Source, root: Node, ported: Ported) -> Draft | None:
    text = source.text
    services = [each for document in root.children for each in document.get("services").children if each.key.text]
    is_compose = bool(services) and not any("jobs" in each or "stages" in each for each in root.children)
    if not (is_compose or _NVIDIA in text or any("apiVersion" in each for each in root.children)):
        return None
    remarks: list[str] = []
    edits: list[Edit] = []
    gone: list[Node] = []
    for service in services if is_compose else ():
        edits += _service(project, source, service, gone, ported)
    for node in root.walk():
        key = node.key.text
        if key == "image" and node.value and (tag := rocm_image(project, node.text, remarks)):
            edits.append(Edit(node.value.start, node.value.end, tag))
        elif key == "runtimeClassName" and node.text.startswith("nvidia"):
            gone.append(node)
        elif key == "nodeSelector":
            labels = [each for each in node.children if each.key.text.startswith("nvidia.com/")]
            gone += labels
            remarks += [f"To choose a model of GPU, select nodes by {_AMD}.product-name."] * bool(labels)
        elif key in ("limits", "requests", "hard") and _NVIDIA in node:
            edits.append(Edit(*node.get(_NVIDIA).key[1:], _AMD))
        elif key == "tolerations":
            names = (each.get("key").value for each in node.children)
            edits += [Edit(each.start, each.end, _AMD) for each in names if each and each.text == _NVIDIA]
    edits += (_without(text, node) for node in _outermost(root, {id(each) for each in gone}))
    new = applied(text, edits)
    if edits and (left := _LEFT.search(new)):
        raise Refused(f"`{left[0].strip()}` needs a person")
    return remarked(new, remarks) if edits else None


def _service(project: Project, source: Source, service: Node, gone: list[Node], ported: Ported) -> Iterator[Edit]:
    text = source.text
    reserved = [*service.get("deploy", "resources", "reservations", "devices").children, *service.get("gpus").children]
    asked = [each for each in reserved if each.get("driver").text == "nvidia"]
    if any("device_ids" in each or each.get("count").text not in ("", "all", "-1") for each in asked):
        raise Refused("it gives a container only some GPUs")
    asked += [service.get("runtime")] * (service.get("runtime").text == "nvidia")
    if not asked:
        return
    gone += asked
    for each in service.get("environment").children:
        if _SPARE_VARIABLE.fullmatch(f"{each.key.text}={each.text}".lstrip("=")):
            gone.append(each)
    first = service.children[0].key.start
    indent = text[line_start(text, first) : first]
    if indent.strip() or "<<" in service:
        raise Refused("the service is not written out, a key a line")
    for key, items in (("devices", project.names("amd-devices")), ("group_add", ["video"])):
        present = service.get(key)
        missing = [each for each in items if all(each != word.text.partition(":")[0] for word in present.values)]
        if key not in service:
            at, lead = line_start(text, first), f"{indent}  - "
        elif present.values and "- " in (lead := text[line_start(text, start := present.values[0].start) : start]):
            at, lead = line_start(text, start), lead.rstrip("\"'")
        else:
            raise Refused(f"its {key} do not have an item a line")
        yield Edit(at, at, f"{indent}{key}:\n" * (key not in service) + "".join(f"{lead}{each}\n" for each in missing))
    if "build" in service:
        yield from _build(source, service.get("build"), indent, ported)


def _build(source: Source, build: Node, indent: str, ported: Ported) -> Iterator[Edit]:
    context, named = build.text or build.get("context").text or ".", build.get("dockerfile")
    folder = posixpath.normpath(posixpath.join(posixpath.dirname(source.path), context))
    path = posixpath.normpath(posixpath.join(folder, named.text or "Dockerfile"))
    if (target := ported(path)) in (None, path):
        return
    name = posixpath.relpath(target or "", folder)
    if named.value:
        yield Edit(named.value.start, named.value.end, name)
    elif build.value:
        lines = f"build:\n{indent}  context: {context}\n{indent}  dockerfile: {name}\n"
        yield Edit(build.key.start, line_end(source.text, build.value.end), lines)
    else:
        first = build.children[0].key.start
        lead = source.text[line_start(source.text, first) : first]
        yield Edit(first, first, f"dockerfile: {name}" + (", " if lead.strip() else f"\n{lead}"))


def _outermost(node: Node, gone: set[int]) -> list[Node]:
    """A mapping or list goes with its last entry."""
    found = [each for child in node.children for each in ([child] if id(child) in gone else _outermost(child, gone))]
    return [node] if found and found == node.children and node.key.text else found


def _without(text: str, node: Node) -> Edit:
    words = [word for each in node.walk() for word in (each.key, each.value) if word and word.end]
    start, end = min(word.start for word in words), max(word.end for word in words)
    first, last = line_start(text, start), line_end(text, end)
    opens_item = bool(node.key.text) and "-" in text[first:start]
    if (
        opens_item
        or not _ONLY_PREFIX.fullmatch(text, first, start)
        or text[end:last].partition("#")[0].strip("\"']} \n")
    ):
        raise Refused(f"{words[0].text} shares its line with something that stays")
    return Edit(first, last, "")
