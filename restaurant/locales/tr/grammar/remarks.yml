# Signs that a part of a message is a statement and not a request.

predicate: /\w{2,}(yd[iu]|yor|yorum|yoruz|m[iu]st[iu]m?)/|güzeldi|açım|açız|acıktım|acıktık|geldi
person: açım|açız|acıktım|acıktık|geliyor|gelecek
opinion: sev(erim|iyorum|er|iyor)|bayılı*|beğendi*|duydum|harika*|güzeldi|lezzetli*|meşhur*
acceptance: iyi (olur|gider)|olsun|<order_keywords.politeness>
