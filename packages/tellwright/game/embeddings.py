"""Nearness of meaning, from a sentence-embedding model in ONNX form. It needs the `lore` extra."""

import atexit
import threading
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.utils import disable_progress_bars
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from tellwright.core import Id

_LONGEST = 256
_RELATED = 0.3
"""The least cosine at which an entry is offered."""

# The process aborts if Python shuts down while a background thread is inside the runtime.
_IN_THE_RUNTIME = threading.Lock()
atexit.register(_IN_THE_RUNTIME.acquire)


def _file(model: str, name: str) -> str:
    folder = Path(model).expanduser()
    if folder.is_dir():
        return str(folder / name)
    if isinstance(cached := try_to_load_from_cache(model, name), str):
        return cached
    # This runs behind the player's screen, which a progress bar would be drawn over.
    disable_progress_bars()
    return str(hf_hub_download(model, name))


class Embeddings:
    def __init__(self, model: str, texts: dict[Id, str]) -> None:
        """`model` is a folder or a Hugging Face id, with tokenizer.json and onnx/model.onnx in it."""
        tokenizer = Tokenizer.from_file(_file(model, "tokenizer.json"))
        tokenizer.truncation, tokenizer.padding = Truncation(max_length=_LONGEST), None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        weights = _file(model, "onnx/model.onnx")
        with _IN_THE_RUNTIME:
            self._session = onnxruntime.InferenceSession(weights, options)
        self._ids = list(texts)
        self._vectors = np.stack([self._vector(text) for text in texts.values()])

    def nearest(self, text: str) -> list[Id]:
        cosines = self._vectors @ self._vector(text)
        return [self._ids[at] for at in np.argsort(-cosines) if cosines[at] >= _RELATED]

    def _vector(self, text: str) -> NDArray[np.float32]:
        tokens = self._tokenizer.encode(text)
        known = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        inputs = {one.name: np.array([known[one.name]], np.int64) for one in self._session.get_inputs()}
        with _IN_THE_RUNTIME:
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)
