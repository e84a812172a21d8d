from io import BytesIO

import pytest
from PIL import ExifTags, Image

from restaurant.errors import UserFacingError
from restaurant.service import photos


def create_image(size=(60, 40), format="PNG", mode="RGB", colour="tomato", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), format, **options)
    return file.getvalue()


def test_a_photo_is_resized_rotated_and_stripped_of_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "a home address"
    jpeg = photos.convert_to_jpeg(
        create_image((8000, 4000), "JPEG", "L", 128, exif=exif) + b"<script>"
    )
    assert Image.open(BytesIO(jpeg)).size == (480, 960)
    assert b"home address" not in jpeg
    assert b"<script>" not in jpeg


def test_a_transparent_background_becomes_white():
    jpeg = photos.convert_to_jpeg(create_image(mode="RGBA", colour=(0, 0, 0, 0)))
    assert Image.open(BytesIO(jpeg)).getpixel((5, 5)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("upload", "expected_error"),
    [
        (lambda: b"<svg onload='x'/>", "not a whole JPEG, PNG or WebP"),
        (lambda: create_image((600, 400))[:200], "not a whole"),
        (lambda: create_image(format="TIFF"), "not a whole"),
        (lambda: create_image((6000, 6000), mode="1", colour=0), "25 megapixels"),
        (lambda: bytes(16 * 2**20), "15 MB"),
    ],
)
def test_an_invalid_image_is_rejected_with_the_cause(upload, expected_error):
    with pytest.raises(UserFacingError, match=expected_error):
        photos.convert_to_jpeg(upload())


@pytest.mark.both_databases
def test_a_photo_is_stored_with_its_dish_and_deleted_when_replaced(
    application, staff_client, reload_restaurant
):
    def upload(files=None, **changes):
        staff_client.submit_form(
            staff_client.open_page("/r/1/dish?id=kunafa").find_form("/dish"), files, **changes
        )
        return reload_restaurant().menu.dish_by_id["kunafa"].photo

    def load_photo(name):
        with application.begin_read() as unit:
            return photos.load_photo(unit, name)

    first = upload({"photo": ("a.png", create_image())})
    assert load_photo(first).startswith(b"\xff\xd8")
    assert upload() == first
    second = upload({"photo": ("b.png", create_image(colour="olive"))})
    assert (load_photo(first), bool(load_photo(second))) == (None, True)
    assert upload(no_photo="yes") == ""
    assert load_photo(second) is None
