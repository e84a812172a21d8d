# Hindi. Its romanised words are those of Urdu, except for the ones here.
# restaurant/text/safety_vocabulary.py gives the format.
borrows: [ur, en]
letters: ऀ-ॿ
food_position: before
# Nasal marks are dropped, and long vowels become short ones.
spelling: {"[ँं]": "", ी: ि, ू: ु, ई: इ, "[ऐऍ]": ए, ॉ: ा, ee: i, oo: u, w: v, '([a-z])\1': '\1'}
suffixes: ो, े, यो
terms:
  allergy: (ए|अ|इ)लर्ज*, (ए|अ)लेर्ज*, (इन|इं)टॉलरे*, असहिष्णु*
  intolerance: नहीं (खा|पी|ले) सक*, (खा|पी) नहीं सक*, (हजम|सूट|बर्दाश्त) नहीं, नहीं पच*, पच* नहीं, मना, परहेज, nahi pacht*, pacht* nahi
  avoidance: नहीं (खाता|खाती|खाते|पीता|पीती|पीते), (खाता|खाती|खाते) नहीं
  not_after: "[तो|भी|बिल्कुल] (नहीं|नही) [है]"
  without: बिना, बगैर, (मत|न|ना|नहीं) डाल*, नहीं (चाहिए|होना)
  halal: हलाल, हराम
  only: सिर्फ, केवल, ही, बस, जरूर*, होना, खाता, खाती, खाते, अलावा, keval
  question: क्या, कौन*, कितन*
  request: चाहिए, चाहिये, देना, दीजिए, भेज*, ऑर्डर, आर्डर, एक, दो, तीन, चार, प्लेट, दिखा*
  filler: >-
    मुझे, मुझको, मैं, हम, हमें, मेरा, मेरी, मेरे, को, से, की, का, के, है, हूं, उसे, उसको, बहुत, गंभीर, भी, हो, होती, जाती, चीज*, वाली, बनी, कोई, मांस, रोग, तेल, कृपया, ध्यान, खाना,
    kripya, kripaya, dhyan, gambhir, bhaiya, maans
  person: बेटा, बेटे, बेटी, बच्च*, पत्नी, बीवी, पति, दोस्त, मां, मम्मी, पापा, पिता*, भाई, बहन, patni, pati
  and: और, या, तथा, व, एवं
  but: लेकिन, पर, मगर, परंतु, इसलिए, parantu
  collapse: बेहोश*
  emergency: होश (नहीं|में नहीं|खो*), (एम्बुलेंस|एंबुलेंस), दम घुट*, पित्ती, (एलर्ज*) [का] (रिएक्शन|अटैक|दौरा|प्रतिक्रिया), एनाफ*
  pen: एपिपेन, एपी पेन, एड्रेनाल*
  body: गला, गले, होंठ, होंट, जीभ, जुबान, चेहर*, मुंह, आंख, शरीर, बदन, त्वचा, सीने, छाती, jeebh, sharir
  symptom: सूज, सूजा, सूजन, फूल, फूला, खुजली, चकत्ते, दाने, रैश*, उल्टी*, रिएक्शन
  constriction: बंद, घुट*, नील*, जकड़*, सुन्न
  breath: सांस*, श्वास, shwas
  difficulty: नहीं, दिक्कत, तकलीफ, मुश्किल, परेशानी, कठिनाई, रुक*, बंद, फूल*, अटक*, उखड़*, घुट*
  urgent: मदद, बचाओ, अभी, तुरंत, इमरजेंसी, क्या (करूं|करें), turant
  onset: खाने के बाद, खाकर, खाते ही, अचानक, खाया, लगा*
  habitual: अगर, जब, यदि, खाने से, जाता, जाती, जाते, होती, वरना, पिछल*
  figurative: भूख*, हंस*, कीमत
  common: dhanyavad, dhanyavaad, samasya
conditions:
  gluten: सीलिएक, सीलियक, सिलिएक, सेलियक, सीलिएक*
  halal_only: (मुसलमान|मुस्लिम) (हूं|हैं)
  vegetarian: शाकाहारी (हूं|हैं), shakahari (hun|hu|hoon|hain)
foods:
  celery: अजमोद*, सेलरी
  crustaceans: झींग*, केकड़*, प्रॉन*
  crustaceans + fish + molluscs: सीफूड, सी फूड, समुद्री (भोजन|खाने)
  eggs: अंडा, अंडे, अंडों, अण्ड*
  fish: मछली*, मच्छी, फिश
  gluten: गेहूं, ग्लूट*, आटा, आटे, मैदा, मैदे, जौ
  milk: दूध, डेयरी, डेरी, दही, पनीर, मक्खन, घी, लैक्टो*
  mustard: सरसों, राई
  peanuts: मूंगफली*, मूंग फली, पीनट*, singdana, shengdana
  peanuts + tree nuts: मेवा, मेवे, मेवों, नट, नट्स, ड्राई फ्रूट*
  sesame: तिल
  soya: सोया*
  tree nuts: बादाम, काजू, अखरोट, पिस्ता, पिस्ते
  alcohol: शराब
  aubergine: बैंगन
  banana: केला, केले
  beef: बीफ, गोमांस, गाय का मांस
  chicken: चिकन, मुर्ग*
  chickpea: चना, चने, बेसन
  chilli: मिर्च*
  coconut: नारियल
  garlic: लहसुन
  honey: शहद
  kiwi: कीवी
  mushroom: मशरूम
  onion: प्याज
  pork: सूअर, सुवर, पोर्क
  strawberry: स्ट्रॉबेरी
  tomato: टमाटर
