"""Time and memory of importing menus and places, at a usual size and at ten times it.

Run as `python -m benchmarks.imports`. Linear growth gives ratios of about 10 or less.
"""

import gc
import json
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.generated_menu import generate_menu
from benchmarks.measurement import measure_cpu_seconds
from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.importing import menu_export
from restaurant.importing.table_reader import format_csv
from restaurant.ordering.menu import Menu
from restaurant.service import menu_import
from restaurant.service.application import Application
from restaurant.service.places.directory import import_directory, read_directory

BASE_DISH_COUNT = 200
BASE_PLACE_COUNT = 500
REPEAT_COUNT = 2


def build_informal_csv(menu: Menu) -> bytes:
    """Returns a CSV with a title, section rows, currency symbols and some two-price cells."""
    rows: list[tuple[str, ...]] = [("Our menu",), ("Dish", "Price", "Description")]
    for number, dish in enumerate(menu.dishes):
        if number % 20 == 0:
            rows.append((f"SECTION {number // 20}",))
        price = f"£{dish.price / 100:.2f}"
        sizes = f"{price} (small) / £{dish.price / 50:.2f} (large)"
        rows.append((dish.name, price if number % 5 else sizes, dish.description))
    return format_csv(rows).encode()


FORMATS: dict[str, Callable[[Menu], bytes]] = {
    "JSON": lambda menu: menu_export.export_json(menu).encode(),
    "owner's CSV": build_informal_csv,
    "full CSV": lambda menu: menu_export.export_csv(menu).encode(),
    "full xlsx": menu_export.export_xlsx,
}


def import_file(application: Application, data: bytes, name: str, size: int) -> None:
    parse_result = menu_import.read_menu_file(data, "menu", "GBP")
    assert len(parse_result.menu.dishes) == size, parse_result.problems
    with application.begin_transaction() as unit:
        menu_import.import_menu(unit, name, parse_result)


def build_directory_rows(size: int) -> list[tuple[str, float, float, str, str]]:
    """Returns `size` rows of name, latitude, longitude, street and opening hours."""
    return [
        (f"Place {n}", 53 + n // 70 / 500, -2 + n % 70 / 500, f"Street {n // 10}", hours)
        for n, hours in zip(range(size), cycle(["Mo-Fr 11:00-22:00", "17:00-02:00"]))
    ]


def build_places_csv(size: int) -> bytes:
    header = ("name", "latitude", "longitude", "address", "hours", "standing")
    return format_csv(
        [header, *((*row, "pork free") for row in build_directory_rows(size))]
    ).encode()


def build_places_geojson(size: int) -> bytes:
    features = [
        {
            "properties": {
                "name": name,
                "addr:street": street,
                "opening_hours": hours,
                "diet:halal": "only",
            },
            "geometry": {"type": "Point", "coordinates": [longitude, latitude]},
        }
        for name, latitude, longitude, street, hours in build_directory_rows(size)
    ]
    return json.dumps({"features": features}).encode()


def import_places(application: Application, data: bytes, size: int) -> None:
    directory = read_directory(data, "places")
    assert len(directory.entries) == size, directory.problems
    import_directory(application, "places", directory)


def measure_after_gc(task: Callable[[], None]) -> float:
    gc.collect()
    return measure_cpu_seconds(task)


def measure_peak_megabytes(task: Callable[[], None]) -> float:
    tracemalloc.start()
    task()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def compare_sizes(name: str, *tasks: Callable[[], None]) -> None:
    seconds = [min(measure_after_gc(task) for _ in range(REPEAT_COUNT)) for task in tasks]
    megabytes = [measure_peak_megabytes(task) for task in tasks]
    print(
        f"  {name:<12} CPU {seconds[0]:.3f} s, {seconds[1]:.3f} s "
        f"(×{seconds[1] / seconds[0]:.1f}); peak {megabytes[0]:.1f} MB, "
        f"{megabytes[1]:.1f} MB (×{megabytes[1] / megabytes[0]:.1f})"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        application = open_application(Settings(Path(home)))
        menus = [generate_menu(count) for count in (BASE_DISH_COUNT, 10 * BASE_DISH_COUNT)]
        print(f"Reading and storing {BASE_DISH_COUNT} dishes with deals, then ten times as many:")
        for name, write in FORMATS.items():
            files = {len(menu.dishes): write(menu) for menu in menus}
            compare_sizes(
                name,
                *(
                    partial(import_file, application, data, f"{name} {n}", n)
                    for n, data in files.items()
                ),
            )
        print(f"Reading and storing {BASE_PLACE_COUNT} places, then ten times as many:")
        for name, make in {"CSV": build_places_csv, "GeoJSON": build_places_geojson}.items():
            sizes = BASE_PLACE_COUNT, 10 * BASE_PLACE_COUNT
            compare_sizes(name, *(partial(import_places, application, make(n), n) for n in sizes))
        application.database.close()


if __name__ == "__main__":
    main()
