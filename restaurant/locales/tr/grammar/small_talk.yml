# Variants of a greeting, a yes or a no that get a reply of their own.

salam: /\w{0,3}sel[a]+m[u]?n? ?aleyk\w+/|sa|s.a
confirmation: evet|onay*
go_back: geri

because: çünkü
statement: /[^,.;!?]{0,80}?/ <remarks.predicate> $
