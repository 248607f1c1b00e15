"""A frozen backbone's matrix products in oneDNN, which ships with torch.

The results are the same. torch's own choice, MKL, takes up to twice as long on AMD's processors.
"""

import platform

import torch
from torch import Tensor, nn
from transformers import Conv1D


class _OneDnnLinear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self._weight, self._bias = weight.detach().contiguous().to_mkldnn(), bias.detach().to_mkldnn()

    def forward(self, states: Tensor) -> Tensor:
        return nn.functional.linear(states.contiguous().to_mkldnn(), self._weight, self._bias).to_dense()


def speed_up(backbone: nn.Module) -> None:
    """For reading only: after this it can be neither trained, saved nor moved."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    if not (is_x86 and torch.backends.mkldnn.is_available() and next(backbone.parameters()).is_cpu):  # type: ignore[no-untyped-call]
        return
    for name, layer in list(backbone.named_modules()):
        if isinstance(layer, nn.Linear | Conv1D) and layer.bias is not None:
            weight = layer.weight.T if isinstance(layer, Conv1D) else layer.weight
            backbone.set_submodule(name, _OneDnnLinear(weight, layer.bias))
