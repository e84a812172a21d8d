"""The state of this process's language model, for /health and the console."""

from dataclasses import dataclass


@dataclass
class ModelStatus:
    is_encoder_missing: bool = False
