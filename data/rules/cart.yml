version: "3.1"

rules:
  - rule: Change the cart
    steps:
      - intent: edit_cart
      - action: action_edit_cart

  - rule: Explain why the cart is unchanged
    steps:
      - intent: skip_edit
      - action: action_skip_edit

  - rule: Offer an order that was conditional or only asked about
    steps:
      - intent: offer_order
      - action: action_offer_order

  - rule: Remove a dish by its button
    steps:
      - intent: remove_dish
      - action: action_remove_dish

  - rule: Order the same again
    steps:
      - intent: reorder
      - action: action_reorder

  - rule: Show the cart
    steps:
      - intent: show_cart
      - action: action_show_cart

  - rule: Empty the cart
    steps:
      - intent: empty_cart
      - action: action_empty_cart

  - rule: Answer a question about a dish
    steps:
      - intent: ask_dish
      - action: action_describe_dish

  - rule: Show a dish's card
    steps:
      - intent: show_dish
      - action: action_show_dish

  - rule: Take a tapped option
    steps:
      - intent: set_option
      - action: action_set_option

  - rule: Offer a dish's optional extras
    steps:
      - intent: show_extras
      - action: action_show_extras

  - rule: Change a quantity in the running cart
    steps:
      - intent: set_quantity
      - action: action_set_quantity

  - rule: Convert the cart to a deal
    steps:
      - intent: convert_to_deal
      - action: action_convert_to_deal

  - rule: Undo by its button
    steps:
      - intent: undo_change
      - action: action_undo_change

  - rule: Ask about a dish that is held back
    steps:
      - intent: ask_about_held
      - action: action_ask_about_held

  - rule: Give up a held dish by its button
    steps:
      - intent: leave_out
      - action: action_leave_out

  - rule: Take a typed answer about a dish or an option
    condition:
      - slot_was_set:
          - awaiting: cart
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Take a typed answer about an ambiguous option
    condition:
      - slot_was_set:
          - awaiting: cart_option
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Hear which line of the cart was meant
    condition:
      - slot_was_set:
          - awaiting: cart_line
    steps:
      - intent: answer
      - action: action_run_answer

  - rule: Take a yes or no to emptying the cart for another restaurant
    condition:
      - slot_was_set:
          - awaiting: restaurant_switch
    steps:
      - intent: answer
      - action: action_answer_yes_no

  - rule: Add the dish that was just described
    condition:
      - slot_was_set:
          - awaiting: dish_offer
    steps:
      - intent: answer
      - action: action_take_offer
