import shutil

import huggingface_hub
import pytest

from bot.engine import encoder
from restaurant.errors import UserFacingError

find_uncached = encoder.find_encoder_directory.__wrapped__


@pytest.fixture
def copied_directory(tmp_path, monkeypatch):
    """A private copy of the encoder, at the path of the download cache."""
    directory = shutil.copytree(encoder.find_encoder_directory(), tmp_path / "encoder")
    monkeypatch.setattr(encoder, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail_download)
    return directory


def fail_download(*args, **kwargs):
    raise ConnectionError


def test_a_local_directory_needs_no_download(copied_directory, tmp_path, monkeypatch):
    directory = copied_directory.rename(tmp_path / "elsewhere")
    monkeypatch.setenv("SUFRA_ENCODER_DIRECTORY", str(directory))

    assert find_uncached() == directory
    encode = encoder.SentenceEncoder(directory).encode
    assert encode("I am hungry") @ encode("I want food") > encode("I am hungry") @ encode("tax law")


def test_a_local_directory_with_a_modified_file_is_refused(copied_directory, monkeypatch):
    (copied_directory / "tokenizer.json").write_text("{}")
    monkeypatch.setenv("SUFRA_ENCODER_DIRECTORY", str(copied_directory))

    with pytest.raises(UserFacingError, match=r"tokenizer\.json is missing or differs"):
        find_uncached()


def test_a_corrupt_cached_file_is_downloaded_again(copied_directory, monkeypatch):
    path = copied_directory / "tokenizer.json"
    original = path.read_bytes()
    path.write_bytes(original[:100])
    monkeypatch.setattr(
        huggingface_hub, "hf_hub_download", lambda *_, **__: path.write_bytes(original)
    )

    assert find_uncached() == copied_directory
    assert path.read_bytes() == original


@pytest.mark.parametrize(
    "download", [fail_download, lambda *_, **__: None], ids=["failed", "wrong hash"]
)
def test_a_bad_download_is_logged_and_not_used(copied_directory, download, monkeypatch, caplog):
    (copied_directory / "tokenizer.json").write_text("{}")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)

    assert find_uncached() is None
    assert "emergencies" in caplog.text
