version: "3.1"

rules:
  - rule: Start changing a placed order
    steps:
      - intent: start_amendment
      - action: action_start_amendment

  - rule: Show the change to a placed order
    steps:
      - intent: review_amendment
      - action: action_review_amendment

  - rule: Submit the change to a placed order
    steps:
      - intent: confirm_amendment
      - action: action_confirm_amendment

  - rule: Leave a placed order unchanged
    steps:
      - intent: discard_amendment
      - action: action_discard_amendment

  - rule: Answer a change that staff proposed
    steps:
      - intent: answer_proposal
      - action: action_answer_proposal

  - rule: Take a yes or no to changing a placed order
    condition:
      - slot_was_set:
          - awaiting: placed_order
    steps:
      - intent: answer
      - action: action_answer_yes_no
