# Korean, in Hangul and romanised. Spaces are optional, so most terms may occur within a word.
# restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
letters: 가-힣ㄱ-ㅣ
food_position: before
# The systems of romanisation become one.
spelling: {eo: o, "eu|oo": u, k: g, t: d, p: b, r: l, ch: j, sh: s, ae: e, '([a-z])\1': '\1'}
suffixes: >-
  이, 가, 은, 는, 을, 를, 에, 도, 만, 랑, 이랑, 과, 와, 하고, 나, 이나, 류, 요, 이요, 에는, 에도, 알레르기, 알러지, 의,
  i, ga, eun, neun, eul, reul, e, do, man, rang, irang, hago, yo
terms:
  allergy: "*알레르기*, *알러지*, *알레지*, *알러르기*, *알레르지*, *알르레기*, *앨러지*, *불내증*, *과민증*, al(e|eo)r(eu|)gi*, aleoji*, alerji*, bulnaejeung*"
  intolerance: >-
    *못[ ]먹*, *못[ ]마*, 먹(으면|어서는) 안*, 먹을 수 없*, 먹지 못*, 소화* (못*|안*), mo(t|n|s)[ ]meo(g|k)*, meogeumyeon an*
  avoidance: 안[ ]먹*, 먹지 않*, 안[ ]마*, an[ ]meo(g|k)*
  not_after: "[전혀|딱히|따로|하나도] (*없어*|*없습*|*없음*|없고|없는데*|없다|없네*|아니*|아닙*), eo(b|p)s*, eopd*"
  without: 빼*, 없이, 없는, 넣지, 제외*, ppaego, ppaejuseyo, eopsi
  halal: "*할랄*, halal, hallal"
  only: "*만, 꼭, 반드시, *어야*, *여야*, 오직, 밖에, 아니면, 먹어요, 먹습니다, 필요*, *man, kkok, meogeoyo"
  question: 있나요, 인가요, 뭐*, 어떤, 혹시, *나요, *까요
  request: "*주세요, *줘, *줘요, 주문*, *게요, 추가*, 추천*, 하나, 개, *인분, 메뉴*, juseyo, jumun*, hana"
  filler: >-
    저, 제, 나, 내, 전, 우리, 저희, 있*, 심한, 심해*, 심하*, 심각*, 대한, 대해, 좀, 음식, 제품, 들어간, 때문*, 안녕*,
    jeo, je, na, jeoneun, naneun, isseo*, iss(eu|u)mnida, itseoyo, simhan, eumsik
  person: 아이*, 애, 아들*, 딸, 아내, 와이프, 남편*, 친구*, 엄마*, 아빠*, 어머니*, 아버지*, 동생*, 아기*, 일행*, adeul, ttal, chingu
  and: 그리고, 및, 또는, 하고, 랑, geurigo, hago, rang, irang
  but: 근데, 하지만, 그런데, 그래서, geunde
  emergency: >-
    *아나필*, *호흡곤란*, *두드러기*, *구급차*, *앰뷸런스*, 의식* (없*|잃*|흐*), 정신* 잃*, 쇼크*, 실신*, 경련*, 119* 불러*, 숨[을|이]못*, 숨[이]안*, 알레르기 반응*,
    dudeureogi*, anapil*, hoheupgonran*, uisik* (eop*|il*), gugeupcha*
  collapse: "*기절*, *쓰러*, 질식*, gijeol*, sseureo*"
  pen: "*에피펜*, *에피네프린*, *아드레날린*, 젝스트*"
  body: 목, 목구멍*, 입술*, 혀, 얼굴*, 입, 입안*, 눈, 온몸*, 몸, 피부*, 기도, 가슴*, mok, mogi, ipsul*, hyeo, eolgul*, onmom*
  symptom: "*부었*, *부어*, *붓*, 부은, 부풀*, 퉁퉁, 가려*, 가렵*, 간지*, 발진*, 구토*, 토해*, 토하*, bueo*, bu(t|s)(go|gi|neun)*, garyeo*"
  constriction: 막히*, 막혀*, 막혔*, 조여*, 조이*, 파래*, 파랗*, 답답*, 마비*, makhy*, makhi*
  breath: 숨, 숨쉬*, 호흡*, sum, sumswi*, hoheup*
  difficulty: 못*, 안, 안쉬*, 힘들*, 힘드*, 어려*, 어렵*, 곤란*, 막*, 가빠*, 가쁘*, 차요, 차고, 없*, 않*, mot, mos, an, himdeul*, makhy*
  urgent: 도와*, 살려*, 지금*, 응급*, 어떡*, dowa*, salryeo*, sallyeo*, jigeum
  onset: 먹고, 먹었*, 먹은, 갑자기, 방금, 맞았*, 놨*, 놓았*, 썼*, 사용했*, meokgo, gapjagi
  habitual: "*먹으면, *마시면, 때마다, 예전*, 적이, 가지고, 갖고, meogeumyeon"
  figurative: "*배고*, 배가, 배불*, 웃겨*, 맛있*, 가격*, 매워*, baego*"
  ignore: "*는 게, *은 게, 그게, 땅콩버터향, 알레르기 (정보*|표시*|유발*|성분*), 밀크티, 콩나물*"
  common: annyeong*, gamsa*, kamsa*, eolma*, mwo, isseoyo, eopseoyo, hamnida, imnida, jebal, baedal*, maewo*, masisseo*, jukgesseo*
conditions:
  gluten: "*셀리악*, *실리악*, 소아지방변증*"
  halal_only: 무슬림(이*|입*), 이슬람교도*, museullim*
  vegetarian: 채식주의자*
  vegan: 비건(이에요|입니다|이라*)
foods:
  celery: "*셀러리*, *샐러리*"
  crustaceans: "*갑각류*, *새우*, 게, *꽃게*, 대게, 게살*, *랍스터*, *가재*, saeu, saewoo, gapgak*"
  crustaceans + fish + molluscs: "*해산물*, *해물*, *어패류*, haesanmul*, haemul*"
  eggs: "*계란*, *달걀*, 난류*, gyeran*, dalgyal*"
  fish: "*생선*, *고등어*, *참치*, *연어*, 어류*, 멸치*, saengseon*"
  gluten: "*글루텐*, *밀가루*, 밀, 보리, 호밀, milgaru*, geulluten*"
  lupin: 루핀*
  milk: "*우유*, *유제품*, *유당*, *치즈*, 버터, 락토*, uyu*, yudang*, yujepum*"
  molluscs: "*조개*, *오징어*, 굴, *홍합*, *전복*, *문어*, *낙지*, 연체*, 패류*, jogae*, ojingeo*"
  mustard: "*겨자*, *머스타드*, *머스터드*, gyeoja*"
  peanuts: "*땅콩*, ttangkong*, ttang kong*"
  peanuts + tree nuts: "*견과*, gyeongwa*"
  sesame: "*참깨*, 깨, *참기름*, 들깨*, chamkkae*, kkae"
  soya: "*대두*, 콩, *두부*, 두유*, kong, daedu*"
  sulphites: "*아황산*"
  tree nuts: "*호두*, *아몬드*, *캐슈*, 잣, *피스타치오*, *헤이즐넛*, *마카다미아*, hodu*"
  alcohol: 술, 알코올*
  apple: 사과
  beef: 소고기*, 쇠고기*, sogogi*
  buckwheat: "*메밀*, memil*"
  chicken: 닭, 닭고기*, dakgogi*
  cucumber: 오이
  garlic: 마늘*
  kiwi: 키위*
  mango: 망고*
  mushroom: 버섯*
  onion: 양파*
  peach: "*복숭아*, boksunga*"
  pork: "*돼지*, 돈육*, dwaeji*"
  strawberry: 딸기*
  tomato: 토마토*
