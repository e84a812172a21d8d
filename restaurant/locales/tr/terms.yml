# Keyed by the English name that is stored: allergens, foods, schools, statuses and opening hours.
names:
  celery: kereviz
  crustaceans: kabuklu deniz ürünleri
  eggs: yumurta
  fish: balık
  gluten: gluten
  lupin: acı bakla
  milk: süt
  molluscs: yumuşakçalar
  mustard: hardal
  peanuts: yer fıstığı
  sesame: susam
  soya: soya
  sulphites: sülfitler
  tree nuts: sert kabuklu yemişler
  pork: domuz eti
  alcohol: alkol
  beef: sığır eti
  lamb: kuzu eti
  chicken: tavuk
  gelatine: jelatin
  Hanafi: Hanefi
  Maliki: Maliki
  Shafi'i: Şafii
  Hanbali: Hanbeli
  Ja'fari: Caferi
  placed: onay bekliyor
  accepted: kabul edildi
  ready: hazır
  out for delivery: yolda
  completed: tamamlandı
  rejected: reddedildi
  cancelled: iptal edildi
  expired: süresi doldu
  awaiting payment: ödeme bekliyor
  abandoned: ödenmedi
  "off": kapalı
  PH: resmî tatiller

# As in restaurant/diet/data/explanations.yml.
explanations:
  knowledge: "{why}"
  school: "{why}. {school} mezhebini esas aldım"
  evidence: "{why}. Restoranın kaydını esas aldım"
  strictness: "{why}. Benden daha titiz olmamı istediniz"
  leniency: "{why}. Benden esnek olmamı istediniz"
  more_names: "ve {count} tane daha"

# The `why` of each kind in restaurant/diet/data/kinds.yml.
halal_reasons:
  plant: "bitki, mineral veya fermantasyon kaynaklı"
  plain_dish: "genellikle etsiz ve alkolsüz yapılır"
  prepared: "adına göre helal malzemelerden yapılmış"
  soft_drink: "adı ne çağrıştırırsa çağrıştırsın alkolsüz bir içecek"
  additive: "bitkilerden, minerallerden veya sentetik olarak üretilir"
  dairy: "helal bir hayvanın sütü, kesim gerektirmez"
  egg: "helal bir kuşun yumurtası"
  honey: "arılar üretir ve helaldir"
  fish: "balıktan elde edilir, kesim gerektirmez"
  locust: "helal olduğunda ittifak edilen tek böcek"
  vegetarian_cheese: "hayvansal maya olmadan yapılmış"
  plant_rennet: "hayvandan elde edilmez"
  claimed: "helal sertifikalı olarak tanımlanmış; bu satıcının beyanıdır ve doğrulanmamıştır"
  claimed_product: "helal sertifikalı olarak tanımlanmış; bu satıcının beyanıdır ve doğrulanmamıştır"
  explained: "etikette belirtilmiş"
  pork: "domuzdan elde edilir"
  cured_pork: "başka bir et belirtilmedikçe domuz etidir"
  pork_dish: "domuz etiyle yapılır"
  blood: "kandır veya kanla yapılır"
  forbidden_animal: "yırtıcı, haşere veya amfibi gibi helal standartlarının dışladığı bir hayvandan"
  not_slaughtered: "helal usulle kesilmediği belirtilmiş"
  alcohol: "sarhoş edici bir içki"
  cocktail: "alkollü bir içki"
  drink_name: "alkollü bir içkinin adı"
  alcohol_dish: "şarap, bira veya sert içkiyle yapılır"
  intoxicant: "sarhoş edici bir madde"
  meat: "helal bir hayvandan, ancak yalnızca usulünce kesilmişse helal"
  meat_dish: "genellikle etle yapılır; et yalnızca usulünce kesilmişse helaldir"
  processed_meat: "domuz değil, ancak yalnızca kesimi ve kılıfı helalse helal"
  unnamed_meat: "hayvan ve kesim şekli belirtilmemiş"
  unnamed_cut: "hayvan ve kesim şekli belirtilmemiş"
  usually_pork: "çoğunlukla domuz etiyle yapılır ve et belirtilmemiş"
  called_halal: "helal deniyor, ancak sertifika belirtilmemiş"
  contested_slaughter: "sertifika kurumları bayıltma, makineyle kesim ve gayrimüslimin kesimi konusunda ayrışır"
  gelatine: "çoğunlukla domuzun deri ve kemiğinden yapılır, kaynağı belirtilmemiş"
  animal_fat: "hayvansal olabilir ve kaynağı belirtilmemiş"
  stock: "çoğunlukla et veya kemikten yapılır ve kaynağı belirtilmemiş"
  meat_flavour: "tadını verdiği etten yapılmış da olabilir, olmayabilir de"
  prawn: "mezhepler ayrışır: Maliki, Şafii, Hanbeli ve Caferilere göre helal, Hanefi âlimleri arasında ihtilaflı"
  shellfish: "mezhepler ayrışır: Maliki, Şafii ve Hanbelilere göre helal, Hanefi ve Caferilere göre değil"
  scaleless_fish: "mezhepler ayrışır: Sünni mezhepler genelde izin verir, Caferiler yalnızca pullu balık yer"
  disputed_animal: "bu hayvanın yenip yenmeyeceğinde mezhepler ayrışır"
  carmine: "koşnil böceğinden kırmızı bir boya; sertifika kurumları ayrışır, Hanefi âlimleri genelde reddeder"
  insect: "bir böcek; çoğu mezhep reddeder, Malikiler bazılarına izin verir"
  secretion: "bir hayvan salgısıdır ve çoğunlukla alkolde çözülür; sertifika kurumları ayrışır"
  cheese: "hayvansal mayayla yapılmış olabilir; bu konuda mezhepler ve sertifika kurumları ayrışır"
  rennet: "buzağı şirdeninden maya içerir; hayvan usulünce kesilmemişse mezhepler ayrışır"
  unnamed_rennet: "hayvansal veya mikrobiyal olabilir; hayvansal mayada mezhepler ayrışır"
  wine_vinegar: "mezhepler ayrışır: Hanefiler sirkeye dönüşen şarabı kabul eder, Şafii ve Hanbeliler kasten dönüştürülmüşse etmez"
  spirit_vinegar: "damıtılmış alkolden yapılır; yaygın kabul görür, ancak bazıları şarap sirkesi gibi değerlendirir"
  extract: "genellikle az miktarda alkol içerir; izin verilen miktarda sertifika kurumları ayrışır"
  dealcoholised: "alkollü bir içkiyi taklit eder ve iz miktarda alkol kalabilir; sertifika kurumları ayrışır"
  drink_flavour: "tadını verdiği içkiyle yapılmış olabilir; sertifika kurumları ayrışır"
  either_source: "bitkisel de hayvansal da olabilir ve kaynağı belirtilmemiş"
  animal_additive: "türü ve kesimi belirtilmemiş hayvanlardan yapılır"
  flavouring: "hayvansal özüt veya alkol içerebilir ve kaynağı belirtilmemiş"
  unnamed_additive: "etikette hangisi olduğu yazmıyor"
  often_gelatine: "çoğunlukla jelatinle yapılır"
  often_alcohol: "her zaman olmasa da çoğunlukla alkolle yapılır"
  often_lard: "çoğunlukla domuz yağı, domuz eti veya et suyuyla yapılır"
  often_shellfish: "çoğunlukla karides ezmesi, istiridye sosu veya etle yapılır"
  often_carmine: "çoğunlukla böceklerden elde edilen karminle renklendirilir"
  fermented: "bu alkol oluşturabilir ve oranı belirtilmemiş"
  cheese_dish: "genellikle peynir içerir; mayası konusunda mezhepler ve sertifika kurumları ayrışır"
  varies: "tarifler değişir ve malzemeleri verilmemiş"
  form: "neyden yapıldığı belirtilmemiş"
  something_added: "neyle olduğu belirtilmemiş"
  something_treated: "bu işlemin uygulandığı gıda belirtilmemiş ve çoğunlukla ettir"
  mixed_category: "menünün bu bölümünde domuz veya alkol var ve bu ürünü ayıran bir kayıt yok"
  disclaimed: "metin bunu kendisi söylüyor; yani yazandan fazlasını içerebilir"
  trace: "haramdır ve etikete göre bulunabilir"
  unknown: "tanımadığım bir malzeme, bu yüzden kefil olamam"
  unlisted: "kayıtlı bir malzeme listesi yok"
  nothing: "hiçbir malzeme belirtilmemiş"
  shared_fryer: "fritözler helal olduğu bilinmeyen yiyeceklerle ortak kullanılıyor"
