cldr: es
