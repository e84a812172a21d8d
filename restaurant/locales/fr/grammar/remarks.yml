predicate: est|sont|était|étaient|suis|sommes|semble
person: (je|j) (suis|ai)|on (est|a)|nous (sommes|avons)|(mon|ma|mes) * (est|sont)
recipient: pour (mon|ma|mes|notre|nos)
opinion: |
  adore|kiffe|entendu
  (est|sont|était|étaient) [très|trop|vraiment|super] (bon*|délicieu*|excellent*)
acceptance: |
  me (va|tente|dit|convient)|ira|iront|sera|serait
  <order_keywords.politeness>
