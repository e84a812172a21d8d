# Signs that a part of a message is a statement and not a request.

predicate: lapar|laper|haus|capek|enak|sedang di|lagi di
person: lapar|laper|haus|capek
opinion: suka|doyan|katanya|dengar|denger|enak|terkenal
acceptance: (kayaknya|sepertinya) enak|boleh|saja|deh|dong
recipient: "[untuk|buat] (anak|istri|suami|teman|temen|ibu|bapak|ayah|adik|kakak)*"
