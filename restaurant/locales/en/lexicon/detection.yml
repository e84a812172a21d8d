# Exceptions for language detection.

# English speakers write these too, so they are evidence for no language.
international: >-
  ok okay ya ye yas hai ciao bot menu avenue boulevard halal haram gluten lactose gelatine intolerant
  intolerance vegan salam salaam assalamualaikum assalamu alaikum allah inshallah alhamdulillah
  bismillah mashallah jazakallah khair iftar

# The English grammar understands these, but they are no evidence for English.
borrowed: sans
