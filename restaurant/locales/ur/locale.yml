cldr: ur
