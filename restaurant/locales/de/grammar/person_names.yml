# Overrides en/grammar/person_names.yml.

short_surname: can
first_word: <word>
interjection: oh|ok|okay|ja|nein|sorry|hallo|hi|also|und|einfach
introduction: ([ich ](bin|heiße)|hier ist)[ der| die]|das ist für|für|auf[ den namen]
closing: hier|bitte|danke
