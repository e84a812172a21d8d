cldr: bn
