version: "3.1"

rules:
  - rule: Find places nearby
    steps:
      - intent: find_places
      - action: action_find_places

  - rule: Search from where the customer says they are
    condition:
      - slot_was_set:
          - awaiting: whereabouts
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Narrow the last search
    condition:
      - slot_was_set:
          - awaiting: narrower_search
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Rate a place
    steps:
      - intent: rate_place
      - action: action_rate_place

  - rule: Take the rating that was asked for
    condition:
      - slot_was_set:
          - awaiting: rating
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Put the Halal levels in order
    steps:
      - intent: order_levels
      - action: action_order_levels
