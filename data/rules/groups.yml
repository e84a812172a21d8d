version: "3.1"

rules:
  - rule: Record who is eating
    steps:
      - intent: set_diners
      - action: action_set_diners

  - rule: Plan a group's order
    steps:
      - intent: plan_group_order
      - action: action_plan_group_order

  - rule: Swap a dish of the plan
    steps:
      - intent: swap_planned_dish
      - action: action_swap_planned_dish

  - rule: Add the plan to the cart
    steps:
      - intent: add_group_plan
      - action: action_add_group_plan

  - rule: Take a yes or a no to the plan
    condition:
      - slot_was_set:
          - awaiting: group_plan
    steps:
      - intent: answer
      - action: action_answer_yes_no
