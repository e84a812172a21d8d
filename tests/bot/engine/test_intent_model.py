from bot.engine import intent_model


def test_without_the_encoder_words_alone_decide(tmp_path):
    sentences = [("show", "menu"), ("the", "menu"), ("hello",), ("hi",), ("rain", "today")]
    labels = ["show_menu", "show_menu", "greet", "greet", "out_of_scope"]
    answers = ["neither", "neither", "yes", "yes", "no"]
    rows = zip(sentences, labels, ["harmless"] * 5, answers, strict=True)
    examples = [intent_model.Example(*row) for row in rows] + [
        intent_model.Example(words, safety_label=concern)
        for words, concern in [(("choking",), "emergency"), (("coeliac",), "state_allergy")]
    ]
    intent_model.fit_weights(examples, set(), encoder=None).save(tmp_path / "weights.npz")
    model = intent_model.IntentModel(
        intent_model.Weights.load(tmp_path / "weights.npz"), encoder=None
    )
    assert model.rank_intents(("menu", "please"))[0][0] == "show_menu"
    concerns = model.score_safety(("choking",))
    assert max(concerns, key=concerns.get) == "emergency"
