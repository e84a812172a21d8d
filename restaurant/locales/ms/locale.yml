cldr: ms
