version: "3.1"

intents:
  - greet
  - goodbye
  - thanks
  - help
  - affirm
  - deny
  - answer
  - out_of_scope
  - nlu_fallback
  - choose_language
  - stale_button
  - ignore
  - show_restaurants
  - ask_restaurant
  - choose_restaurant
  - show_menu
  - show_more
  - ask_shop
  - show_offers
  - apply_codes
  - report_codes
  - remove_codes
  - checkout
  - resume_checkout
  - give_details
  - confirm_order
  - order
  - reorder
  - show_cart
  - empty_cart
  - ask_dish
  - edit_cart
  - skip_edit
  - offer_order
  - start_amendment
  - review_amendment
  - confirm_amendment
  - discard_amendment
  - answer_proposal
  - add_dish
  - remove_dish
  - show_dish
  - pick_dish
  - set_option
  - show_extras
  - set_quantity
  - undo_change
  - convert_to_deal
  - ask_about_held
  - leave_out
  - ask_halal
  - ask_allergens
  - state_needs
  - ask_needs
  - state_allergy
  - emergency
  - caution
  - unsupported_language
  - ask_allergy
  - recommend
  - feedback
  - ask_taste
  - vote
  - set_diners
  - plan_group_order
  - swap_planned_dish
  - add_group_plan
  - find_places
  - rate_place
  - order_levels
  - order_status
  - cancel_order
  - talk_to_person
  - complain
  - forget_me

slots:
  # The question that the last reply asked. The cart is never in a slot: it lives in SQL.
  awaiting:
    type: categorical
    values:
      - detail
      - confirmation
      - time_slot
      - table
      - cart
      - cart_option
      - cart_line
      - dish_offer
      - placed_order
      - restaurant_switch
      - allergy_name
      - further_allergy
      - allergy_removal
      - diet_follow_up
      - thumb
      - group_plan
      - whereabouts
      - narrower_search
      - rating
      - cancellation
      - erasure
      - staff_offer
      - message_for_staff
      - remark_for_staff
    mappings:
      - type: custom

actions:
  - action_greet
  - action_say_goodbye
  - action_thank
  - action_help
  - action_choose_language
  - action_affirm
  - action_deny
  - action_decline
  - action_explain_stale_button
  - action_ignore
  - action_answer_yes_no
  - action_run_answer
  - action_show_restaurants
  - action_ask_restaurant
  - action_choose_restaurant
  - action_show_menu
  - action_show_more
  - action_describe_shop
  - action_show_offers
  - action_apply_codes
  - action_report_codes
  - action_remove_codes
  - action_checkout
  - action_resume_checkout
  - action_give_details
  - action_answer_detail
  - action_confirm_order
  - action_edit_cart
  - action_skip_edit
  - action_offer_order
  - action_start_amendment
  - action_review_amendment
  - action_confirm_amendment
  - action_discard_amendment
  - action_answer_proposal
  - action_remove_dish
  - action_show_cart
  - action_empty_cart
  - action_set_option
  - action_show_extras
  - action_set_quantity
  - action_undo_change
  - action_convert_to_deal
  - action_reorder
  - action_describe_dish
  - action_show_dish
  - action_take_offer
  - action_ask_about_held
  - action_leave_out
  - action_answer_diet_question
  - action_set_diners
  - action_plan_group_order
  - action_swap_planned_dish
  - action_add_group_plan
  - action_state_needs
  - action_ask_needs
  - action_emergency
  - action_caution
  - action_report_unsupported_language
  - action_ask_allergy
  - action_recommend
  - action_describe_taste
  - action_vote
  - action_take_feedback
  - action_find_places
  - action_rate_place
  - action_order_levels
  - action_order_status
  - action_cancel_order
  - action_talk_to_person
  - action_complain
  - action_write_to_staff
  - action_forget_me

# Every sentence that a customer or a kitchen reads, as plain text.
responses:
  # Courtesies
  utter_hello:
    - text: "Hello!"
  utter_salam:
    - text: "Wa alaikum assalam!"
  utter_welcome:
    - text: "{hello} Welcome to {restaurant}. Tell me what you'd like, or ask me about Halal, allergens or what's good."
  utter_welcome_to_all:
    - text: "{hello} I can take your order, answer Halal and allergy questions, and suggest something good."
  utter_you_are_welcome:
    - text: "You're welcome!"
  utter_goodbye:
    - text: "Goodbye, and come back hungry!"
  utter_goodbye_with_cart:
    - text: "Goodbye! What's in your cart hasn't been ordered. I'll keep it for you."
  utter_all_right:
    - text: "All right. Just say if there's anything I can get you."
  utter_no_problem:
    - text: "No problem. I'm here when you need me."
  utter_change_or_check_out:
    - text: "All right. Tell me if anything should change, or check out when you're ready."
  utter_help:
    - text: |-
        Here's what I can do:
        • Take your order: name the dishes, how many, and how you like them
        • Show the menu, a price or your cart, and change anything in it
        • Say whether a dish is Halal, and remember your allergies
        • Suggest dishes, and find Halal places near you
        • Track, cancel or repeat an order
        Say “talk to a person” for the staff, or “forget me” to erase your details.
  utter_out_of_scope:
    - text: "Sorry, that's beyond me: I'm a bot. I can take a food order, answer Halal and allergy questions, suggest dishes and find Halal places nearby."
  utter_not_understood:
    - text: "Sorry, I didn't catch that. Could you put it another way? I can take your order, answer Halal and allergy questions, or suggest a dish."
  utter_part_not_understood:
    - text: "I didn't catch this part: “{text}”."
  utter_which_language:
    - text: "Which language would you like?"
  utter_language_chosen:
    - text: "Of course, let's continue in English."
  utter_stale_button:
    - text: "That button no longer works. Tell me what you'd like instead."
  utter_too_long:
    - text: "That message is too long for me. Please keep it under {limit} characters."
  utter_too_fast:
    - text: "That's a lot of messages at once. Please wait a moment, then send that again."
  utter_apology:
    - text: "Sorry, something went wrong on our side and that didn't go through. Your cart is as it was. Please try again."

  # Restaurants and menus
  utter_no_restaurants:
    - text: "There's no menu here yet. Please come back soon."
  utter_restaurants:
    - text: "You can order from:"
  utter_which_restaurant:
    - text: "Where would you like to order from?"
  utter_restaurant_chosen:
    - text: "You're ordering from {restaurant}."
  utter_cart_is_elsewhere:
    - text: "Your cart is from {here}, and an order comes from one kitchen. Shall I empty it and move to {there}?"
  utter_categories:
    - text: "{restaurant} has: {categories}. What would you like to see?"
  utter_other_category:
    - text: "Other dishes"
  utter_dishes:
    - text: "{heading}{aside}:"
  utter_no_dishes:
    - text: "{heading} has nothing to offer just now{aside}."
  utter_dishes_hidden:
    - text: " (leaving out {count} that I can't confirm for your diet)"
  utter_end_of_list:
    - text: "That's all of them."
  utter_tag_sold_out:
    - text: "Sold out"
  utter_tag_outside_hours:
    - text: "Not served now"
  utter_tag_closed:
    - text: "Closed now"
  utter_button_menu:
    - text: "Menu"
  utter_button_all_categories:
    - text: "All categories"
  utter_button_more:
    - text: "More"
  utter_button_add:
    - text: "Add"
  utter_button_add_named:
    - text: "Add {dish}"
  utter_button_cart:
    - text: "My cart"
  utter_button_recommend:
    - text: "Suggest something"
  utter_button_restaurants:
    - text: "Restaurants"
  utter_button_order_here:
    - text: "See the menu"
  utter_button_switch:
    - text: "Move to {there}"
  utter_button_keep_cart:
    - text: "Keep my cart"

  # The shop
  utter_open_all_day:
    - text: "{restaurant} is open now, and around the clock."
  utter_open_until:
    - text: "{restaurant} is open now, until {time}. Hours: {hours}."
  utter_closed_until:
    - text: "{restaurant} is closed now, and opens {time}. Hours: {hours}."
  utter_paused:
    - text: "Sorry, {restaurant} has paused orders for the moment. Your cart will keep."
  utter_pickup_only:
    - text: "{restaurant} doesn't deliver: orders are for pickup."
  utter_delivery_only:
    - text: "{restaurant} has no pickup: orders are delivered."
  utter_delivery_fee:
    - text: "We deliver {area} for {fee}."
  utter_delivery_terms:
    - text: "We deliver {area} for {fee}, on orders of {minimum} or more."
  utter_delivers_there:
    - text: "Yes, that's in our area. {terms}"
  utter_delivery_time:
    - text: "Delivery takes about {minutes} minutes."
  utter_area_radius:
    - text: "within {km} km"
  utter_area_postcodes:
    - text: "to {postcodes}"
  utter_area_anywhere:
    - text: "locally"
  utter_payments:
    - text: "You pay by {payments} when you get your food."
  utter_preparation_time:
    - text: "Food usually takes about {minutes} minutes to prepare."
  utter_whereabouts:
    - text: "{restaurant}: {whereabouts}."
  utter_no_whereabouts:
    - text: "I have no address or phone number on file for {restaurant}. Say “talk to a person” to reach the staff."
  utter_total_with_delivery:
    - text: "With delivery, your cart comes to {total}. {terms}"
  utter_ordering_ahead:
    - text: "{terms} Tell me when you'd like it, such as “at 19:30”."
  utter_ahead_today:
    - text: "You can order for later today, but not for another day."
  utter_ahead_tomorrow:
    - text: "You can order for later today, or for tomorrow."
  utter_ahead_days:
    - text: "You can order for later today, or up to {days} days ahead."
  utter_do_not_know:
    - text: "Sorry, I don't know that."
  utter_do_not_know_about:
    - text: "Sorry, I have no information about {matters}."
  utter_topic_deals:
    - text: "deals or discounts"
  utter_topic_tables:
    - text: "tables or bookings"
  utter_topic_catering:
    - text: "catering"
  utter_topic_wifi:
    - text: "wifi"
  utter_topic_parking:
    - text: "parking"
  utter_topic_access:
    - text: "access"
  utter_why_details:
    - text: "The staff need a name to hand the food to, a phone number in case there's a problem with it, and an address if it's delivered. Say “forget me” afterwards, and I'll erase them."
  utter_button_ask_staff:
    - text: "Ask the staff"

  # Checkout
  utter_nothing_to_check_out:
    - text: "Your cart is empty. What would you like?"
  utter_ask_method:
    - text: "Pickup or delivery?"
  utter_ask_name_and_phone:
    - text: "What name and phone number shall I put on the order?"
  utter_ask_name:
    - text: "What name shall I put on the order?"
  utter_ask_phone:
    - text: "What phone number can the restaurant reach you on?"
  utter_ask_address:
    - text: "What's the delivery address, with its postcode?"
  utter_ask_delivery_location:
    - text: "Please share the location of that address, so that I can check that we deliver there."
  utter_ask_time:
    - text: "What time would you like it {day}?"
  utter_ask_new_time:
    - text: "What time would you like it?"
  utter_day_too_far:
    - text: "Sorry, I can't take an order for {day}. {terms}"
  utter_check_name:
    - text: "Shall I put the order under the name “{value}”?"
  utter_check_address:
    - text: "Is “{value}” the address to deliver to?"
  utter_no_name_in_that:
    - text: "Sorry, I didn't find a name in that."
  utter_no_address_in_that:
    - text: "Sorry, I didn't find an address in that."
  utter_not_noted:
    - text: "All right, I haven't noted it."
  utter_take_your_time:
    - text: "Take your time."
  utter_later_today:
    - text: "later today"
  utter_method_pickup:
    - text: "pickup"
  utter_method_delivery:
    - text: "delivery"
  utter_payment_cash:
    - text: "cash"
  utter_payment_card:
    - text: "card"
  utter_day_morning:
    - text: "{day} morning"
  utter_day_afternoon:
    - text: "{day} afternoon"
  utter_day_evening:
    - text: "{day} evening"
  utter_day_night:
    - text: "{day} night"
  utter_the_name:
    - text: "the name {name}"
  utter_what_to_add:
    - text: "What would you like to add?"
  utter_collect_instead:
    - text: "All right, I haven't ordered it. It's too little to deliver, but you could pick it up."
  utter_button_that_is_right:
    - text: "Yes, that's right"
  utter_how_to_give_details:
    - text: "You can give me details like this: “pickup at 19:30, name Sam, phone 020 7946 0123”, or “deliver to 4 Elm Avenue”."
  utter_details_noted:
    - text: "Noted for your order: {details}."
  utter_details_for_next_order:
    - text: "Noted for your next order: {details}. Order #{number} is already with the kitchen, and only the staff can change it."
  utter_note_too_long:
    - text: "An order's note holds {limit} characters, so I haven't added that. Could you shorten it?"
  utter_note_removed:
    - text: "I've taken the note off."
  utter_ask_street:
    - text: "Which house and street in {postcode}?"
  utter_not_a_phone:
    - text: "“{phone}” doesn't look like a valid phone number."
  utter_not_a_time:
    - text: "I couldn't read “{time}” as a time."
  utter_table:
    - text: "Table {table}"
  utter_table_noted:
    - text: "Your order will be brought to table {table}."
  utter_table_unknown:
    - text: "I can't tell which table you're at. Scan its code again, or ask the staff."
  utter_ask_table:
    - text: "Is this order for table {table}?"
  utter_button_not_at_table:
    - text: "I'm not at the table"
  utter_below_minimum:
    - text: "Delivery starts at {minimum}, so you're {missing} short. Would you like to add something?"
  utter_out_of_area:
    - text: "Sorry, I can't place {address} in our area: we deliver {area}. Is there a fuller address, or another one?"
  utter_closed:
    - text: "{restaurant} is closed now."
  utter_closed_then:
    - text: "{restaurant} is closed {time}."
  utter_closing:
    - text: "{restaurant} closes before this could be ready."
  utter_too_soon:
    - text: "The kitchen can't have it ready {time}. The earliest is {earliest}."
  utter_slot_full:
    - text: "The kitchen is fully booked for that time. The next free slot is {time}. Shall I take that?"
  utter_no_free_slot:
    - text: "Sorry, the kitchen is fully booked from that time on. You could ask for an earlier time, or try again later."
  utter_button_take_slot:
    - text: "Yes, {time}"
  utter_too_far:
    - text: "{restaurant} isn't taking orders for {time} yet."
  utter_ask_other_time:
    - text: "{reason} What other time would suit you?"
  utter_opens_next:
    - text: "{reason} It opens again {time}. Give me a later time, or come back then: your cart will keep."
  utter_no_opening:
    - text: "{reason} Your cart will keep."
  utter_held_dish_deleted:
    - text: "The menu has changed, so I've left out {dishes}."
  utter_time_expired:
    - text: "The time that you gave for your order has passed, so I've removed it. Tell me another, or it will be as soon as possible."
  utter_menu_changed:
    - text: "The menu has changed, so I took out what can no longer be made as you chose it."
  utter_sold_out_since:
    - text: "Sorry, {dish} has just sold out, so I took it out of your cart."
  utter_cut_to_stock:
    - text: "Sorry, {dish} is down to {left}, so that's how many your cart now holds."
  utter_summary:
    - text: "Your order from {restaurant}:"
  utter_offer:
    - text: "{name}: {terms}."
  utter_offer_value:
    - text: "{value} off {dishes}"
  utter_offer_percent:
    - text: "{percent}%"
  utter_offer_whole_order:
    - text: "your order"
  utter_offer_minimum:
    - text: "when you spend {minimum} or more"
  utter_offer_expires:
    - text: "until {day}"
  utter_offer_once:
    - text: "once per customer"
  utter_offers_deals:
    - text: "Deals on the menu: {deals}."
  utter_offers_none:
    - text: "There are no offers on at the moment."
  utter_offers_code_hint:
    - text: "If you have a code, just type it."
  utter_code_applied:
    - text: "{code} is applied. Your cart comes to {total}."
  utter_code_unknown:
    - text: "Sorry, I don't recognise the code “{code}”."
  utter_code_expired:
    - text: "Sorry, {code} has expired."
  utter_code_outside_hours:
    - text: "Sorry, {code} is only valid {hours}."
  utter_code_redeemed:
    - text: "Sorry, {code} can be used once per customer, and it has been used already."
  utter_code_empty_cart:
    - text: "I've saved {code} for this order. {offer}"
  utter_code_below_minimum:
    - text: "{code} needs an order of {minimum}. Add {missing} more and it will apply."
  utter_code_no_items:
    - text: "{code} covers nothing in your cart at the moment. {offer}"
  utter_code_superseded:
    - text: "Only the largest discount applies, so {code} isn't used. Your cart comes to {total}."
  utter_code_removed:
    - text: "I won't use that code. Your cart comes to {total}."
  utter_total_after_discount:
    - text: "{total}, after {amount} off with {name}"
  utter_discount_row:
    - text: "{name} — −{amount}"
  utter_summary_fee:
    - text: "Delivery — {fee}"
  utter_summary_tax:
    - text: "Tax — {tax}"
  utter_summary_total:
    - text: "Total: {total}"
  utter_summary_total_with_tax:
    - text: "Total: {total}, including {tax} tax"
  utter_summary_pickup:
    - text: "Pickup {when}"
  utter_summary_delivery:
    - text: "Delivery to {address}, {when}"
  utter_at_once:
    - text: "as soon as it's ready"
  utter_summary_contact:
    - text: "For {name}, {phone}"
  utter_summary_payment:
    - text: "Pay by {payments} on handover"
  utter_summary_note:
    - text: "Note: {note}"
  utter_summary_allergies:
    - text: "⚠️ Allergies, for the kitchen's ticket: {allergies}"
  utter_ask_confirmation:
    - text: "Shall I place this order?"
  utter_summary_changed:
    - text: "Something has changed since that summary, so I haven't ordered yet. Please check this one."
  utter_summary_withdrawn:
    - text: "That checkout was stopped, so nothing has been ordered. Check out again when you're ready."
  utter_summary_is_old:
    - text: "That summary was a while ago, so please check it once more."
  utter_summary_again:
    - text: "I wasn't sure that you meant this order, so I haven't placed it yet."
  utter_not_placed_yet:
    - text: "Nothing is ordered yet."
  utter_nothing_to_confirm:
    - text: "There's nothing waiting for a yes. What can I get you?"
  utter_checkout_stopped:
    - text: "All right, I haven't ordered it. Tell me what to change: a dish, the time or your details."
  utter_order_placed:
    - text: "Thank you! Order #{number} is with {restaurant}, for {total}. I'll tell you when they accept it."
  utter_already_placed:
    - text: "That's already ordered, once, as order #{number}."
  utter_already_called_off:
    - text: "That was order #{number}, which has been called off. Say “reorder” to have it again."
  utter_too_many_open_orders:
    - text: "You already have {limit} open orders, so I can't place another until one is finished. Your cart will keep."
  utter_button_pickup:
    - text: "Pickup"
  utter_button_delivery:
    - text: "Delivery"
  utter_button_at_once:
    - text: "As soon as possible"
  utter_button_send_location:
    - text: "Share location"
  utter_button_send_phone:
    - text: "Share my number"
  utter_button_confirm:
    - text: "Confirm order"
  utter_button_remove_note:
    - text: "Remove the note"
  utter_button_change_order:
    - text: "Ask them to change #{number}"
  utter_button_not_yet:
    - text: "Not yet"
  utter_button_resume_checkout:
    - text: "Check out"
  utter_button_track:
    - text: "Where's my order?"

  # The cart
  utter_added:
    - text: "Added {lines}."
  utter_removed:
    - text: "Removed {lines}."
  utter_changed:
    - text: "Changed {old} to {new}."
  utter_now_holding:
    - text: "That makes {quantity}."
  utter_cart_total:
    - text: "Your cart comes to {total}."
  utter_anything_else:
    - text: "{total} Anything else?"
  utter_cart_now_empty:
    - text: "Your cart is now empty."
  utter_cart_is_empty:
    - text: "Your cart is empty. What would you like?"
  utter_cart:
    - text: "In your cart:\n{lines}\nSubtotal: {total}"
  utter_cart_unchanged:
    - text: "I haven't changed anything. In your cart:\n{lines}\nSubtotal: {total}"
  utter_cart_has_changed:
    - text: "Your cart has changed since then, so I've left it as it is:\n{lines}\nSubtotal: {total}"
  utter_sold_out:
    - text: "Sorry, {dish} is sold out."
  utter_outside_dish_hours:
    - text: "Sorry, {dish} is only served {hours}."
  utter_removed_off_hours:
    - text: "{reason} I took it out of your cart."
  utter_refused_sold_out:
    - text: "Sorry, {option} is sold out."
  utter_refused_above_max:
    - text: "Sorry, {dish} takes at most {limit} from {group}."
  utter_refused_no_halves:
    - text: "Sorry, {option} can't go on half of {dish}."
  utter_only_left:
    - text: "Sorry, {dish} is down to the last {left}."
  utter_nothing_removed:
    - text: "I've left your cart as it was."
  utter_too_many_of:
    - text: "I can take at most {limit} of {dishes}. For more, ask to talk to a person."
  utter_cart_full:
    - text: "A cart holds at most {limit} different things, so I couldn't add them all."
  utter_bad_quantity:
    - text: "I can't take “{text}”: a quantity is a whole number from 1 to {limit}."
  utter_not_on_menu:
    - text: "Sorry, I can't find “{text}” on the menu."
  utter_not_on_menu_but:
    - text: "Sorry, I can't find “{text}” on the menu. The nearest we have:"
  utter_not_in_cart:
    - text: "There's no “{text}” in your cart."
  utter_nothing_to_remove:
    - text: "There's nothing like that in your cart."
  utter_not_an_option:
    - text: "The menu doesn't offer “{text}” with {dish}, so it's only a note for the kitchen, who may not be able to."
  utter_one_size:
    - text: "{dish} doesn't come in “{text}”."
  utter_no_halves:
    - text: "The menu has no half-and-half, so I can only add whole ones."
  utter_maybe_instead:
    - text: "You still have the {dish} too. Shall I take that off?"
  utter_button_remove_named:
    - text: "Remove {dish}"
  utter_that_instead:
    - text: "Would you like that instead?"
  utter_replacing:
    - text: "I'm swapping {lines}."
  utter_already_in_cart:
    - text: "That's in your cart already:\n{lines}\nSubtotal: {total}"
  utter_which_of_them:
    - text: "Which would you like: {dishes}?"
  utter_unnamed_dish:
    - text: "the dish you were choosing"
  utter_long_note:
    - text: "That note is too long for a kitchen ticket, so I left out “{text}”."
  utter_would_you_like_it:
    - text: "Would you like one?"
  utter_nothing_to_undo:
    - text: "There's nothing to undo."
  utter_which_of_these:
    - text: "For “{text}”, which would you like: {dishes}?"
  utter_another_by_name:
    - text: "another, by its name"
  utter_did_you_mean:
    - text: "By “{text}”, do you mean {dishes}?"
  utter_confirm_quantity:
    - text: "Just to check: {quantity} × {dishes}? If not, tell me how many."
  utter_only_mentioned:
    - text: "I haven't added “{text}”. Just say if you'd like that."
  utter_button_extras:
    - text: "Extras"
  utter_extras:
    - text: "What would you like with the {dish}?"
  utter_which_edit:
    - text: "You have {line}. Would you like to change that?"
  utter_button_set_quantity:
    - text: "Make it {quantity}"
  utter_choose_option:
    - text: "Which {group} for the {dish}: {options}?"
  utter_choose_options:
    - text: "Choose {count} for the {dish} ({group}): {options}."
  utter_choose_more_options:
    - text: "The {dish} has {chosen} so far. Choose {count} more ({group}): {options}."
  utter_part_of_deal:
    - text: "{part} in the {dish}"
  utter_no_option_left:
    - text: "Sorry, every choice of {group} for the {dish} is sold out."
  utter_above_max:
    - text: "The {dish} takes up to {limit} ({group}), so I couldn't add {text} beyond that. You can swap one choice for another."
  utter_option_sold_out:
    - text: "Sorry, {text} is sold out."
  utter_not_a_choice:
    - text: "Sorry, “{text}” isn't a choice of {group} for the {dish}."
  utter_cheaper_as_deal:
    - text: "You'd save {saving} by having the {dishes} as the {dish} deal. Shall I switch?"
  utter_button_convert_to_deal:
    - text: "Switch to {dish}"
  utter_deal_includes:
    - text: "{dish} comes with:"
  utter_included_by_default:
    - text: "Yes, {dish} comes with {options}."
  utter_group_with_count:
    - text: "{group} (choose {count})"
  utter_group_with_limit:
    - text: "{group} (up to {count})"
  utter_group_with_free:
    - text: "{group}, {count} free"
  utter_default_option:
    - text: "{option} (standard)"
  utter_which_part:
    - text: "I haven't changed the {dish} for “{text}”, which could be {options}. Please name one."
  utter_which_option:
    - text: "For “{text}” with the {dish}, which would you like: {options}?"
  utter_which_line:
    - text: "You have {dishes}. Which do you mean?"
  utter_for_which_dish:
    - text: "Which dish is “{text}” for? Name the two together and I'll add it."
  utter_which_dish_wanted:
    - text: "Which dish would you like?"
  utter_left_out:
    - text: "I've left out {dishes}."
  utter_still_to_settle:
    - text: "One thing is still open. {question}"
  utter_held_back:
    - text: "Not in your cart until you've chosen: {dishes}."
  utter_how_many:
    - text: "How many people is that for?"
  utter_nothing_added:
    - text: "All right. I haven't added anything: just say when you'd like it."
  utter_add_after_all:
    - text: "I haven't added it yet, since that depends on the answer. Shall I?"
  utter_also_held:
    - text: "I have {dishes} down too, and will come to that next."
  utter_can_be_asked_for:
    - text: "I can ask the kitchen for {dish}. The allergens on record are those of the usual recipe, so leaving something out may not make it safe."
  utter_revision_heading:
    - text: "Change to order #{number}:"
  utter_revision_total:
    - text: "New total: {total} (was {previous})"
  utter_revision_ask:
    - text: "Shall I make this change?"
  utter_revision_what:
    - text: "What would you like to change in order #{number}?\n{contents}"
  utter_revision_kept:
    - text: "Order #{number} stays as it was."
  utter_revision_applied:
    - text: "✏️ Order #{number} has been changed:"
  utter_revision_requested:
    - text: "✏️ This change to order #{number} is waiting for the staff's answer:"
  utter_revision_proposed:
    - text: "✏️ {restaurant} proposes this change to order #{number}:"
  utter_revision_declined:
    - text: "The change was declined, so order #{number} stays as it was."
  utter_revision_stale:
    - text: "Order #{number} has changed in the meantime. Please check it again."
  utter_revision_closed:
    - text: "Order #{number} can no longer be changed."
  utter_revision_allergens:
    - text: "⚠️ {dish} contains or may contain {allergens}."
  utter_revision_unsuitable:
    - text: "⚠️ {dish} may not suit your allergies or diet. Ask me about it before you agree."
  utter_button_confirm_change:
    - text: "Confirm the change"
  utter_button_accept_change:
    - text: "Accept the change"
  utter_button_decline_change:
    - text: "Decline the change"
  utter_too_late_to_change:
    - text: "Order #{number} is already with the kitchen, so I can't change it myself, and it stays as it was. Shall I ask the staff?"
  utter_too_late_to_add:
    - text: "Order #{number} is already with the kitchen, so I can't add to it myself, and it stays as it was. Shall I ask the staff? Or I can start a second order."
  utter_separate_order:
    - text: "This is a new order: order #{number} stays as it was."
  utter_button_second_order:
    - text: "Start a second order"
  utter_button_leave_out:
    - text: "Leave it out"
  utter_nothing_to_reorder:
    - text: "I have no earlier order of yours. What would you like?"
  utter_reordering:
    - text: "Going by your order #{number}.{differences}"
  utter_no_longer_served:
    - text: "{dish} is no longer on the menu as you had it."
  utter_left_out_for_diet:
    - text: "I've left out {dish}, as I can't confirm it for your diet."
  utter_new_price:
    - text: "{dish} is now {now} (it was {then})."
  utter_button_checkout:
    - text: "Checkout"
  utter_button_empty_cart:
    - text: "Empty the cart"
  utter_button_undo:
    - text: "Undo"

  # Dishes
  utter_dish_price:
    - text: "{dish} is {price}."
  utter_dish_sold_out:
    - text: "{dish} is {price}, but it's sold out just now."
  utter_dish_ingredients:
    - text: "It's made with {ingredients}."
  utter_dish_no_ingredients:
    - text: "The restaurant hasn't listed its ingredients."
  utter_nutrition:
    - text: "On record for {dish}: {figures}."
  utter_no_nutrition:
    - text: "The restaurant hasn't given nutrition figures for {dish}."
  utter_no_other_nutrition:
    - text: "There are no figures for calories or anything else."
  utter_nutrient:
    - text: "{amount} {unit} of {nutrient}"
  utter_nutrient_protein_g:
    - text: "protein"
  utter_nutrient_fat_g:
    - text: "fat"
  utter_nutrient_saturated_fat_g:
    - text: "saturated fat"
  utter_nutrient_carbohydrate_g:
    - text: "carbohydrate"
  utter_nutrient_cholesterol_mg:
    - text: "cholesterol"
  utter_nutrient_sodium_mg:
    - text: "sodium"
  utter_nutrition_of_which:
    - text: "Name a dish, and I'll give you any nutrition figures on record for it."
  utter_these_dishes:
    - text: "Here's what we have:"
  utter_some_dishes:
    - text: "Here are some of them. Name one to hear more:"
  utter_price_from:
    - text: "from {price}"
  utter_price_with_option:
    - text: "{price} ({option})"
  utter_price_of_several:
    - text: "{count} × {dish} come to {price}."
  utter_would_you_like_them:
    - text: "Would you like them?"
  utter_dish_stocked:
    - text: "Yes, we have {dish}: {price}."
  utter_dish_only:
    - text: "The nearest on the menu is {dish}: {price}."
  utter_price_together:
    - text: "Together, these are {price}:"
  utter_menu_is_silent:
    - text: "The menu doesn't say. The staff will know."
  utter_same_for:
    - text: "The same goes for {dishes}."
  utter_made_with:
    - text: "{dish} is made with {ingredients}."
  utter_ingredients_unlisted:
    - text: "The restaurant hasn't listed the ingredients of {dish}."
  utter_dish_choices:
    - text: "For {dish}, you can choose {options}."
  utter_no_such_choice:
    - text: "{dish} has no choice of {group}."
  utter_only_as_option:
    - text: "{dish} isn't listed with that as standard, but you can choose {options}."
  utter_not_said_to_come_with:
    - text: "The menu doesn't say that {dish} comes with {food}."
  utter_sold_apart:
    - text: "You can order {dishes} separately."
  utter_menu_says:
    - text: "The menu says of {dish}: “{text}”."
  utter_untold:
    - text: "The menu doesn't tell me that about {dish}. The staff will know."
  utter_kind_untold:
    - text: "{dish} has {food}, but the menu doesn't say what kind."
  utter_portion_untold:
    - text: "The menu doesn't say how big a portion of {dish} is."
  utter_one_size_untold:
    - text: "{dish} comes in one size, and the menu doesn't say how big it is or how many pieces it has."
  utter_heat_hot:
    - text: "{dish} is probably spicy, going by its description. The menu gives no heat level."
  utter_heat_warm:
    - text: "{dish} is probably gently spiced, going by its description. The menu gives no heat level."
  utter_heat_mild:
    - text: "{dish} lists no chilli, though the menu gives no heat level."
  utter_heat_untold:
    - text: "The menu doesn't say how spicy {dish} is."
  utter_option_price:
    - text: "{option} costs {price}."
  utter_option_price_with:
    - text: "{option} costs {price} with {dishes}."
  utter_option_offered:
    - text: "Yes, you can have {option} with {dishes}, for {price}."
  utter_option_not_offered:
    - text: "The menu doesn't offer {options} for {dish}."
  utter_costs_more:
    - text: "{price} extra"
  utter_costs_less:
    - text: "{price} less"
  utter_costs_nothing:
    - text: "nothing extra"
  utter_choices_for:
    - text: "{choices}, for {dishes}"
  utter_other_dishes:
    - text: "{count} others"
  utter_option_group:
    - text: "{group}: {options}"
  utter_ask_about_which:
    - text: "I can't find that on the menu. Name a dish, and I'll tell you its price, ingredients and options."
  utter_button_options:
    - text: "Options"
  utter_button_options_of:
    - text: "Options for {dish}"

  # Halal verdicts
  utter_verdict_halal:
    - text: "{subject}: halal, going by what is on record."
  utter_verdict_doubtful:
    - text: "{subject}: doubtful. I can't confirm that it is halal."
  utter_verdict_haram:
    - text: "{subject}: haram."
  utter_more_reasons:
    - text: "…and {count} more."
  utter_more_names:
    - text: "{count} more"

  # Allergens, vegetarian and vegan
  utter_conflicts:
    - text: "⚠️ Please check this against what you've told me:\n{conflicts}"
  utter_caution_contains:
    - text: "⚠️ Contains {allergens}."
  utter_caution_may_contain:
    - text: "⚠️ May contain {allergens}."
  utter_caution_not_declared:
    - text: "⚠️ Allergens not declared."
  utter_caution_no:
    - text: "⚠️ Not {diet}."
  utter_caution_unsure:
    - text: "⚠️ Not confirmed as {diet}."
  utter_note_subject:
    - text: "Your request “{note}”"
  utter_finding_contains:
    - text: "{subject} contains {allergens}."
  utter_finding_may_contain:
    - text: "{subject} may contain {allergens}."
  utter_finding_not_declared:
    - text: "The restaurant has not declared the allergens in {parts}, so I can't rule out {allergens}. Please ask the staff."
  utter_finding_usual:
    - text: "{subject} usually contains {allergens}, and the restaurant has not declared otherwise."
  utter_finding_option_not_declared:
    - text: "The recipe of {dish} is declared without {allergens}. But the restaurant has not declared the allergens in {parts}, so I can't rule out {allergens}. Please ask the staff."
  utter_free_option:
    - text: "The menu offers {options} with {dishes}, but I can't confirm that this makes the dish free of {allergen}. Please ask the staff."
  utter_free_option_chosen:
    - text: "The menu calls your choice “{options}”, but I can't confirm that this makes the dish free of {allergen}. Please ask the staff."
  utter_choice_needed:
    - text: "The declaration for {dish} does not cover your choice of {group}."
  utter_choice_holding:
    - text: "These add allergens: {options}."
  utter_choice_undeclared:
    - text: "The allergens in {options} are not declared, so please ask the staff."
  utter_hangs_on_choice:
    - text: "{dishes}: the recipe is declared free of {allergens}, but it comes with a choice that I can't confirm. Please ask the staff."
  utter_only_described:
    - text: "{dishes}: {wish} going by the description, but with no list of ingredients I can't confirm it. Please ask the staff."
  utter_finding_not_listed:
    - text: "The ingredients of {subject} don't mention {allergens}. Restaurants only have to declare the 14 regulated allergens, so please check with the staff."
  utter_finding_declared_free:
    - text: "The restaurant declares {subject} free of {allergens}."
  utter_fit_yes:
    - text: "{subject} is {diet}, going by what is on record."
  utter_fit_no:
    - text: "{subject} is not {diet}: it has {because}."
  utter_fit_unsure:
    - text: "I can't confirm that {subject} is {diet}: I'm not sure about {because}."
  utter_fit_unlisted:
    - text: "I can't confirm that {subject} is {diet}: no list of ingredients is on record."
  utter_need_vegan:
    - text: "vegan"
  utter_need_vegetarian:
    - text: "vegetarian"
  utter_milk_swapped:
    - text: "{subject}: the standard recipe has milk, and {milks} replaces it. The restaurant declares allergens for the standard recipe only, so please have the staff confirm that yours is {diet}."
  utter_milk_swappable:
    - text: "{subject} contains milk as standard. You can choose {milks} instead, but the staff would have to confirm that it is then {diet}."
  utter_list_swappable:
    - text: "These have milk, but can be ordered with plant milk if the staff confirm that it suits you: {dishes}."
  utter_list_none_of_those:
    - text: "None of those is on record as {wish}."
  utter_leaving_out_clears_nothing:
    - text: "I can't tell whether leaving something out would change that. Please ask the staff."
  utter_dishes_declared_free:
    - text: "Declared free of {food}: {dishes}."
  utter_dishes_fit_yes:
    - text: "On record as {diet}: {dishes}."
  utter_dishes_fit_unsure:
    - text: "I can't confirm as {diet}: {dishes}."
  utter_dishes_fit_no:
    - text: "Not {diet}: {dishes}."
  utter_cross_contact:
    - text: "That covers the recipe only. I can't guarantee that there are no traces from the kitchen."
  utter_no_allergens:
    - text: "The restaurant declares {subject} free of all 14 regulated allergens."
  utter_no_other_allergens:
    - text: "No other regulated allergen is declared for {subject}."
  utter_allergens_undeclared:
    - text: "The restaurant has not declared the allergens in {subject}, so I can't rule any out. Please ask the staff."
  utter_check_packet:
    - text: "I have no allergen declaration for it, so I can't rule anything out. Please check with whoever makes it."
  utter_none_known:
    - text: "I know of no {allergens} in {subject} as such."
  utter_meaning:
    - text: "Halal means permitted in Islam, and haram forbidden. I say doubtful when the source of an ingredient is not on record, or when schools or certifiers differ. I only report the evidence: for a ruling, please ask a scholar whom you trust."
  utter_food_listed:
    - text: "{subject} has {foods}."
  utter_food_absent:
    - text: "The ingredients listed for {subject} don't mention {food}."
  utter_food_unknown:
    - text: "I have no list of ingredients for {subject}, so I can't rule out {food}."
  utter_not_served_here:
    - text: "I can't find that on the menu of {restaurant}, so this goes for it in general. Name one of its dishes, and I'll go by its Halal record."
  utter_that_label:
    - text: "This label"
  utter_the_meat_here:
    - text: "The {meat} at {restaurant}"
  utter_which_dish_to_check:
    - text: "Which dish do you mean? Ask me again with its name, and I'll check."
  utter_nothing_to_check:
    - text: "Your cart is empty, so there is nothing to check yet."
  utter_allergen_help:
    - text: "Allergens are declared for {count} of the {total} dishes here. Ask me about any dish, or tell me your allergy and I'll check everything that you order."
  utter_list:
    - text: "These are {wish}, going by what is on record:"
  utter_list_traces:
    - text: "I can't guarantee that there are no traces from the kitchen."
  utter_list_empty:
    - text: "I can't find a dish that is on record as {wish}."
  utter_list_unconfirmed:
    - text: "I can't confirm any as {wish}."
  utter_list_undeclared:
    - text: "I've left out the dishes whose allergens are not declared ({count})."
  utter_free_of:
    - text: "free of {allergies}"
  utter_need_halal:
    - text: "halal"
  utter_dishes_contains:
    - text: "With {food}: {dishes}."
  utter_dishes_may_contain:
    - text: "May contain {food}: {dishes}."
  utter_dishes_not_declared:
    - text: "Allergens not declared, so I can't say: {dishes}."
  utter_dishes_without:
    - text: "None of those dishes lists {food}."
  utter_dishes_unlisted:
    - text: "No list of ingredients, so I can't say: {dishes}."
  utter_is_nut_tree_nut:
    - text: "{food} counts as a tree nut."
  utter_is_nut_peanut:
    - text: "{food}: a legume, declared as peanuts and apart from tree nuts. I take a “nut allergy” to cover both."
  utter_is_nut_borderline:
    - text: "{food} is not among the regulated tree nuts in the UK and EU, but I warn of it, as some people with a nut allergy react."
  utter_is_nut_no:
    - text: "{food} is not a tree nut or a peanut under UK and EU allergen law."
  utter_is_nut_advice:
    - text: "Any food can cause an allergy of its own. If one does, tell me and I'll look out for it."

  # A restaurant's evidence
  utter_halal_label_certified:
    - text: "Halal certified"
  utter_halal_label_self_certified:
    - text: "Halal by its own word"
  utter_halal_label_muslim_friendly:
    - text: "Muslim friendly (some dishes)"
  utter_halal_label_pork_free:
    - text: "Pork free (meat not Halal)"
  utter_halal_label_vegetarian:
    - text: "Vegetarian"
  utter_halal_label_not_halal:
    - text: "Not Halal"
  utter_halal_label_unknown:
    - text: "No Halal evidence"
  utter_halal_label_expired:
    - text: "Halal certificate expired"
  utter_standing_certified:
    - text: "{restaurant} is Halal certified by {certifier} for its whole menu (certificate: {number}; expiry: {expires})."
  utter_standing_expired:
    - text: "The certificate that {restaurant} had from {certifier} expired on {expires}, so it counts as none."
  utter_standing_self_certified:
    - text: "{restaurant} says that its food is Halal. That is its own word: it has no certificate on record."
  utter_standing_muslim_friendly:
    - text: "{restaurant} is listed as Muslim friendly: some dishes may be Halal, but no certificate covers its meat."
  utter_standing_pork_free:
    - text: "{restaurant} is listed as pork free. That doesn't make its meat Halal, and no certificate is on record."
  utter_standing_vegetarian:
    - text: "{restaurant} is listed as vegetarian. It has no Halal certificate on record."
  utter_standing_not_halal:
    - text: "{restaurant} is on record as not Halal, and has no certificate."
  utter_standing_unknown:
    - text: "{restaurant} has no Halal certificate or statement on record."
  utter_unnamed_certifier:
    - text: "a body that is not named"
  utter_not_recorded:
    - text: "not on record"
  utter_short_no_certificate:
    - text: "You asked for a certificate, so I don't count that."
  utter_short_other_certifier:
    - text: "You asked for {certifier} only, so I don't count that."
  utter_short_stunning:
    - text: "You asked for non-stunned meat, and this is not on record as such."
  utter_short_slaughter:
    - text: "You asked for hand-slaughtered meat, and this is not on record as such."
  utter_menu_exceptions:
    - text: "Even so, I can't call these halal for you: {dishes}."
  utter_menu_share:
    - text: "So I can't confirm that everything is halal. By their ingredients, {count} of its {total} dishes are."
  utter_evidence_source:
    - text: "Source: {source}. Last checked: {checked}."
  utter_certificate_copy:
    - text: "I hold no copy of the certificate. The staff can show it, and the certifier can confirm it."
  utter_slaughter:
    - text: "Method of slaughter: {method}."
  utter_stunned_yes:
    - text: "Its meat is stunned before slaughter, over which certifiers differ."
  utter_stunned_no:
    - text: "Its meat is on record as not stunned."
  utter_stunned_unknown:
    - text: "Whether the meat is stunned is not on record. Certifiers differ over stunning."
  utter_supplier_unknown:
    - text: "The supplier is not on record."
  utter_pork_yes:
    - text: "Pork is handled on the premises."
  utter_pork_no:
    - text: "The restaurant says that there is no pork on the premises."
  utter_pork_unknown:
    - text: "Whether there is pork on the premises is not on record."
  utter_on_the_menu_with:
    - text: "On the menu, at least these have {food}: {dishes}."
  utter_alcohol_yes:
    - text: "There is alcohol on the premises."
  utter_alcohol_no:
    - text: "The restaurant says that there is no alcohol on the premises."
  utter_alcohol_unknown:
    - text: "Whether there is alcohol on the premises is not on record."
  utter_fryers_yes:
    - text: "The fryers are shared with food that is not Halal."
  utter_fryers_no:
    - text: "The restaurant says that its fryers are not shared with non-Halal food. That says nothing of allergens."
  utter_fryers_unknown:
    - text: "Whether the fryers are shared is not on record."
  utter_equipment:
    - text: "Which pans, grills and utensils are shared is not on record, so I can't rule out cross-contact. Please ask the staff."
  utter_oil_unknown:
    - text: "The oil in the fryers is not on record, so I can't rule out any kind, groundnut included."
  utter_oils_listed:
    - text: "The dishes' own ingredients list {oils}."
  utter_no_guarantee:
    - text: "No, I can't guarantee that. I only know what the restaurant has declared, and traces can pass between dishes in any kitchen. For a severe allergy, please speak to the staff before you order."
  utter_button_halal_dishes:
    - text: "Show halal dishes"

  # A customer's needs
  utter_needs:
    - text: "I have this noted for you: {needs}."
  utter_needs_empty:
    - text: "Understood. I have no allergy or diet noted for you."
  utter_needs_none:
    - text: "I have no allergy or diet noted for you. Tell me about one at any time, and I'll remember it."
  utter_needs_unclear:
    - text: "I haven't changed anything. I can remember an allergy (“I'm allergic to sesame”), Halal only, your school, or a vegetarian or vegan diet."
  utter_need_allergies:
    - text: "allergy to {allergies}"
  utter_need_halal_only:
    - text: "Halal only"
  utter_need_unstunned_only:
    - text: "non-stunned meat only"
  utter_need_hand_slaughtered_only:
    - text: "hand-slaughtered meat only"
  utter_need_avoided:
    - text: "no {foods}"
  utter_need_school:
    - text: "the {school} school"
  utter_need_strict:
    - text: "strict (a certificate for meat, and nothing that is disputed)"
  utter_need_lenient:
    - text: "lenient (what many certifiers tolerate, such as cheese and extracts, counts as halal)"
  utter_need_certifier:
    - text: "certified by {certifier} only"
  utter_diet_noted:
    - text: "I'll only list and suggest dishes that fit."
  utter_allergy_noted:
    - text: "I'll warn you about any dish that may not be safe, and tell the kitchen with every order."
  utter_allergy_removed:
    - text: "I've removed {allergies}."
  utter_allergy_unregulated:
    - text: "Restaurants don't have to declare {allergies}, so I can only go by the listed ingredients."
  utter_too_many_allergies:
    - text: "I can only keep {limit} allergies beyond the regulated 14, so I have not noted {allergies}. Please speak to the restaurant before you order."
  utter_tree_nuts_together:
    - text: "Restaurants declare tree nuts as one group, so I'll warn of them all."
  utter_unreadable:
    - text: "I couldn't read that message, so I haven't changed your order. If it is about an allergy, please give it with the Allergies button, or tell the staff. The kitchen will see your message with your order."
  utter_unsupported_language:
    - text: "I can't take orders in this language. Please use the buttons, or write in English, Arabic, French, German, Indonesian or Turkish."
  utter_button_language:
    - text: "🌐 Language"
  utter_button_allergies:
    - text: "Allergies"
  utter_which_allergy:
    - text: "What is the allergy to? I need to know before I can check any dish."
  utter_remove_allergies:
    - text: "I still have an allergy to {allergies} noted. Shall I remove it? Only say yes if nobody that you order for has it."
  utter_allergy_sent:
    - text: "I've added it to order #{number} and alerted the kitchen. They may have started cooking, so please check with them before eating."
  utter_allergy_not_yet_sent:
    - text: "You have no open order, so no kitchen has seen it yet. Your allergy to {allergies} will be on the ticket when you order."
  utter_no_allergy_on_record:
    - text: "I have no allergy noted for you, so the kitchen has not been told of one. Tell me what it is, and I'll put it on any open order and on every new one."
  utter_button_halal_only:
    - text: "Halal only"
  utter_button_vegetarian:
    - text: "Vegetarian"
  utter_button_vegan:
    - text: "Vegan"
  utter_button_stop_diet:
    - text: "Turn off {diet}"
  utter_button_accept:
    - text: "Allow {food} again"
  utter_button_remove_allergy:
    - text: "Remove allergy: {allergy}"
  utter_button_keep_allergies:
    - text: "Keep it"

  # A reaction
  utter_emergency:
    - text: "🚨 Call emergency services now (999 in the UK, 112 in Europe, 911 in North America). Ask for an ambulance and say “anaphylaxis”.\nIf there is an adrenaline auto-injector, use it in the outer thigh at once, and a second after 5 minutes if there is no improvement.\nLie the person down with their legs raised, or prop them up if breathing is hard. Don't let them stand, and stay with them."
  utter_caution:
    - text: "If anybody is having a reaction or is struggling to breathe, call emergency services now."
  utter_button_emergency:
    - text: "🚨 It's happening now"
  utter_emergency_for_staff:
    - text: "URGENT, possible allergic reaction. The customer was told to call emergency services. They wrote: {text}"
  utter_emergency_staff_told:
    - text: "I've alerted the restaurant too. Don't wait for their reply."

  # Suggestions and thumbs
  utter_thumb_up:
    - text: "👍"
  utter_thumb_down:
    - text: "👎"
  utter_suggestions:
    - text: "Here's what I'd suggest:"
  utter_suggestions_for_meal:
    - text: "Here's what I'd suggest {at_meal}:"
  utter_suggestions_more:
    - text: "How about:"
  utter_suggestions_usual:
    - text: "Your usual:"
  utter_suggestions_no_usual:
    - text: "I have no usual of yours to offer just now. You could try:"
  utter_suggestions_instead:
    - text: "I can't find that on the menu. The nearest in taste:"
  utter_suggestions_other_kinds:
    - text: "Nothing of that kind fits. From the rest of the menu:"
  utter_suggestions_no_nutrition:
    - text: "The restaurant gives no nutrition figures, so I can't say what is healthiest. Going by their descriptions, you could try:"
  utter_suggestions_healthy:
    - text: "I can't say what is healthiest, though you can ask for low fat or high protein. Going by their descriptions, you could try:"
  utter_suggestions_none_popular:
    - text: "There are too few orders yet to say what's most popular. I'd suggest:"
  utter_reason_dear:
    - text: "Among the dearest that fit"
  utter_no_more_suggestions:
    - text: "That's everything I have that fits."
  utter_nothing_fits:
    - text: "I can't find anything on the menu that fits all of that."
  utter_nothing_fits_needs:
    - text: "I can't find anything that fits and that I can confirm for your diet or allergies."
  utter_no_figures:
    - text: "The restaurant hasn't given figures for {nutrient}, so I can't choose by that. The staff may know."
  utter_tap_tastes:
    - text: "Tap a taste that you like, and I'll make it personal."
  utter_tap_more_tastes:
    - text: "Like any of these as well?"
  utter_reason_ordered_before:
    - text: "You've ordered this before"
  utter_reason_ordered_too:
    - text: "Another that you've had before"
  utter_reason_ordered_twice:
    - text: "You've ordered this twice"
  utter_reason_ordered_times:
    - text: "In {count} of your orders"
  utter_reason_also_ordered:
    - text: "People who order your {dish} tend to order this too"
  utter_reason_same_taste:
    - text: "As {taste} as the {dish}"
  utter_reason_order_count:
    - text: "Ordered {count} times {at_meal}"
  utter_reason_ordered_often:
    - text: "You often order this"
  utter_reason_thumbed_up:
    - text: "You gave this a thumbs up"
  utter_reason_like_yours:
    - text: "Tastes close to your {dish}"
  utter_reason_close_to_taste:
    - text: "Close to your taste"
  utter_reason_nearest_to_taste:
    - text: "Among the nearest to your taste"
  utter_reason_step_away:
    - text: "New to you, and a step away from your {dish}"
  utter_reason_untried:
    - text: "One you haven't ordered yet"
  utter_reason_predicted:
    - text: "Predicted {at_meal} from your choices and other people's"
  utter_reason_likely_with:
    - text: "Predicted from orders to suit the {dish}"
  utter_reason_popular:
    - text: "Popular {at_meal}"
  utter_reason_from_samples:
    - text: "{reason} (sample data)"
  utter_reason_alongside:
    - text: "A {course} to have with the {dish}"
  utter_reason_tastes_like:
    - text: "Tastes close to {dish}"
  utter_reason_tastes_like_those:
    - text: "Tastes close to those"
  utter_reason_nearest_to:
    - text: "Among the nearest in taste to {dish}"
  utter_reason_category:
    - text: "From our {category} section"
  utter_reason_on_the_menu:
    - text: "On today's menu"
  utter_reason_nutrient:
    - text: "{amount} of {nutrient}"
  utter_reason_taste:
    - text: "On the {tastes} side"
  utter_reason_taste_estimated:
    - text: "On the {tastes} side, going by its description"
  utter_reason_hot:
    - text: "Spicy, going by its description"
  utter_reason_warm:
    - text: "Gently spiced, going by its description"
  utter_reason_mild:
    - text: "No chilli listed"
  utter_reason_mild_option:
    - text: "Can be ordered mild"
  utter_reason_party:
    - text: "{total} for {people}"
  utter_reason_cheap:
    - text: "Among the cheapest that fit"
  utter_at_breakfast:
    - text: "for breakfast"
  utter_at_lunch:
    - text: "for lunch"
  utter_at_dinner:
    - text: "for dinner"
  utter_at_snack:
    - text: "as a snack"
  utter_name_of_sweet:
    - text: "sweet"
  utter_name_of_salty:
    - text: "salty"
  utter_name_of_sour:
    - text: "sour"
  utter_name_of_bitter:
    - text: "bitter"
  utter_name_of_umami:
    - text: "umami"
  utter_name_of_astringent:
    - text: "astringent"
  utter_name_of_main:
    - text: "main"
  utter_name_of_starter:
    - text: "starter"
  utter_name_of_side:
    - text: "side"
  utter_name_of_breakfast:
    - text: "breakfast"
  utter_name_of_dessert:
    - text: "dessert"
  utter_name_of_drink:
    - text: "drink"
  utter_name_of_condiment:
    - text: "condiment"
  utter_name_of_protein_g:
    - text: "protein"
  utter_name_of_fat_g:
    - text: "fat"
  utter_name_of_saturated_fat_g:
    - text: "saturated fat"
  utter_name_of_carbohydrate_g:
    - text: "carbohydrate"
  utter_name_of_cholesterol_mg:
    - text: "cholesterol"
  utter_name_of_sodium_mg:
    - text: "sodium"
  utter_name_of_calories:
    - text: "calories"
  utter_taste_savoury:
    - text: "savoury"
  utter_your_taste:
    - text: "Your taste so far:"
  utter_taste_unknown:
    - text: "I don't know your taste yet. Order something, give a thumb, or tap a taste that you like."
  utter_you_enjoy:
    - text: "You've ordered or liked: {dishes}."
  utter_you_dislike:
    - text: "I leave out: {dishes}."
  utter_tastes_are_estimates:
    - text: "These dishes' tastes are estimated from the menu's words."
  utter_tastes_forgotten:
    - text: "Done. Your thumbs and chosen tastes no longer shape my suggestions."
  utter_how_was_the_meal:
    - text: "We hope you enjoyed it. How was your meal?"
  utter_voted_up_suggestion:
    - text: "👍 for {names}. I'll suggest more along those lines."
  utter_voted_down_suggestion:
    - text: "👎 for {names}. I'll steer clear from now on."
  utter_voted_up_eaten:
    - text: "👍 for {names}. Glad you enjoyed it!"
  utter_voted_down_eaten:
    - text: "👎 for {names}. Sorry about that. I'll steer clear from now on."
  utter_voted_up_place:
    - text: "👍 for {names}. Thank you!"
  utter_voted_down_place:
    - text: "👎 for {names}. Thank you for telling me."
  utter_ask_why:
    - text: "{noted} Tell me why, if you like."
  utter_reason_noted:
    - text: "Thank you, that helps."
  utter_another_time:
    - text: "All right, I may suggest {name} another time."
  utter_glad_to_hear:
    - text: "Great! Tell me if you'd like anything else."
  utter_which_dish_thumb:
    - text: "Which dish is that about? Name it with a 👍 or 👎."
  utter_which_one_thumb:
    - text: "Which one do you mean?"
  utter_group_plan:
    - text: "Here's what I'd order: {summary}. Shall I add it?"
  utter_group_plan_within:
    - text: "Here's what I'd order: {summary}, within your {budget}. Shall I add it?"
  utter_group_for:
    - text: "For {diners}."
  utter_group_to_share:
    - text: "To share."
  utter_group_not_for:
    - text: "⚠️ Not for {diners}."
  utter_group_suits_all:
    - text: "Suits everyone."
  utter_group_needs:
    - text: "Eating with you: {diners}."
  utter_group_needs_scope:
    - text: "I'll keep that for this order only, and put any allergy on the kitchen's ticket."
  utter_group_unserved:
    - text: "I can't find a main in stock that I can confirm for {diners}, so I have planned none for them."
  utter_group_over_budget:
    - text: "I can't do that for {budget}: the cheapest mains that suit everyone come to {total}. Shall I plan for {total}?"
  utter_group_too_large:
    - text: "I can plan for up to {limit} people. For more, please ask the staff."
  utter_group_which_swap:
    - text: "Which dish shall I swap?"
  utter_group_no_swap:
    - text: "Nothing else fits your needs, your budget and the stock in place of {dish}, so I have kept it."
  utter_group_cannot_swap:
    - text: "That doesn't fit your needs, your budget or the stock in place of {dish}, so I have changed nothing."
  utter_group_plan_outdated:
    - text: "Your needs or the menu have changed since that plan, so I have added nothing and planned again."
  utter_group_forgotten:
    - text: "Understood. I'm no longer keeping anybody else's needs for this order."
  utter_group_expired:
    - text: "I've dropped your group's needs from earlier. If they're eating with you, please tell me them again."
  utter_diner_customer:
    - text: "you"
  utter_diner_relation:
    - text: "your {relation}"
  utter_diner_guest:
    - text: "a guest"
  utter_diner_guests:
    - text: "{count} guests"
  utter_diner_child:
    - text: "a child"
  utter_diner_children:
    - text: "{count} children"
  utter_button_add_plan:
    - text: "Add it all · {total}"
  utter_button_swap:
    - text: "Swap"
  utter_button_swap_named:
    - text: "Swap {dish}"
  utter_button_raise_budget:
    - text: "Plan for {total}"
  utter_button_own_allergy:
    - text: "My own allergy: {allergies}"
  utter_button_forget_group:
    - text: "Forget the group"
  utter_button_something_else:
    - text: "Something else"
  utter_button_something_cheaper:
    - text: "Something cheaper"
  utter_button_suggest_anything:
    - text: "Suggest anything"
  utter_button_like_taste:
    - text: "I like {tastes}"
  utter_button_forget_tastes:
    - text: "Reset my thumbs and tastes"
  utter_button_why_taste:
    - text: "Not my taste"
  utter_button_why_price:
    - text: "Too expensive"
  utter_button_why_not_now:
    - text: "Not right now"
  utter_button_why_cooking:
    - text: "Badly cooked"
  utter_button_why_portion:
    - text: "Portion too small"
  utter_button_why_distance:
    - text: "Too far"
  utter_button_why_halal:
    - text: "Halal doubts"

  # Places nearby
  utter_no_directory:
    - text: "Sorry, I have no directory of places nearby here, so I can only help with ordering."
  utter_ask_whereabouts:
    - text: "Where shall I look? Share your location, or give me a street, district or postcode."
  utter_ask_area_name:
    - text: "Some places in my directory have only an address. Which town, district or postcode are you in?"
  utter_area_unknown:
    - text: "That isn't in my directory. Try a bigger street or district nearby, or share your location."
  utter_not_in_directory:
    - text: "My directory says nothing about “{wish}”, so please ask the place itself."
  utter_you:
    - text: "you"
  utter_places:
    - text: "Near {where}{filters}. Standings change, so do check when you arrive:"
  utter_no_places:
    - text: "I know of no place near {where}{filters}. I only list places with evidence on record."
  utter_filter_no_alcohol:
    - text: "known to serve no alcohol"
  utter_filter_open:
    - text: "known to be open now"
  utter_filter_km:
    - text: "within {km} km"
  utter_tag_open:
    - text: "Open now"
  utter_tag_hours_unknown:
    - text: "Hours unknown"
  utter_serves_alcohol:
    - text: "Serves alcohol"
  utter_expected_rating:
    - text: "Going by customers like you, you'd give it {rating} of 5"
  utter_place_source:
    - text: "Source: {facts}."
  utter_place_certifier:
    - text: "certified by {certifier}"
  utter_place_checked:
    - text: "checked {date}"
  utter_source_is_the_restaurant:
    - text: "the restaurant"
  utter_button_place_map:
    - text: "Map"
  utter_button_place_rate:
    - text: "Rate"
  utter_button_place_order:
    - text: "Order"
  utter_button_find_places:
    - text: "Places near me"
  utter_which_place:
    - text: "Which place is that for?"
  utter_no_place_to_rate:
    - text: "Ask me for Halal places near you, and then you can rate any of them."
  utter_ask_rating:
    - text: "How was {place}, from 1 to 5?"
  utter_place_rated:
    - text: "Thank you! That's {rating} of 5 for {place}. It will shape the places I suggest."
  utter_ask_levels:
    - text: "Which kind of place should come first? Or list them in order, such as “certified, then self-certified, then vegetarian”."
  utter_levels_ordered:
    - text: "From now on I'll list places in this order, and no other kinds:\n{levels}"

  # An order's progress, for its customer
  utter_progress_placed:
    - text: "Order #{number} is with {restaurant}, waiting to be accepted."
  utter_progress_accepted:
    - text: "{restaurant} has accepted order #{number}. It should be ready to collect {time}."
  utter_progress_accepted_delivery:
    - text: "{restaurant} has accepted order #{number}. It should be with you {time}."
  utter_progress_ready:
    - text: "Order #{number} is ready to collect from {restaurant}."
  utter_progress_ready_delivery:
    - text: "Order #{number} is ready, and will leave {restaurant} shortly."
  utter_progress_out_for_delivery:
    - text: "Order #{number} is on its way to you."
  utter_progress_completed:
    - text: "Order #{number} is complete. Enjoy your meal!"
  utter_progress_rejected:
    - text: "Sorry, {restaurant} can't take order #{number}. There is nothing to pay."
  utter_progress_cancelled:
    - text: "Order #{number} is cancelled. There is nothing to pay."
  utter_progress_expired:
    - text: "I'm sorry: {restaurant} didn't answer order #{number} in time, so it won't be made. There is nothing to pay."
  utter_progress_awaiting_payment:
    - text: "Order #{number} is reserved. It goes to {restaurant} once you have paid."
  utter_progress_abandoned:
    - text: "The payment for order #{number} wasn't completed, so it wasn't sent to {restaurant}."
  utter_progress_reason:
    - text: "Reason: {reason}"
  utter_progress_allergies_seen:
    - text: "The kitchen has acknowledged your allergy to {allergies} for order #{number}."
  utter_progress_allergies_unseen:
    - text: "The kitchen has not yet acknowledged your allergy to {allergies}."
  utter_progress_phone:
    - text: "You can ring them on {phone}."

  # Online payment
  utter_payment_online:
    - text: "online payment"
  utter_payments_online:
    - text: "You can pay online when you check out."
  utter_summary_online:
    - text: "Pay online after you confirm"
  utter_summary_tip:
    - text: "With a tip of {tip}: {total}"
  utter_tip_refused:
    - text: "I can add a tip only to an online payment, and up to the price of the order."
  utter_button_pay_online:
    - text: "Pay online"
  utter_button_tip:
    - text: "Tip {percent}%"
  utter_button_no_tip:
    - text: "No tip"
  utter_button_pay:
    - text: "Pay {amount}"
  utter_button_back_to_cart:
    - text: "Back to my cart"
  utter_button_back_to_chat:
    - text: "Back to the chat"
  utter_button_order_again:
    - text: "Order this again"
  utter_button_receipt:
    - text: "Receipt"
  utter_receipt_heading:
    - text: "Receipt for order #{number} · {restaurant}"
  utter_payment_link:
    - text: "Here is the link to pay for order #{number}. It works until {time}."
  utter_payment_confirming:
    - text: "Confirming your payment…"
  utter_payment_test:
    - text: "TEST PAYMENT. This is a demo: no card is needed, and no money moves."
  utter_payment_unavailable:
    - text: "Sorry, the online payment didn't work."
  utter_payment_cart_restored:
    - text: "Your dishes are back in your cart."
  utter_payment_lapsed:
    - text: "The online payment for order #{number} could not be collected, so {amount} is due on handover."
  utter_kitchen_payment_mismatch:
    - text: "Stripe reported a different amount or currency, so the payment is being returned."
  utter_kitchen_refund_failed:
    - text: "A refund of {amount} failed. Repay the customer in another way."
  utter_kitchen_refunded:
    - text: "Order #{number}: {amount} refunded by {by}."
  utter_step_paid_by:
    - text: "Paid by {method}"
  utter_desk_paid_by:
    - text: "Order #{number} was paid by {method}."
  utter_ticket_order_total:
    - text: "Total"
  utter_ticket_tip:
    - text: "Tip"
  utter_ticket_paid_online:
    - text: "Paid online"
  utter_ticket_paid_on_handover:
    - text: "Paid on handover"
  utter_ticket_refunded:
    - text: "Refunded"
  utter_payment_held:
    - text: "{amount} is held on your card, and is taken when the order is accepted."
  utter_payment_paid:
    - text: "You have paid {amount} online."
  utter_payment_refunded:
    - text: "{amount} of order #{number} is being refunded to you."
  utter_payment_due:
    - text: "{amount} is left to pay on handover."
  utter_payment_returned:
    - text: "Anything that you paid online goes back to you. Your bank may take a few days to show it."

  # Tickets
  utter_ticket_heading:
    - text: "Order #{number} · {restaurant}"
  utter_ticket_allergy:
    - text: "⚠️ ALLERGY: {allergies}"
  utter_ticket_revised:
    - text: "CHANGED"
  utter_ticket_reopened:
    - text: "REOPENED"
  utter_ticket_duplicate:
    - text: "This may be a second copy. Check the order number."
  utter_ticket_pickup:
    - text: "Pickup"
  utter_ticket_delivery:
    - text: "Delivery"
  utter_ticket_asap:
    - text: "as soon as possible"
  utter_ticket_for_time:
    - text: "for {time}"
  utter_ticket_note:
    - text: "Note"
  utter_ticket_name:
    - text: "Name"
  utter_ticket_phone:
    - text: "Phone"
  utter_ticket_address:
    - text: "Address"
  utter_ticket_map:
    - text: "Map"
  utter_ticket_placed:
    - text: "Placed"
  utter_ticket_revision:
    - text: "Revision"
  utter_ticket_promised:
    - text: "Promised"
  utter_ticket_discount:
    - text: "Discount"
  utter_ticket_delivery_fee:
    - text: "Delivery fee"
  utter_ticket_tax:
    - text: "Tax"
  utter_ticket_tax_included:
    - text: "Tax (included)"
  utter_ticket_total:
    - text: "Total to pay"
  utter_ticket_payment:
    - text: "Paying by"

  # The kitchen's steps
  utter_step_accept_in:
    - text: "Accept · {minutes} min"
  utter_step_accept_for:
    - text: "Accept for {time}"
  utter_step_with_allergy:
    - text: "Allergy seen · {step}"
  utter_step_acknowledge:
    - text: "Acknowledge the allergy"
  utter_step_ready:
    - text: "Ready"
  utter_step_out_for_delivery:
    - text: "Out for delivery"
  utter_step_completed:
    - text: "Completed"
  utter_step_rejected:
    - text: "Reject…"
  utter_step_cancelled:
    - text: "Cancel…"
  utter_kitchen_stepped:
    - text: "Order #{number}: {status} ({by})."
  utter_undo_done:
    - text: "Order #{number}: “{undone}” undone ({by}). It is {status} again."
  utter_undo_correction:
    - text: "Correction: order #{number} was marked {undone} by mistake. Sorry about that."
  utter_undo_none:
    - text: "Order #{number} has no step by staff in the last {limit} minutes to undo."
  utter_undo_stale:
    - text: "Order #{number} has changed since, so nothing was undone. It is {status}."
  utter_undo_erased:
    - text: "Order #{number} can't be reopened: its customer's details have been erased."
  utter_undo_replaced:
    - text: "Order #{number} can't be reopened: its customer has since placed order #{other_number}."
  utter_undo_redeemed:
    - text: "Order {number} can't be reopened: its once-only promotion has been used on another order since."
  utter_undo_no_stock:
    - text: "Order #{number} can't be reopened: the stock of {dishes} is too low."
  utter_kitchen_promised:
    - text: "Promised for {time}."
  utter_kitchen_allergy_added:
    - text: "⚠️ The customer has added an allergy to order #{number}. Please acknowledge it."
  utter_kitchen_allergy_acknowledged:
    - text: "Order #{number}: allergy to {allergies} acknowledged ({by})."
  utter_kitchen_chase:
    - text: "⏰ Order #{number} is still waiting for an answer. It expires {time}."
  utter_kitchen_chase_allergy:
    - text: "⏰ Nobody has acknowledged the allergy on order #{number}."
  utter_kitchen_time_to_cook:
    - text: "⏰ It's time to start order #{number}."
  utter_kitchen_no_such_order:
    - text: "There is no order #{number} here."
  utter_kitchen_wrong_step:
    - text: "Order #{number} is {status}, so it can't be marked {wanted}."
  utter_kitchen_same_step:
    - text: "Order #{number} is already {status}."
  utter_kitchen_needs_reason:
    - text: "Give the customer a reason, in up to {limit} characters."
  utter_kitchen_needs_minutes:
    - text: "Promise a time from 1 to {limit} minutes away."
  utter_kitchen_needs_acknowledging:
    - text: "Order #{number} has an allergy that must be acknowledged first. See its latest ticket."
  utter_kitchen_nothing_to_acknowledge:
    - text: "Order #{number} has no allergy waiting to be acknowledged."

  # Help requests, as staff see them
  utter_request_person:
    - text: "🙋 Request {id}: {who} would like to talk to someone."
  utter_request_complaint:
    - text: "❗ Request {id}: {who} has a complaint."
  utter_request_cancellation:
    - text: "✋ Request {id}: {who} asks to cancel."
  utter_request_change:
    - text: "✏️ Request {id}: {who} asks for a change."
  utter_request_anonymous:
    - text: "a customer"
  utter_request_about_order:
    - text: "{who} (order #{number})"
  utter_request_how_to_reply:
    - text: "To answer, reply to this message."
  utter_request_close_button:
    - text: "Close the request"
  utter_request_cancel_button:
    - text: "Cancel the order"
  utter_request_keep_button:
    - text: "Too late to cancel"
  utter_request_cancel_reason:
    - text: "You asked to cancel it."
  utter_request_gone:
    - text: "Request {id} is closed, or is not this restaurant's."
  utter_request_needs_text:
    - text: "Write a reply of 1 to {limit} characters."
  utter_request_answered:
    - text: "Request {id}: {by} has replied to the customer."
  utter_request_closed:
    - text: "Request {id} is closed ({by})."

  # Help requests, as customers see them
  utter_staff_says:
    - text: "{restaurant} says: “{text}”"
  utter_staff_reply_button:
    - text: "Reply"
  utter_staff_kept_order:
    - text: "Sorry, {restaurant} says it's too late to cancel order #{number}, so it still stands."
  utter_staff_have_enough:
    - text: "The staff have your earlier messages. Please give them a moment to reply before sending more."

  # Linking a staff chat
  utter_link_done:
    - text: "This chat now gets the tickets of {restaurant}. Send /kitchen to see what you can do here."
  utter_link_wrong_code:
    - text: "That code is wrong, used or out of date. Get a new one from the console, or with: sufra staff link"
  utter_link_throttled:
    - text: "Too many wrong codes. Try again in {minutes} minutes."

  # A staff chat's commands
  utter_desk_help:
    - text: "{restaurant} is {state}.\n\n/open – open orders and requests\n/accept 12 25 – accept order 12, ready in 25 minutes\n/reject 12 reason – turn it down\n/cancel 12 reason – cancel it after accepting\n/reply 3 text – answer request 3\n/soldout dish – take a dish or an option off sale\n/back dish – put it on sale again\n/pause and /resume – stop and start new orders\n/unlink – stop sending tickets here"
  utter_desk_taking_orders:
    - text: "taking orders in its opening hours"
  utter_desk_not_taking_orders:
    - text: "paused"
  utter_desk_needs_number:
    - text: "Put the number first, like this: /{command} 12 …"
  utter_desk_outage:
    - text: "⚠️ I have been offline since {time}, and Telegram discards taps that wait. If you tapped a button and got no answer, tap it again."
  utter_desk_nothing_open:
    - text: "Nothing is open."
  utter_desk_open_orders:
    - text: "Open orders, oldest first. Tap one for its ticket."
  utter_desk_open_requests:
    - text: "Customers waiting to hear from you:"
  utter_desk_confirm_allergy:
    - text: "⚠️ Read the allergy, then tap to accept."
  utter_desk_why:
    - text: "Why? The customer will see it. For your own words, send: /{command} {number} reason"
  utter_desk_reason_busy:
    - text: "The kitchen is too busy"
  utter_desk_reason_run_out:
    - text: "Something in it has run out"
  utter_desk_reason_closing:
    - text: "We are closing"
  utter_desk_reason_allergy:
    - text: "We can't make it safely for your allergy"
  utter_desk_reason_too_far:
    - text: "We can't deliver it"
  utter_desk_paused:
    - text: "{by} has paused new orders. Open orders still stand."
  utter_desk_resumed:
    - text: "{by} has started taking orders again."
  utter_desk_resume_button:
    - text: "Take orders again"
  utter_desk_which_category:
    - text: "Which part of the menu? You can also name the dish: /{command} dish"
  utter_desk_other_dishes:
    - text: "Other dishes"
  utter_desk_which_dish:
    - text: "Which dish? You can also name it: /{command} dish"
  utter_desk_none_to_change:
    - text: "There is no dish to change."
  utter_desk_dish_gone:
    - text: "That dish is no longer on the menu."
  utter_desk_lasts:
    - text: "That lasts{until}."
  utter_desk_until:
    - text: "until {time}"
  utter_desk_until_opening_button:
    - text: "Only until the next opening"
  utter_desk_option_button:
    - text: "{option} (option)"
  utter_desk_sold_out:
    - text: "{by} has marked {dish} sold out."
  utter_desk_back_on_sale:
    - text: "{by} has put {dish} on sale again."
  utter_desk_count_dropped:
    - text: "Its stock count had reached 0, so it is no longer counted."
  utter_desk_undo_button:
    - text: "Undo"
  utter_desk_unlinked:
    - text: "This chat no longer gets tickets."

  # Tracking an order
  utter_status_no_orders:
    - text: "You haven't placed an order yet."
  utter_status_only_a_cart:
    - text: "What's in your cart hasn't been ordered yet. Once it is, it takes about {minutes} minutes to prepare."
  utter_status_nothing_yet:
    - text: "Once you've ordered, it takes about {minutes} minutes to prepare."
  utter_status_cart_waits:
    - text: "Still in your cart, and not ordered: {contents}"
  utter_status_not_yours:
    - text: "I can't find an order #{number} of yours."
  utter_status_just_one:
    - text: "You have just one order open."
  utter_status_several:
    - text: "You have {count} separate orders open. If one is a mistake, you can cancel it."
  utter_status_late:
    - text: "It's running later than promised, I'm sorry."
  utter_status_list:
    - text: "Your latest orders:\n{orders}"
  utter_status_line:
    - text: "• #{number}, {status}: {contents} ({restaurant}, {time})"
  utter_button_order_details:
    - text: "Order #{number}"

  # Cancelling
  utter_cancel_question:
    - text: "Shall I cancel the whole of order #{number}?\n{contents}"
  utter_cancel_ask_staff_question:
    - text: "The kitchen has already accepted order #{number}, so only the staff can cancel it. Shall I ask them?"
  utter_cancel_which:
    - text: "Which order do you want to cancel?\n{orders}"
  utter_cancel_too_late:
    - text: "There's nothing to cancel. {progress}"
  utter_cancel_nothing_open:
    - text: "You have no open order, so there's nothing to cancel."
  utter_cancel_nothing_changed:
    - text: "All right, I haven't cancelled anything."
  utter_cancel_nothing_sent:
    - text: "That hadn't gone to the kitchen, so there's nothing to pay."
  utter_cancel_cart_question:
    - text: "What's in your cart hasn't gone to the kitchen. Shall I empty the cart?"
  utter_cancel_order_stands:
    - text: "Your earlier order #{number} still stands."
  utter_button_cancel_order:
    - text: "Cancel order #{number}"
  utter_button_cancel_sure:
    - text: "Yes, cancel it"
  utter_button_cancel_ask:
    - text: "Yes, ask them"
  utter_button_keep_order:
    - text: "No, keep it"
  utter_button_drop_cart:
    - text: "Yes, empty it"

  # Reaching staff
  utter_staff_told_person:
    - text: "I've asked the staff of {restaurant} to answer you here. Tell me what it's about, and I'll pass that on too."
  utter_staff_told_complaint:
    - text: "I'm sorry about that. I've passed your message to the staff of {restaurant}, and their reply will appear here."
  utter_staff_told_cancellation:
    - text: "The kitchen has accepted order #{number}, so I've asked {restaurant} to cancel it. It stands until they agree, and I'll tell you what they say."
  utter_staff_told_change:
    - text: "Order #{number} is already with {restaurant}, so I've passed that to the staff. Any reply will appear here."
  utter_staff_told_message:
    - text: "I've passed that to the staff of {restaurant}. Any reply will appear here."
  utter_staff_offer:
    - text: "{admission} Shall I ask the staff?"
  utter_staff_closed_now:
    - text: "They're closed just now, so it may take a while."
  utter_staff_what_to_say:
    - text: "Go ahead. Your next message goes straight to the staff."
  utter_staff_passed_on:
    - text: "I've passed that on to the staff."
  utter_button_write_to_staff:
    - text: "Write to the staff"

  # Being forgotten
  utter_forget_question:
    - text: "I can erase your name, phone number, address, allergies, tastes, cart and our conversation. Past orders stay only as anonymous totals. {consequences}This can't be undone. Shall I go ahead?"
  utter_forget_cancels:
    - text: "Order #{number} will be cancelled."
  utter_forget_waits:
    - text: "The kitchen needs your details for order #{number}, so I'd wait until that is finished."
  utter_forget_later:
    - text: "I'll erase everything as soon as the kitchen has finished with {orders}, and tell you when it's done."
  utter_forget_nothing_erased:
    - text: "All right, I haven't erased anything."
  utter_button_forget_sure:
    - text: "Yes, forget me"
  utter_button_forget_not:
    - text: "No, keep my details"
  utter_forget_done:
    - text: "Done. I've erased your details, your allergies and our conversation. If you order again, please tell me about any allergy afresh."

  # Telegram
  utter_telegram_text_only:
    - text: "Thank you! I can't look at pictures or listen to recordings, so please type what you'd like, or try /menu."
  utter_telegram_edited:
    - text: "I saw your edit, but I only act on new messages, so nothing has changed. Please send it as a new one."
  utter_telegram_private_only:
    - text: "I take orders in a private chat, so that your details stay yours."
  utter_telegram_private_button:
    - text: "Order in private"
  utter_telegram_stale:
    - text: "That button is out of date."
  utter_telegram_tap_failed:
    - text: "That tap has not been saved. If no answer follows, please tap again."
  utter_telegram_failed:
    - text: "Sorry, something went wrong, and that was not done. Please try again."
  utter_telegram_delayed:
    - text: "Sorry, I'm having trouble just now. I've kept your message and will answer as soon as I can, so there's no need to send it again."
  utter_telegram_late_yes:
    - text: "Sorry, your “{text}” has only just reached me, so I haven't acted on it. If you still mean it, tap the button above or say it again."
  utter_telegram_share:
    - text: "You can use the button below, or just type."
  utter_telegram_command_menu:
    - text: "See the menu"
  utter_telegram_command_cart:
    - text: "See your cart"
  utter_telegram_command_orders:
    - text: "See your orders"
  utter_telegram_command_language:
    - text: "Choose a language"
  utter_telegram_command_help:
    - text: "What I can do"
  utter_telegram_command_forget:
    - text: "Erase your personal data"
  utter_telegram_command_open:
    - text: "Open orders and requests"
  utter_telegram_command_soldout:
    - text: "Take a dish off sale"
  utter_telegram_command_back:
    - text: "Put a dish on sale again"
  utter_telegram_command_pause:
    - text: "Stop new orders"
  utter_telegram_command_resume:
    - text: "Take orders again"
  utter_telegram_command_kitchen:
    - text: "All the staff commands"

  # The web
  utter_web_too_busy:
    - text: "Too much is coming from your network just now. Please try again in a minute."
  utter_web_unreadable:
    - text: "Sorry, that message could not be read. Please try again."
  utter_web_unavailable:
    - text: "Sorry, something is wrong at our end. Please try again in a moment."
