version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: action_greet

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: action_say_goodbye

  - rule: Accept thanks
    steps:
      - intent: thanks
      - action: action_thank

  - rule: Explain what the bot can do
    steps:
      - intent: help
      - action: action_help

  - rule: Choose a language
    steps:
      - intent: choose_language
      - action: action_choose_language

  - rule: A yes to no question orders nothing
    steps:
      - intent: affirm
      - action: action_affirm

  - rule: A no stops the checkout
    steps:
      - intent: deny
      - action: action_deny

  - rule: Decline what is unrelated
    steps:
      - intent: out_of_scope
      - action: action_decline

  - rule: Admit to not understanding
    steps:
      - intent: nlu_fallback
      - action: action_decline

  - rule: Explain a button that has expired
    steps:
      - intent: stale_button
      - action: action_explain_stale_button

  - rule: Skip words that only lead up to another segment
    steps:
      - intent: ignore
      - action: action_ignore
