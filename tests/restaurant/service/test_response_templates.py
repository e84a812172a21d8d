def test_replies_select_a_plural_form_or_fall_back_to_english(use_locale, application):
    forms = {"one": "un invité", "other": "{count} invités"}
    with use_locale({"responses": {"utter_diner_guests": {"count": forms}}}):
        replies = [application.responses("utter_diner_guests", count=n) for n in (1, 2)]
        assert replies == ["un invité", "2 invités"]
        assert application.responses("utter_hello") == "Hello!"
