"""Turkish and Indonesian orders, whose cues and quantities may follow their object."""

import pytest

from restaurant.nlu.orders.draft_cart import OrderContext
from restaurant.nlu.orders.parser import parse_order
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup
from restaurant.text.locale import activate_locale, find_locale


def create_menu(dish_names, single_options, extra_options):
    def create_group(group_id, names, multi):
        options = tuple(Option(id=name, name=name) for name in names.split(", "))
        return OptionGroup(id=group_id, name=group_id, options=options, multi=multi)

    groups = (create_group("x", single_options, False), create_group("y", extra_options, True))
    dishes = (Dish(id=name, name=name, option_groups=("x", "y")) for name in dish_names.split(", "))
    return Menu("USD", tuple(dishes), groups)


MENUS = {
    "tr": create_menu(
        "Tost, Kola, Su, Peynirli Börek, Ispanaklı Börek",
        "Acılı, Az Acılı, Acısız",
        "Turşu, Domates, Peynir",
    ),
    "id": create_menu(
        "Bubur Ayam, Kopi, Jus Melon", "Pedas, Tidak Pedas", "Kacang, Seledri, Sedikit Gula"
    ),
}


def describe_cart(language, *messages):
    lines, last = (), None
    with activate_locale(find_locale(language)):
        for message in messages:
            parse = parse_order(message, MENUS[language], OrderContext(lines=lines, last=last))
            assert (parse.issues, parse.drafts) == ((), ())
            lines, last = parse.lines, parse.last
    return "; ".join(sorted(map(describe_line, lines)))


def describe_line(line):
    choices = (f"{choice.amount}:{choice.option_id}" for choice in sorted(line.choices))
    return " ".join((str(line.quantity), line.dish_id, *choices, line.note)).strip()


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["turşusuz iki tost"], "2 Tost none:Turşu"),
        (["bir tost, turşu ve domates istemiyorum"], "1 Tost none:Domates none:Turşu"),
        (["bir tost tursusuz peynirli"], "1 Tost regular:Peynir none:Turşu"),
        (["bir tost, acısı az olsun"], "1 Tost regular:Az Acılı"),
        (["bir acılı iki acısız tost"], "1 Tost regular:Acılı; 2 Tost regular:Acısız"),
        (["bir peynirli iki ıspanaklı börek"], "1 Peynirli Börek; 2 Ispanaklı Börek"),
        (["şu tosttan üç tane"], "3 Tost"),
        (["2 tost", "birine domates ekle"], "1 Tost; 1 Tost regular:Domates"),
        (["2 tost 1 kola", "kolayı sil, bir su ver"], "1 Su; 2 Tost"),
        (["2 tost 1 kola", "tostların hepsini sil"], "1 Kola"),
        (["2 tost 1 kola", "tost iki değil beş olacak"], "1 Kola; 5 Tost"),
        (["2 tost 1 kola", "sadece tost kalsın"], "2 Tost"),
    ],
)
def test_turkish_order(messages, expected):
    assert describe_cart("tr", *messages) == expected


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["bubur ayam 2 kopi 3"], "2 Bubur Ayam; 3 Kopi"),
        (["2 bubur ayam 3 kopi"], "2 Bubur Ayam; 3 Kopi"),
        (["kopi sama jus melon masing-masing dua"], "2 Jus Melon; 2 Kopi"),
        (["bubur tanpa kacang dan seledri 2"], "2 Bubur Ayam none:Kacang none:Seledri"),
        (["kopi 1, gulanya dikit"], "1 Kopi regular:Sedikit Gula"),
        (
            ["bubur 2, satu pedes satu nggak"],
            "1 Bubur Ayam regular:Pedas; 1 Bubur Ayam regular:Tidak Pedas",
        ),
        (["bubur 1 kopi 2", "ga jadi kopi, jus melon aja"], "1 Bubur Ayam; 1 Jus Melon"),
        (["bubur 1 kopi 2", "buburnya bukan 1 tapi 4"], "2 Kopi; 4 Bubur Ayam"),
        (["bubur 1 kopi 2", "hapus semua kopi"], "1 Bubur Ayam"),
        (["kopi 3", "yang satu diganti jus"], "1 Jus Melon; 2 Kopi"),
    ],
)
def test_indonesian_order(messages, expected):
    assert describe_cart("id", *messages) == expected
