# Any other language ("und" is BCP 47 for undetermined). Its messages are never read as orders.
# restaurant/text/safety_vocabulary.py gives the format.
letters: Ͱ-֏א-תپچژگی਀-࿿က-፿ក-៿぀-ヿ㐀-鿿
terms:
  allergy: >-
    *过敏*, *過敏*, *アレルギ*, аллерг*, алерг*, αλλεργ*, *אלרג*, *แพ้*, آلرژی, uczul*, alergi(ę|czn*), allergic(o|a), allergia, di ung, xasaasiyad*, mzio
  request: >-
    poproszę, proszę, chcę, chcia(ł|l)*, zam(ó|o)w*, dwa, dwie, trzy, bez, vorrei, voglio, vorremmo, senza, quero, queria, gostaria, sem, dois, duas,
    graag, zonder, twee, drie, vreau, doresc, fără, două, chci, prosím, szeretnék, kérek, nélkül, haluan, ilman, utan, uten, uden, nataka, naomba,
    waxaan, rabaa, gusto, pabili, walang, muốn, không, želim, molim, dua të, میخوام, میخواهم
  common: >-
    dzień, dobry, dziękuję, czy, jest, jestem, mam, nie, się, ile, kosztuje, dla, mnie, oraz, jeden, jedną, macie, na, gdzie, moje, cebuli, frytki,
    buongiorno, buonasera, sono, per, favore, una, uno, anche, della, che, quanto, costa, avete, posso, ordinare, cipolla, patatine, ho, io,
    olá, obrigad(o|a), você*, não, uma, um, com, tenho, sou, eu, meu, minha, para, tem, cebola, vocês,
    ik, wil, een, het, niet, geen, voor, heb, hebben, jullie, alstublieft, alsjeblieft, bestellen, mijn, ben, en, mag,
    bună, mulțumesc, sunt, și, vă, rog, jag, jeg, vill, och, og, tack, tak, har, inte, ikke, ett, jsem, děkuji, köszönöm, egy, két, kiitos,
    tafadhali, asante, mbili, moja, bila, nina, fadlan, mahadsanid, laba, iyo, ako, ko, po, ng, salamat, dalawang, isang, tôi, cho, xin, cảm, ơn, hai, một, phần, bị,
    سلام, لطفا, دو, تا, با, است, هستم, دارم, ندارم, خواهم, را, یک, ممنون, برای
