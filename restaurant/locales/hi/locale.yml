cldr: hi
