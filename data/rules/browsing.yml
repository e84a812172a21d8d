version: "3.1"

rules:
  - rule: List the restaurants
    steps:
      - intent: show_restaurants
      - action: action_show_restaurants

  - rule: Move to a restaurant
    steps:
      - intent: choose_restaurant
      - action: action_choose_restaurant

  - rule: Show the menu or a category
    steps:
      - intent: show_menu
      - action: action_show_menu

  - rule: Turn the page
    steps:
      - intent: show_more
      - action: action_show_more

  - rule: Answer about hours, delivery and payment
    steps:
      - intent: ask_shop
      - action: action_describe_shop

  - rule: Ask where to order
    steps:
      - intent: ask_restaurant
      - action: action_ask_restaurant

  - rule: List the current offers
    steps:
      - intent: show_offers
      - action: action_show_offers

  - rule: Apply promotion codes
    steps:
      - intent: apply_codes
      - action: action_apply_codes

  - rule: Report the effect of promotion codes
    steps:
      - intent: report_codes
      - action: action_report_codes

  - rule: Remove promotion codes
    steps:
      - intent: remove_codes
      - action: action_remove_codes
