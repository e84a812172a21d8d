cldr: ko
