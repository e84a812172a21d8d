"""all-MiniLM-L6-v2, a pretrained sentence encoder (Apache 2.0), run through onnxruntime."""

import hashlib
import logging
import os
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from bot.settings import Settings
from restaurant.errors import UserFacingError

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_SHA256 = {
    _TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    _WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
_MAX_TOKENS = 48
_MAX_TIMEOUT_SECONDS = 86_400

logger = logging.getLogger(__name__)


@cache  # Training, loading and /health must agree for the life of the process.
def find_encoder_directory() -> Path | None:
    """Returns the directory of the verified files, or None if they cannot be downloaded."""
    if configured := Settings.from_environment().encoder_directory:
        if invalid_names := _find_invalid_files(configured):
            raise UserFacingError(
                f"SUFRA_ENCODER_DIRECTORY is {configured}, where {invalid_names[0]} is missing or "
                f"differs from revision {_REVISION} of {_REPOSITORY}."
            )
        return configured
    directory = user_cache_path("sufra") / "encoder"
    try:
        _download_invalid_files(directory)
    except Exception as error:  # The hub's client raises its own errors and its transport's.
        logger.error(
            "The sentence encoder %s could not be downloaded (%s). Without it, emergencies, "
            "allergies and unusual wording are recognised less reliably. Restart with access to "
            "huggingface.co, or set SUFRA_ENCODER_DIRECTORY.",
            _REPOSITORY,
            type(error).__name__,
        )
        return None
    return directory


def _find_invalid_files(directory: Path) -> list[str]:
    return [name for name in _SHA256 if _hash_file(directory / name) != _SHA256[name]]


def _hash_file(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download_invalid_files(directory: Path) -> None:
    for name in _find_invalid_files(directory):
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import constants, hf_hub_download

        # The client's transport overflows on the very large values that mean "no timeout".
        constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _MAX_TIMEOUT_SECONDS)
        hf_hub_download(
            _REPOSITORY, name, revision=_REVISION, local_dir=directory, force_download=True
        )
        if _hash_file(directory / name) != _SHA256[name]:
            raise ValueError(f"{name} does not have the SHA-256 {_SHA256[name]}.")


class SentenceEncoder:
    """Loaded on first use, since most messages are classified without it."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(str(self._directory / _TOKENIZER))
        tokenizer.padding, tokenizer.truncation = None, Truncation(_MAX_TOKENS)
        return tokenizer.compile()

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One short sentence gains nothing from more.
        weights_file = self._directory / _WEIGHTS
        return onnxruntime.InferenceSession(weights_file, options, ["CPUExecutionProvider"])

    def encode(self, sentence: str) -> NDArray[np.float32]:
        """Returns the mean token embedding, scaled to unit length."""
        ids = np.array([self._tokenizer.encode(sentence).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector: NDArray[np.float32] = mean / np.linalg.norm(mean)
        return vector


def load_encoder() -> SentenceEncoder | None:
    directory = find_encoder_directory()
    return SentenceEncoder(directory) if directory else None
