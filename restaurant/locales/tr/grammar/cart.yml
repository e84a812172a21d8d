# Phrases that decide whether a message edits the cart, and how it relates to the previous turn.

cart: sepet*
past_orders: siparişlerim*

preference_verb: sev*
price_question: ne kadar|kaç|kaça|fiyatı
bare_no: hayır
repetition: yine|tekrar|aynısı
plural: /\w+l[ae]r/

conjunction: ve|bir de|ayrıca|yanına|ama|\&|+
acknowledgement: ^ (tamam|peki|ok|anladım) $
condition: öyleyse|(helal|uygun|var|yok|değil)(se|sa|ise)
