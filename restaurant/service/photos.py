"""Dish photos. Uploads are re-encoded, so only their pixels are served."""

import hashlib
import re
from collections.abc import Iterable
from io import BytesIO

from restaurant.errors import UserFacingError
from restaurant.ordering.menu import Dish
from restaurant.service.application import UnitOfWork
from restaurant.storage import photos as stored

MAX_MEGABYTES = 15
MAX_MEGAPIXELS = 25
MAX_SIDE_PIXELS = 960

_NAME_PATTERN = re.compile(r"[0-9a-f]{32}\.jpg")


def convert_to_jpeg(upload: bytes) -> bytes:
    """Resizes and rotates `upload`, and strips its metadata, which may hold a location."""
    from PIL import Image, ImageOps

    if len(upload) > MAX_MEGABYTES * 2**20:
        raise UserFacingError(f"A photo may be up to {MAX_MEGABYTES} MB.")
    too_large = UserFacingError(f"A photo may have up to {MAX_MEGAPIXELS} megapixels.")
    try:
        with Image.open(BytesIO(upload), formats=("JPEG", "PNG", "WEBP")) as image:
            # A JPEG decodes at down to an eighth of its size, so any phone's photo fits the limit.
            image.draft("RGB", (MAX_SIDE_PIXELS, MAX_SIDE_PIXELS))
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            picture = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except OSError, SyntaxError, ValueError:  # Pillow's decoders raise all three.
        raise UserFacingError("That file is not a whole JPEG, PNG or WebP picture.") from None
    picture.thumbnail((MAX_SIDE_PIXELS, MAX_SIDE_PIXELS))
    flattened = Image.new("RGB", picture.size, "white")
    flattened.paste(picture, mask=picture)
    flattened.save(jpeg := BytesIO(), "JPEG", quality=82, progressive=True)
    return jpeg.getvalue()


def store_photo(unit: UnitOfWork, jpeg: bytes) -> str:
    """Returns a content-addressed name, so that browsers may cache the photo indefinitely."""
    name = f"{hashlib.blake2b(jpeg, digest_size=16).hexdigest()}.jpg"
    stored.add_photo(unit.tx, name, jpeg)
    return name


def load_photo(unit: UnitOfWork, name: str) -> bytes | None:
    return stored.load_photo(unit.tx, name) if _NAME_PATTERN.fullmatch(name) else None


def delete_unused_photos(unit: UnitOfWork, previous_dishes: Iterable[Dish]) -> None:
    """Deletes the photos of `previous_dishes` that no menu still uses."""
    used_names = {dish.photo for each in unit.restaurants.values() for dish in each.menu.dishes}
    for name in {dish.photo for dish in previous_dishes if dish.photo} - used_names:
        stored.delete_photo(unit.tx, name)
