def test_a_declined_dish_is_not_added_with_the_next(client):
    client.send_message("what's in the kunafa?")
    client.send_message("ok leave it. a lentil soup")
    assert client.cart == ["1 × Lentil Soup"]


def test_a_forgotten_dish_is_added_once(client):
    client.send_message("a lentil soup")
    client.send_message("you forgot the kunafa")
    client.send_message("you forgot the kunafa")
    assert client.cart == ["1 × Lentil Soup", "1 × Kunafa"]
    assert "already" in client.reply_text


def test_a_possible_replacement_offers_to_remove_the_first_dish(client):
    client.send_message("a kunafa")
    client.send_message("ok just a rice pudding then")
    assert len(client.cart) == 2
    client.send_message("yes")
    assert client.cart == ["1 × Rice Pudding"]


def test_a_yes_adds_the_only_alternative(client):
    client.send_message("2 sprites")
    assert client.cart == []
    client.send_message("yes")
    assert client.cart == ["2 × Lemonade"]


def test_a_standalone_preparation_request_becomes_a_note(client):
    client.send_message("a kofta wrap")
    client.send_message("can you cut it into thirds?")
    assert client.cart == ["1 × Kofta Wrap (“cut it into thirds”)"]


def test_dishes_that_the_menu_lacks_are_each_named(client):
    client.send_message("sweet and sour chicken and chow mein")
    assert "“sweet and sour chicken”" in client.reply_text
    assert "“chow mein”" in client.reply_text


def test_a_swap_that_needs_a_question_does_not_announce_an_empty_cart(client):
    client.send_message("a kofta wrap")
    client.send_message("swap it for the sea bass")
    assert "swapping" in client.reply_text
    assert "empty" not in client.reply_text


def test_each_changed_line_is_reported(client):
    client.send_message("a kofta wrap and a lamb tagine")
    client.send_message("no coriander on both")
    assert client.reply_text.count("Changed") == 2


def test_done_is_not_a_preparation_request(client):
    client.send_message("a kofta wrap")
    client.send_message("done")
    assert client.cart == ["1 × Kofta Wrap"]
