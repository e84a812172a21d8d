flat: <en>|appartement|appart|appt|bât|bâtiment
house_number: |
  /\d{1,5}[a-z]?(?: ?(?:bis|ter)\b)?/
generic_place: "(le|la) {noun: /[a-z]+\\Z/}"
lead_in: |
  (<interjection>/,? /)~3[(<subject>[ au| à]|au|à)/ /]
interjection: oh|ah|ok|oui|ouais|non|pardon|désolé[e]|alors|en fait|plutôt
subject: c'est|j'habite|je suis|on est|nous sommes
conjunction: et|mais|pas
order_start: ^ (et|plus|aussi|un|une|/\d+/)
