version: "3.1"

rules:
  - rule: Suggest dishes
    steps:
      - intent: recommend
      - action: action_recommend

  - rule: Show the customer's taste
    steps:
      - intent: ask_taste
      - action: action_describe_taste

  - rule: Count a thumb button
    steps:
      - intent: vote
      - action: action_vote

  - rule: Count a typed thumb
    steps:
      - intent: feedback
      - action: action_take_feedback

  - rule: Take a short reply as being about the suggestions
    condition:
      - slot_was_set:
          - awaiting: thumb
    steps:
      - intent: answer
      - action: action_run_answer
