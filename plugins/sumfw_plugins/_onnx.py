"""ONNX Runtime, without its reports to Microsoft."""

import os
from typing import Any


def runtime() -> Any:
    """The module. Its official builds upload usage events unless told not to before they load."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # For Windows' own tracing, and an earlier import.
    return onnxruntime


def session(model: str | bytes, threads: int) -> Any:
    """For a model's path or its bytes. With 0 threads, it takes one for each core."""
    options = runtime().SessionOptions()
    options.intra_op_num_threads = threads
    return runtime().InferenceSession(model, options, ["CPUExecutionProvider"])
