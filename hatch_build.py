"""Adds the published Rasa distribution, unmodified and with its licence, to Sufra's wheel.

Rasa cannot be an ordinary dependency: its metadata requires Python 3.10 and TensorFlow.
"""

import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleRasaHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._staging_directory = TemporaryDirectory()
        if version == "editable":  # A checkout installs the `rasa` dependency group instead.
            return
        directory = Path(self._staging_directory.name)
        with ZipFile(self._download_wheel(directory)) as wheel:
            wheel.extractall(directory / "bundle")
        build_data["force_include"][str(directory / "bundle")] = "bot/_bundled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._staging_directory.cleanup()

    def _download_wheel(self, directory: Path) -> Path:
        """pip fails unless the wheel has the SHA-256 that pyproject.toml gives."""
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text())
        (requirement,) = project["dependency-groups"]["rasa"]
        requirements_file = directory / "requirements.txt"
        requirements_file.write_text(f"{requirement} --hash=sha256:{self.config['rasa-sha256']}")
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--ignore-requires-python"]
        subprocess.run([*command, "-r", requirements_file, "--dest", directory], check=True)
        return next(directory.glob("rasa-*.whl"))
