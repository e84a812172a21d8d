version: "3.1"

rules:
  - rule: Say how an order stands
    steps:
      - intent: order_status
      - action: action_order_status

  - rule: Offer to cancel
    steps:
      - intent: cancel_order
      - action: action_cancel_order

  - rule: Take a yes or no to cancelling
    condition:
      - slot_was_set:
          - awaiting: cancellation
    steps:
      - intent: answer
      - action: action_answer_yes_no

  - rule: Call the staff
    steps:
      - intent: talk_to_person
      - action: action_talk_to_person

  - rule: Take a yes or no to asking the staff
    condition:
      - slot_was_set:
          - awaiting: staff_offer
    steps:
      - intent: answer
      - action: action_answer_yes_no

  - rule: Pass a complaint on
    steps:
      - intent: complain
      - action: action_complain

  - rule: Pass on a message that staff are waiting for
    condition:
      - slot_was_set:
          - awaiting: message_for_staff
    steps:
      - intent: answer
      - action: action_write_to_staff

  - rule: Pass on a further remark for staff
    condition:
      - slot_was_set:
          - awaiting: remark_for_staff
    steps:
      - intent: answer
      - action: action_write_to_staff

  - rule: Offer to erase a customer's data
    steps:
      - intent: forget_me
      - action: action_forget_me

  - rule: Take a yes or no to erasing
    condition:
      - slot_was_set:
          - awaiting: erasure
    steps:
      - intent: answer
      - action: action_answer_yes_no
