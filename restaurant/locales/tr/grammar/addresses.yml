# What differs from English in the parts of an address.

flat: daire|<en>
lead_in: (<interjection>/,? /)~3
interjection: tamam|evet|hayır|pardon|tabii|aslında
conjunction: ve|ama|bir de
order_start: ^ (ve|bir|/\d+/)
