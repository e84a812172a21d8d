version: "3.1"

rules:
  - rule: Open the checkout
    steps:
      - intent: checkout
      - action: action_checkout

  - rule: Ask for the next detail, or show the summary
    steps:
      - intent: resume_checkout
      - action: action_resume_checkout

  - rule: Take details whenever they come
    steps:
      - intent: give_details
      - action: action_give_details

  - rule: Take the detail that was asked for
    condition:
      - slot_was_set:
          - awaiting: detail
    steps:
      - intent: answer
      - action: action_answer_detail

  - rule: Place the order on a yes to the summary
    condition:
      - slot_was_set:
          - awaiting: confirmation
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Place the order on its Confirm button
    steps:
      - intent: confirm_order
      - action: action_confirm_order

  - rule: Take a yes or no to the table that was scanned earlier
    condition:
      - slot_was_set:
          - awaiting: table
    steps:
      - intent: answer
      - action: action_answer_yes_no

  - rule: Take a yes or no to the next free time slot
    condition:
      - slot_was_set:
          - awaiting: time_slot
    steps:
      - intent: answer
      - action: action_answer_yes_no
