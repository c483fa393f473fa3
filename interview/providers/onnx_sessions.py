"""ONNX Runtime sessions for the local models, which share the cores with each other and the page."""

from pathlib import Path
from typing import Any

MAX_THREADS = 8


def get_thread_count() -> int:
    from joblib import cpu_count  # respects a container's CPU quota, unlike `os.cpu_count`

    return min(MAX_THREADS, int(cpu_count()))


def create_session_options(thread_count: int) -> Any:
    """Return options under which the threads sleep, and do not spin, between runs."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def create_session(model_path: Path, thread_count: int, use_memory_arena: bool = True) -> Any:
    """With `use_memory_arena`, runs are faster, but the memory of the largest run is never freed."""
    import onnxruntime

    options = create_session_options(thread_count)
    options.enable_cpu_mem_arena = use_memory_arena
    return onnxruntime.InferenceSession(str(model_path), options, providers=["CPUExecutionProvider"])
