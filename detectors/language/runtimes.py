"""Two ways to run a frozen encoder: token ids and their mask in, the last layer out."""

import os
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..interface import DetectorError, cause
from . import hub

Runtime = Callable[[NDArray[np.int64], NDArray[np.bool_]], NDArray[np.float32]]


def in_torch(name: str, prepare: Callable[[Any], None] = lambda model: None) -> Runtime:
    model = hub.backbone(name)
    prepare(model)

    import torch

    def run(ids: NDArray[np.int64], mask: NDArray[np.bool_]) -> NDArray[np.float32]:
        with torch.inference_mode():
            output = model(input_ids=torch.from_numpy(ids), attention_mask=torch.from_numpy(mask))
        return np.asarray(output.last_hidden_state.float())

    return run


def in_onnx(name: str, export: str = "onnx/model.onnx") -> Runtime:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or it reports to its maker, from import on

    import onnxruntime

    path = hub.file(name, export)
    options = onnxruntime.SessionOptions()
    threads = os.environ.get("OMP_NUM_THREADS", "")  # which torch obeys, and by which the bot keeps a core
    options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors share no narrower base
        raise DetectorError(f"cannot load {path}: {cause(error)}") from error

    def run(ids: NDArray[np.int64], mask: NDArray[np.bool_]) -> NDArray[np.float32]:
        inputs = {"input_ids": ids, "attention_mask": mask.astype(np.int64), "token_type_ids": 0 * ids}
        return np.asarray(session.run(None, inputs)[0])

    return run
