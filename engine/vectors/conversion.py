"""Converting a BERT sentence encoder from safetensors to CTranslate2 int8, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors import SafetensorError, safe_open

from engine.errors import InputError
from engine.progress import SILENT, Progress
from engine.vectors.tokenising import load_tokenizer
from engine.vectors.truncation import empty_vocabulary

_ROWS_AT_ONCE = 16_384
_STAGE = "Converting the encoder"


def convert_encoder(source: Path, target: Path, progress: Progress = SILENT) -> None:
    """Fill the folder ``target`` from the sentence-transformers model in ``source``."""
    try:
        spec = _model_spec(source, progress)
        spec.validate()
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(source, f"the model's files are damaged or incomplete: {error}") from error
    progress.check()
    spec.save(str(target))
    empty_vocabulary(target)
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _model_spec(source: Path, progress: Progress) -> Any:
    config = _config(source / "config.json")
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise InputError(source, "only BERT sentence encoders, such as LaBSE, can be used")
    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    has_dense_layer = _has_dense_layer(source)
    spec = transformer_spec.TransformerEncoderModelSpec(encoder, pooling_layer=has_dense_layer)
    weights = _Weights(source / "model.safetensors", progress)
    weights.fill_embeddings(encoder)
    for index, layer in enumerate(encoder.layer):
        progress.update(_STAGE, index + 1, len(encoder.layer))
        weights.fill_layer(layer, f"encoder.layer.{index}")
    if has_dense_layer:
        _Weights(source / "2_Dense/model.safetensors", progress).linear(spec.pooler_dense, "linear")
    tokenizer = load_tokenizer(source)
    tokens = range(spec.get_vocabulary_size())
    spec.register_vocabulary([tokenizer.id_to_token(token) or f"<{token}>" for token in tokens])
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec


def _config(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes()))


def _has_dense_layer(source: Path) -> bool:
    """Whether the output is LaBSE's (first token, dense layer, tanh) or the mean of the tokens."""
    pooling = source / "1_Pooling/config.json"
    takes_mean = pooling.exists() and _config(pooling).get("pooling_mode_mean_tokens", False)
    has_dense_layer = (source / "2_Dense/model.safetensors").exists()
    if takes_mean == has_dense_layer:
        raise InputError(
            source,
            "the model needs either 2_Dense/model.safetensors on its first token, as LaBSE has, "
            "or mean pooling in 1_Pooling/config.json",
        )
    return has_dense_layer


class _Weights:
    def __init__(self, path: Path, progress: Progress) -> None:
        self._path, self._progress = path, progress

    def fill_embeddings(self, encoder: Any) -> None:
        words, types = encoder.embeddings
        self._quantised(words, ["embeddings.word_embeddings.weight"])
        types.weight = self._tensor("embeddings.token_type_embeddings.weight")
        encoder.position_encodings.encodings = self._tensor("embeddings.position_embeddings.weight")
        self._norm(encoder.layernorm_embedding, "embeddings.LayerNorm")

    def fill_layer(self, layer: Any, name: str) -> None:
        attention = layer.self_attention
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.linear(attention.linear[0], *parts)
        self.linear(attention.linear[1], f"{name}.attention.output.dense")
        self._norm(attention.layer_norm, f"{name}.attention.output.LayerNorm")
        self.linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        self.linear(layer.ffn.linear_1, f"{name}.output.dense")
        self._norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")

    def linear(self, spec: Any, *names: str) -> None:
        self._quantised(spec, [f"{name}.weight" for name in names])
        spec.bias = np.concatenate([self._tensor(f"{name}.bias") for name in names])

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _quantised(self, spec: Any, names: list[str]) -> None:
        """Stack matrices as int8 with a scale a row, in slices: LaBSE's word table is 1.5 GB."""
        codes, scales = [], []
        for name in names:
            with safe_open(self._path, "np") as file:
                height = file.get_slice(name).get_shape()[0]
            for start in range(0, height, _ROWS_AT_ONCE):
                self._progress.check()
                rows = self._tensor(name, slice(start, min(start + _ROWS_AT_ONCE, height)))
                largest = np.abs(rows).max(axis=1)
                scales.append(127 / np.where(largest > 1e-30, largest, 127))
                codes.append(np.rint(rows * scales[-1][:, None]).astype(np.int8))
        spec.weight, spec.weight_scale = np.concatenate(codes), np.concatenate(scales)

    def _tensor(self, name: str, rows: slice = slice(None)) -> np.ndarray:
        # Opened anew each time, so that the mapped pages are released.
        with safe_open(self._path, "np") as file:
            return np.asarray(file.get_slice(name)[rows], np.float32)
