# How an ingredient's `why` is extended, by the basis of its verdict.
knowledge: "{why}"
school: "{why}. I have gone by the {school} school"
evidence: "{why}. I have gone by the restaurant's record"
strictness: "{why}. You asked me to be stricter than that"
leniency: "{why}. You asked me to be lenient"

more_names: and {count} more
