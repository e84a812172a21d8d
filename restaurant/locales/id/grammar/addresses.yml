# What differs from English in the parts of an address.

flat: unit|kamar|<en>
lead_in: (<interjection>/,? /)~3[(di|ke)/ /]
interjection: oh|ok|oke|ya|iya|eh|maaf
conjunction: dan|tapi|sama
order_start: ^ (dan|sama|tambah|/\d+/)
