import base64
from datetime import date
from decimal import Decimal
from io import BytesIO

import segno
from PIL import Image

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.ordering.shop import DeliveryZone, Payment, Tax
from restaurant.service import telegram_links
from restaurant.service.staff import linked_chats


def save_form(client, page, **changes):
    return client.submit_form(client.open_page(f"/r/1/{page}").find_form(f"/{page}"), **changes)


def test_hours_delivery_and_tax_are_saved_and_survive_being_saved_again(
    staff_client, reload_restaurant
):
    response = save_form(
        staff_client,
        "settings",
        hours="Mon-Fri 12:00-15:00, 17:00-23:00; Sat 17:00-02:00",
        delivery="yes",
        tax_percent="8.875",
        tax_included="no",
        payments="cash",
    )
    assert response.is_success, response.text
    assert save_form(staff_client, "zones", fee="2.50", postcodes="e1, E2").is_success
    shop = reload_restaurant().shop
    assert shop.delivery == (DeliveryZone(fee=250, postcodes=("E1", "E2")),)
    assert (shop.tax, shop.payments) == (Tax(Decimal("8.875"), False), (Payment.CASH,))
    week = "Fri 5 12:00–15:00 17:00–23:00 Sat 6 17:00–02:00 Sun 7 Closed"
    assert week in staff_client.open_page("/r/1/settings").text
    assert save_form(staff_client, "settings").is_success
    assert reload_restaurant().shop == shop


def test_a_shop_that_never_closes_is_open_all_day(staff_client):
    assert staff_client.open_page("/r/1/settings").text.count("All day") == 7


def test_the_restaurant_can_be_renamed(staff_client, reload_restaurant):
    assert save_form(staff_client, "settings", name="Bayt Zaytoun").is_success
    assert reload_restaurant().name == "Bayt Zaytoun"


def test_one_invalid_setting_rolls_back_the_whole_form(staff_client, reload_restaurant):
    before = reload_restaurant().shop
    assert (
        "Tax percent"
        in save_form(staff_client, "settings", cuisine="Levantine", tax_percent="120").text
    )
    assert reload_restaurant().shop == before


def test_an_open_settings_form_does_not_undo_a_pause(staff_client, reload_restaurant):
    form = staff_client.open_page("/r/1/settings").find_form("/settings")
    staff_client.post("/r/1/pause", paused="yes")
    assert staff_client.submit_form(form).is_success
    assert reload_restaurant().shop.paused


def test_halal_evidence_distinguishes_no_from_unknown_and_warns_of_expiry(
    staff_client, reload_restaurant
):
    assert "certifier" in save_form(staff_client, "halal", standing="certified").text
    save_form(
        staff_client,
        "halal",
        standing="certified",
        certifier="A board",
        expires="2027-04-01",
        stunned="no",
    )
    assert save_form(staff_client, "halal").is_success
    halal = reload_restaurant().menu.halal
    assert (halal.standing, halal.expires) == (HalalStatus.CERTIFIED, date(2027, 4, 1))
    assert (halal.stunned, halal.shared_fryers) == (False, None)
    assert "expires on 1 Apr 2027" in staff_client.open_page("/r/1/halal").text


def test_the_qr_codes_are_of_this_restaurants_links(application, staff_client):
    with application.begin_transaction() as unit:
        telegram_links.save_username(unit, "zaytoun_bot")
    page = staff_client.open_page("/r/1/share")
    shown = [
        attributes["src"]
        for tag, attributes in page.tags
        if tag == "img" and attributes.get("class") == "qr"
    ]
    links = ("http://testserver/?restaurant=1", "https://t.me/zaytoun_bot?start=1")
    for source, link in zip(shown, links, strict=True):
        image = Image.open(BytesIO(base64.b64decode(source.partition(",")[2]))).convert("L")
        modules = list(segno.make_qr(link, error="m").matrix_iter())
        small = image.resize((len(modules), len(modules)), Image.Resampling.NEAREST)
        assert [not light for light in small.tobytes()] == [bool(m) for row in modules for m in row]
    assert 'socketUrl: "http://testserver"' in page.text


def test_a_staff_chat_is_linked_by_code_and_unlinked_only_by_its_restaurant(
    application, staff_client, log_in, other_restaurant
):
    code = save_form(staff_client, "staff").text.partition("/link ")[2][:11]
    with application.begin_transaction() as unit:
        chat = linked_chats.link_chat(unit, "telegram:-100", "Night shift", code)
    assert (
        log_in("rival cook", other_restaurant).post("/r/2/staff/unlink", chat=chat.id).status_code
        == 404
    )
    assert staff_client.submit_form(
        staff_client.open_page("/r/1/staff").find_form("/unlink")
    ).is_success
    assert "Night shift linked" not in staff_client.open_page("/r/1/staff").text


def test_a_stale_settings_form_saves_only_the_fields_edited_in_it(staff_client, reload_restaurant):
    stale_form = staff_client.open_page("/r/1/settings").find_form("/settings")
    save_form(staff_client, "settings", name="Bayt Zaytoun", delivery="yes")
    save_form(staff_client, "zones", fee="3")
    assert staff_client.submit_form(stale_form, cuisine="Levantine").is_success
    shop = reload_restaurant().shop
    assert (reload_restaurant().name, shop.delivery, shop.cuisine) == (
        "Bayt Zaytoun",
        (DeliveryZone(fee=300),),
        "Levantine",
    )


def test_a_stale_evidence_form_does_not_restore_a_withdrawn_certificate(
    staff_client, reload_restaurant
):
    save_form(staff_client, "halal", standing="certified", certifier="A board")
    stale_form = staff_client.open_page("/r/1/halal").find_form("/halal")
    save_form(staff_client, "halal", standing="not-halal")
    assert staff_client.submit_form(stale_form, source="wall").is_success
    halal = reload_restaurant().menu.halal
    assert (halal.standing, halal.source) == (HalalStatus.NOT_HALAL, "wall")


def test_two_edits_of_one_field_conflict_and_the_second_saves_nothing(
    staff_client, reload_restaurant
):
    stale_form = staff_client.open_page("/r/1/settings").find_form("/settings")
    save_form(staff_client, "settings", tax_percent="20")
    expected = reload_restaurant().shop
    assert (
        "tax percent"
        in staff_client.submit_form(stale_form, tax_percent="5", cuisine="Levantine").text
    )
    assert reload_restaurant().shop == expected


def test_turning_delivery_off_keeps_its_fee_and_area(staff_client, reload_restaurant):
    save_form(staff_client, "zones", zone="Main", fee="2.50", postcodes="E1")
    assert save_form(staff_client, "settings", delivery=[]).is_success
    assert reload_restaurant().shop.delivery == ()
    save_form(staff_client, "settings", delivery="yes")
    assert reload_restaurant().shop.delivery == (DeliveryZone(fee=250, postcodes=("E1",)),)


def test_no_account_can_set_the_printer_or_the_webhook(
    owner_client, reload_restaurant, offline_printer, webhook
):
    form = owner_client.open_page("/r/1/settings").find_form("/settings")
    response = owner_client.submit_form(
        form, printer=offline_printer.address, webhook=webhook.url, cuisine="Levantine"
    )
    assert response.is_success
    shop = reload_restaurant().shop
    assert (shop.cuisine, shop.printer, shop.webhook) == ("Levantine", "", "")
