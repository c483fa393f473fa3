"""Pins each use of a library's internals, so that an upgrade that removes one fails here first.

Each library's source is read as text, which takes milliseconds where importing it takes seconds.
"""

import ast
import re
import sys
import threading
from importlib.metadata import distribution
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SANDBOX_DIRECTORY = ROOT / "interview/coding/guest"  # runs on another CPython, which tests/coding covers
# (distribution, file): the names that the package relies on in that file
INTERNALS = {
    ("gradio", "gradio/routes.py"): ["STATIC_TEMPLATE_LIB", "templates"],
    ("gradio", "gradio/templates/frontend/index.html"): ["SET_SCROLLING"],
    ("gradio", "gradio/block_function.py"): ["backend_fn", "render_id"],
    ("gradio", "gradio/data_classes.py"): ["session_hash", "fn_index"],
    ("fastrtc", "fastrtc/tracks.py"): ["AudioCallback", "channel_set", "queue"],
    ("fastrtc", "fastrtc/utils.py"): ["Context"],
    ("aiortc", "aiortc/rtcrtpreceiver.py"): ["__jitter_buffer"],
    ("mediapipe", "mediapipe/tasks/python/vision/face_landmarker.py"): [
        "_lib",
        "_handle",
        "_image_ptr",
        "FaceLandmarkerResultC",
        "MpFaceLandmarkerDetectImage",
    ],
    ("faster-whisper", "faster_whisper/vad.py"): ["silero_vad_v6.onnx"],
    ("faster-whisper", "faster_whisper/feature_extractor.py"): ["FeatureExtractor"],
    ("openai", "openai/_base_client.py"): ["_custom_headers"],
    ("rapidocr", "rapidocr/main.py"): ["_load_rec_model", "TextRecInput", "get_rotate_crop_image"],
    ("wasmtime", "wasmtime/_bindings.py"): ["wasmtime_config_async_stack_size_set"],
}
CPYTHON_INTERNALS = {"_base_executable": sys, "_register_atexit": threading}
DOCUMENTED_UNDERSCORE_NAMES = {"_asdict", "_fields", "_replace", "_make", "_exit", "_mapping"}
PINNED_NAMES = {name for names in INTERNALS.values() for name in names} | set(CPYTHON_INTERNALS)


@pytest.mark.parametrize(("distribution_name", "path"), INTERNALS)
def test_the_installed_library_has_each_internal_name(distribution_name, path):
    source = distribution(distribution_name).locate_file(path).read_text(encoding="utf-8")
    names = INTERNALS[distribution_name, path]
    assert [name for name in names if not re.search(rf"\b{re.escape(name)}\b", source)] == []


def test_cpython_has_each_internal_name():
    assert [name for name, module in CPYTHON_INTERNALS.items() if not hasattr(module, name)] == []


def test_the_manual_lists_each_pinned_name():
    manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    section = manual.partition("## Library internals")[2]
    assert [name for name in PINNED_NAMES if name not in section] == []


def test_the_package_reads_no_other_private_attribute():
    used_names, own_names = set(), set()
    for path in set((ROOT / "interview").rglob("*.py")) - set(SANDBOX_DIRECTORY.glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr):
                is_own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")
                (own_names if is_own else used_names).add(node.attr)
    assert used_names - own_names - PINNED_NAMES - DOCUMENTED_UNDERSCORE_NAMES == set()
