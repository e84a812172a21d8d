version: "3.1"

rules:
  - rule: Answer a Halal question
    steps:
      - intent: ask_halal
      - action: action_answer_diet_question

  - rule: Answer a question about allergens or a diet
    steps:
      - intent: ask_allergens
      - action: action_answer_diet_question

  - rule: Answer the same question again
    condition:
      - slot_was_set:
          - awaiting: diet_follow_up
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Note an allergy or a diet
    steps:
      - intent: state_needs
      - action: action_state_needs

  - rule: Take the name of an allergy
    condition:
      - slot_was_set:
          - awaiting: allergy_name
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Take more allergies
    condition:
      - slot_was_set:
          - awaiting: further_allergy
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Take a yes or no to removing an allergy
    condition:
      - slot_was_set:
          - awaiting: allergy_removal
    steps:
      - intent: answer
      - action: action_answer_yes_no

  - rule: Say back what is noted
    steps:
      - intent: ask_needs
      - action: action_ask_needs

  - rule: Send for help
    steps:
      - intent: emergency
      - action: action_emergency

  - rule: Give a line of caution where a reaction is conceivable
    steps:
      - intent: caution
      - action: action_caution

  - rule: Note an allergy that is told in the customer's own words
    steps:
      - intent: state_allergy
      - action: action_state_needs

  - rule: Offer buttons for a message in a language that the bot does not speak
    steps:
      - intent: unsupported_language
      - action: action_report_unsupported_language

  - rule: Ask for an allergy with buttons
    steps:
      - intent: ask_allergy
      - action: action_ask_allergy
