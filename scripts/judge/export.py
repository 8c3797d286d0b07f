"""The network as one int8 ONNX file, with its tokenizer and its channels' names inside."""

import hashlib
import json
import tempfile
from pathlib import Path

import onnx
import torch
from network import CHANNELS, WIDTH, Network
from onnx import TensorProto, helper, numpy_helper
from teacher import MAX_TOKENS
from torch import Tensor, nn

from sumfw_plugins._onnx import runtime

_FUSED = "com.microsoft"  # The domain of ONNX Runtime's own operators


class _Graph:
    """Written out by hand, so that attention is fused whatever torch's exporter would make."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []

    def node(self, kind: str, *inputs: str | Tensor, name: str = "", **attributes: object) -> str:
        names = [i if isinstance(i, str) else self._weight(i) for i in inputs]
        name = name or f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [name], name=name, **attributes))
        return name

    def _weight(self, values: Tensor) -> str:
        name = f"w{len(self.weights)}"
        self.weights.append(numpy_helper.from_array(values.detach().contiguous().numpy(), name))
        return name

    def output(self, name: str, states: str, layer: nn.Linear) -> None:
        product = self.node("MatMul", states, layer.weight.T, name=f"{name}-product")
        self.node("Add", product, layer.bias, name=name)

    def gelu(self, states: str, layer: nn.Linear) -> str:
        product = self.node("MatMul", states, layer.weight.T)
        return self.node("BiasGelu", product, layer.bias, domain=_FUSED)

    def residual(self, states: str, earlier: str, block: nn.Module) -> str:
        norm, product = block.LayerNorm, self.node("MatMul", states, block.dense.weight.T)
        inputs = product, earlier, norm.weight, norm.bias, block.dense.bias
        return self.node("SkipLayerNormalization", *inputs, epsilon=norm.eps, domain=_FUSED)

    def layer(self, states: str, layer: nn.Module) -> str:
        own = layer.attention.self
        parts = own.query, own.key, own.value
        weights, biases = torch.cat([p.weight for p in parts]).T, torch.cat([p.bias for p in parts])
        attended = self.node(
            "Attention", states, weights, biases, num_heads=own.num_attention_heads, domain=_FUSED
        )
        states = self.residual(attended, states, layer.attention.output)
        return self.residual(self.gelu(states, layer.intermediate.dense), states, layer.output)

    def embeddings(self, table: nn.Module) -> str:
        # A scale for each word loses less than the quantizer's one scale for all.
        words = table.word_embeddings.weight
        scales = words.abs().amax(dim=1, keepdim=True) / 127
        rows = self.node("Gather", (words / scales).round().to(torch.int8), "ids")
        rows = self.node("Cast", rows, to=TensorProto.FLOAT)
        rows = self.node("Mul", rows, self.node("Gather", scales, "ids"))
        places = table.position_embeddings.weight + table.token_type_embeddings.weight[0]
        length = self.node("Shape", "ids", start=1)
        places = self.node("Slice", places[:MAX_TOKENS], torch.tensor([0]), length)
        norm, summed = table.LayerNorm, self.node("Add", rows, places)
        return self.node("LayerNormalization", summed, norm.weight, norm.bias, epsilon=norm.eps)


def _model(network: Network) -> onnx.ModelProto:
    """It takes rows of one length, so it needs no padding and no mask."""
    graph = _Graph()
    states = graph.embeddings(network.encoder.embeddings)
    for layer in network.encoder.encoder.layer:
        states = graph.layer(states, layer)
    graph.output("states", states, network.projection)
    graph.output("scores", graph.gelu(states, network.hidden), network.scores)
    ids = helper.make_tensor_value_info("ids", TensorProto.INT64, ["rows", "tokens"])
    outputs = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["rows", "tokens", width])
        for name, width in (("states", WIDTH), ("scores", len(CHANNELS)))
    ]
    return helper.make_model(
        helper.make_graph(graph.nodes, "small", [ids], outputs, graph.weights),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)],
        ir_version=8,
    )


def export(network: Network, tokenizer: str, target: Path) -> None:
    """`tokenizer` is the text of a tokenizer.json. The file's checksum is written beside it."""
    runtime()  # This turns its telemetry off, and so comes before any other import of it.
    from onnxruntime.quantization import quantize_dynamic

    with tempfile.TemporaryDirectory() as folder:
        quantized = Path(folder, "int8.onnx")
        quantize_dynamic(
            _model(network),
            quantized,
            op_types_to_quantize=["MatMul", "Attention"],
            nodes_to_exclude=["states-product"],  # Nearly the identity, which rounding would undo.
            per_channel=True,
            reduce_range=True,  # Processors without VNNI overflow on weights of all eight bits.
            extra_options={"DefaultTensorType": TensorProto.FLOAT},
        )
        model = onnx.load(quantized)
    plain = json.loads(tokenizer) | {"padding": None, "truncation": None}
    notes = {
        "tokenizer": json.dumps(plain, separators=(",", ":")),
        "channels": " ".join(CHANNELS),
        "window": str(MAX_TOKENS),
    }
    helper.set_model_props(model, notes)
    target.write_bytes(data := model.SerializeToString())
    target.with_suffix(".sha256").write_text(hashlib.sha256(data).hexdigest() + "\n")
