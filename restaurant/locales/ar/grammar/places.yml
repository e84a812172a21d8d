# Overrides en/grammar/places.yml.

level: "[{negation: لا|بدون|غير} ]<_level_name>"
_level_name: |
  {self_certified: بحسب قوله}
  {certified: [ب|ال]شهادة|[ال]معتمد[ة]}
  {muslim_friendly: مناسب[ة] للمسلمين}
  {pork_free: (بلا|بدون) خنزير}
  {vegetarian: [ال]نباتي[ة]}
exclusive: فقط|بس
no_alcohol: (بدون|بلا|لا يقدم|ما يقدم) [ال](كحول|خمر|خمور)
open_now: مفتوح[ة]|فاتح[ة]
_unit: "{kilometre: كم|كيلو*}|{metre: متر}|{minute: دقيقة|دقائق|دقايق}"
walking: مشي*
driving: "[بال]سيارة"
unsupported_filter: مصلى|مواقف|واي فاي
sequence: "* [,] (ثم|وبعده|وبعدين) *"
not_rating: (\/|من) (5|خمسة)
