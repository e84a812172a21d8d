# See en/grammar/remarks.yml.

predicate: كان[ت]|صار
person: عندي|عندنا|جاي[ين]
recipient: "[ل](زوجتي|زوجي|ابني|بنتي|أخي|أختي|أمي|صاحبي|صديقي|الأولاد|لأولاد)"
opinion: أعشق|[ب](يحب|تحب)|غالي[ة]|سمعت|عجبني|عجبتني|كان[ت] (لذيذ|رائع|طيب|حلو|ممتاز)[ة]
acceptance: <order_keywords.politeness>
