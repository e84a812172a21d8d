# Questions about the restaurant itself.

# Topics that the restaurant's settings answer.
hours: open*|clos*|shut*|hours|timings|late|last orders|serving*|taking orders
delivery: deliver*|minimum|min order*|post[ ]code*|pick[ ]up*|collect*|take[ ]away*|carry[ ]out*
payment: pay*|cash*|card[s]|contactless|visa|amex|mastercard
wait: how (long*|soon|fast|quick*|much time)|wait*|arrive*|ready|busy|delivery time*
ahead: |
  later|advance*|ahead|pre[ ]order*|schedul*
  order* *~2 for (tom*|next|/\w+day/*)
location: where[/'?\w+/]|address*|locat*|phone*|number*|call*|directions|find you*|street*

# Topics on which nothing is recorded. They take precedence: a gift card is not a way to pay.
deals: |
  deal[s]|offers|special offer|discount*|promo*
  use [a|the|my] code|voucher[s]|coupon[s]|loyalty|gift card[s]
tables: table[s]|reserv/\w+/|booking[s]|seat*|(eat|dine|sit) (in*|down*)
catering: cater*|wedding[s]
wifi: wi[ ]fi
parking: park[ing] !(road|lane|street|avenue)
access: wheelchair[s]|accessible|step free

# A booking here, and not at some other place.
booking: >-
  ^[hi/\W+/]((can|could|may) (i|we)|(i|we)['d| would] (like|want) to)
  (book|reserve) a table !((at|in) /[a-z]/*)

contact_detail: name|(phone|mobile) [number]|number|address|details
details_purpose: |
  (why|what[/'s/]) ...30 (need|want|ask*|do with) ...12 (<contact_detail>|that|it) [for]$
  do (i|you) [really] (have to|need) [to] [give] [you] (my|a) <contact_detail>
  (rather not|prefer not to|don't want to|not going to|won't) (give|say|share)
  don't have a (phone|mobile|number)
  is (my|the|a) <contact_detail> (needed|required)
  ^[but] (why|what for)$
total_with_delivery: (with|including|inc[l]|plus) [the] delivery
