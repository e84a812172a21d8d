# Turkish. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
food_position: before
suffixes: a, e, ya, ye, i, u, yi, yu, si, su, na, ne, da, de, dan, den, tan, ten, la, le, li, lu, im, um, m, in, un, ler, lar, lere, lara, leri, lari, ini, unu
terms:
  allergy: alerj*, alerg(i|im|isi), alarj*, intolerans*, intoleran*, hassasiyet*, duyarlilig*
  intolerance: >-
    yiyem(iyor*|ez*|em), tuketem*, icem(iyor*|em), dokun(uyor*|ur), yememe(m|si) (lazim|gerek*), yememeli*, yasak*, hassas(im|iz), sindirem*
  avoidance: yemiyor*, yemem, yemeyiz, yemez, tuketmiyor*, tuketmem, kullanmiyor*, icmiyor*, icmem
  not_after: "[falan|filan|da|de|hic|artik] (yok|yoktur|degil*|bulunmuyor|bulunmamakta*|kalmadi|gecti)"
  without: olmasin, olmadan, koyma*, istemiyor*, icermesin, icermeyen, olmayan, domuzsuz
  halal: helal*, halal
  only: sadece, yalniz*, mutlaka, kesinlikle, olmali*, olsun, sart, lazim, gerek*, yiyor(um|uz), yerim, yeriz, tuketiyor*, disinda, olmayan, hassasiyet*, dikkat
  question: mi, mu, midir, mudur, misiniz, musunuz, hangi*, neler*, nedir
  request: >-
    istiyor*, isterim, alayim, alalim, alabilir*, alacag*, ekle*, ver, verin, gonder*, siparis*, tane, adet, porsiyon, iki, uc, dort, bes, oner*, goster*, menu
  filler: >-
    ben, benim, bende, bana, biz, bizim, onun, var, vardir, karsi, cok, ciddi, siddetli, agir, ileri, derece*, da, de, bir, lutfen, dikkat, urun*, iceren,
    her, turlu, tum, hasta*, ayrica, cunku, gida, merhaba, selam, sey*, eti, yagi, a, e, ya, ye, hic, asla, protein*
  person: ogl*, kiz(im|imin|imiz*), cocu(k|g)*, esim*, karim*, kocam*, arkadas*, annem*, babam*, kardes*, bebe(k|g)*, misafir*
  and: ve, veya, ile, hem, ya da, bir de
  but: ama, fakat, ancak, haric, yalniz
  emergency: >-
    anafila*, alerjik (reaksiyon*|sok*), alerji (kriz*|sok*|atag*), astim kriz*, kurdesen*, urtiker*, ambulans*, bilinc* (kapa*|kayb*|yok|gitti|yerinde degil),
    baygin*, nefessiz, kendinden gecti, tepki vermiyor, uyanmiyor, havale gecir*, fenalas*, yere yigil*, morar*, yutkunam*, hirilti*
  collapse: bayil(di|mis|iyor|acak|mak), bogul*
  pen: adrenalin*, oto enjektor*, otoenjektor*, penepin*, epipen*
  body: bogaz*, duda(k|g)*, dil, dili, dilim, yuz, yuzu, yuzum, agz*, gozu*, gozler*, surat*, vucu(t|d)*, cild*, gogs*, gogus*
  symptom: >-
    sis(ti*|iyor*|me*|mis*|lik*|er|erim), kabar*, kasin*, kizarikl*, kizar(di|iyor), dokuntu*, kus(uyor*|tu*),
    bas(im|i) donuyor, carpinti*, kalb(im|i) carpiyor, titriyor*, doktor (lazim|cagir*)
  constriction: >-
    kapan*, daral*, tikan*, sikis*, uyus*, dugumlen*,
    kipkirmizi, tuhaf
  breath: nefes*, solu(k|g)*, solunum*
  difficulty: alam*, almiyor*, darl*, daral*, zor*, gucluk*, kesil*, tikan*, sikinti*, hirilti*, yetm*
  urgent: yardim*, imdat, acil, simdi, su an*, ne yap*
  onset: yedikten, yedi*, yemekten sonra, birden, aniden, az once, yapti(k|m), kullandi*, vurdu*, uyguladi*
  habitual: gosteri*, veriyor*, oluyor, yersem, yerse, yiyince, yedigimde, yediginde, icince, zaman, yapiyor, yapar, gecen, tasiyor*, yoksa
  figurative: karn*, mide*, aclik*, acim, aciktim, gulmek*, tokluk*, lezzet*, tadi*, fiyat*, sicak*, tatli*, cok (begen*|sev*|guzel)
  ignore: helal olsun (size|sana|be|valla*), bayildi(m|k), alerjen*, balikesir*, sutlac*, muskat, bali, unlu, misir carsi*
conditions:
  gluten: colyak*, colyag*, glutensiz beslen*
  broad bean: favizm*
  halal_only: musluman(im|iz)
  vegetarian: vejetaryen(im|iz), vejeteryan(im|iz), vejeteryen(im|iz)
  vegan: vegan(im|iz)
foods:
  celery: kereviz*
  crustaceans: karides*, yengec*, istakoz*, kerevit*
  crustaceans + molluscs: kabuklu deniz [urun*|canli*|mahsul*], kabuklu(lar|lara)
  crustaceans + fish + molluscs: deniz (urun*|mahsul*)
  eggs: yumurta*
  fish: balik*, balig*, somon*, hamsi*
  gluten: gluten*, bugday*, arpa, cavdar*, yulaf*, un, una, bulgur*
  lupin: aci bakla*, lupen*
  milk: sut, laktoz*, peynir*, yogur(t|d)*, tereyag*, krema*, kazein*
  molluscs: yumusakca*, midye*, kalamar*, ahtapot*, istiridye*
  mustard: hardal*
  peanuts: yer fisti*, yerfisti*
  peanuts + tree nuts: fisti(k|g)*, kuruyemis*, kuru yemis*, cerez*
  sesame: susam*, tahin*
  soya: soya*
  sulphites: sulfit*, kukurt*
  tree nuts: findi(k|g)*, ceviz*, badem*, kaju*, (antep|sam|cam) fisti*, antepfisti*, [sert] kabuklu (yemis*|meyve*|kuruyemis*)
  alcohol: alkol*
  apple: elma
  aubergine: patlican*
  banana: muz
  beef: dana, sigir
  broad bean: bakla
  chicken: tavuk, tavug*
  chickpea: nohu(t|d)*
  chilli: biber*
  chocolate: cikolata*, kakao*
  coconut: hindistan ceviz*
  corn: misir
  garlic: sarimsa*, sarmisa*
  honey: bal
  kiwi: kivi*
  lentil: mercime*
  meat: et
  mushroom: mantar*
  onion: sogan*
  pea: bezelye*
  peach: seftali*
  pineapple: ananas*
  pork: domuz*
  strawberry: cile(k|g)*
  tomato: domates*
