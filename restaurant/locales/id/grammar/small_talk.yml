# Variants of a greeting, a yes or a no that get a reply of their own.

salam: /as+alam\w*/[/'\w+/]|ass|aslm*|salam
confirmation: ya|iya|konfirmasi
go_back: kembali|balik

because: soalnya|karena
statement: /[^,.;!?]{0,60}?/ <remarks.predicate>|<because>
