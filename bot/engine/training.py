"""The trained Rasa model, cached by a hash of its inputs."""

import hashlib
import io
import logging
import os
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import structlog
import yaml
from filelock import FileLock
from platformdirs import user_cache_path

from bot.engine.compatibility import adapt_graph_runner
from bot.engine.encoder import find_encoder_directory
from restaurant import diet, nlu, search, text
from restaurant.text.locale import DEFAULT_LOCALE

_MODEL_DIRECTORY = user_cache_path("sufra") / "models"
_MAX_CACHED_MODELS = 8


def configure_rasa_logging() -> None:
    """By default, Rasa prints every message and slot to standard output."""
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    logging.getLogger("rasa").setLevel(logging.ERROR)


def get_or_train_model(project: Path) -> Path:
    _MODEL_DIRECTORY.mkdir(parents=True, exist_ok=True)
    with FileLock(_MODEL_DIRECTORY / "training.lock"):
        model = _MODEL_DIRECTORY / f"{_compute_fingerprint(project)}.tar.gz"
        if not model.exists():
            _train_model(project, model)
            by_age = sorted(
                _MODEL_DIRECTORY.glob("*.tar.gz"), key=lambda file: file.stat().st_mtime
            )
            for old in by_age[:-_MAX_CACHED_MODELS]:
                old.unlink()
    return model


def _read_domain(project: Path) -> object:
    """Omits the responses. Sufra renders those itself, and Rasa takes a second to load them."""
    domain = yaml.load((project / "domain.yml").read_bytes(), yaml.CSafeLoader)
    del domain["responses"]
    return domain


def _compute_fingerprint(project: Path) -> str:
    """Hashes every input of the model. Rewording a response needs no training."""
    digest = hashlib.sha256(
        repr((_read_domain(project), find_encoder_directory() is None)).encode()
    )
    # The examples are masked by the NLU code, and the diet's terms say what is a food.
    packages = (Path(package.__path__[0]) for package in (nlu, search, diet, text))
    code = (Path(__file__).parent, DEFAULT_LOCALE.directory, *packages)
    inputs = [
        file for directory in (project / "data", *code) for file in sorted(directory.rglob("*"))
    ]
    for file in (project / "config.yml", *inputs):
        if file.is_file() and file.suffix != ".pyc":
            digest.update(file.read_bytes())
    return digest.hexdigest()[:20]


def _train_model(project: Path, model: Path) -> None:
    from rich.console import Console

    console, started = Console(file=sys.stderr), time.monotonic()
    console.print("Training the language model. This happens once.")
    os.environ["RASA_MAX_CACHE_SIZE"] = "0"  # Or Rasa leaves a cache in the working directory.
    with (
        TemporaryDirectory(dir=_MODEL_DIRECTORY) as output_directory,
        redirect_stdout(io.StringIO()),
        redirect_stderr(io.StringIO()),  # A dozen progress bars, each for a few milliseconds.
    ):
        from rasa.model_training import train

        adapt_graph_runner()
        configure_rasa_logging()
        domain_file = Path(output_directory, "domain.yml")
        domain_file.write_text(yaml.safe_dump(_read_domain(project)))
        result = train(
            str(domain_file),
            str(project / "config.yml"),
            str(project / "data"),
            output_directory,
        )
        Path(result.model).replace(model)
    console.print(f"Trained in {time.monotonic() - started:.0f} s.", highlight=False)
