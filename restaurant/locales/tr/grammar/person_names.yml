# What differs from English in the name that an order is placed under.

short_surname: ""
first_word: <word>
interjection: tamam|evet|hayır|pardon|merhaba|selam|tabii
introduction: ben|[benim] (adım|ismim)|isim
closing: adına [olsun]|olsun|yaz[ın]|yazabilirsin[iz]|lütfen|teşekkürler
