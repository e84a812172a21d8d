# The currencies that each sign can stand for. ISO codes need no entry.
"£": GBP, EGP, GIP, LBP, SYP, SDG, FKP
"€": EUR
euro: EUR
euros: EUR
"$": USD, CAD, AUD, NZD, SGD, HKD, TWD, MXN, ARS, CLP, COP, UYU, BRL, BND, DOP, FJD, JMD, TTD, XCD, NAD, BBD, BSD, MOP
us$: USD
nz$: NZD
a$: AUD
au$: AUD
c$: CAD, NIO
ca$: CAD
s$: SGD
hk$: HKD
nt$: TWD
mx$: MXN
r$: BRL
s/: PEN
s/.: PEN
"₹": INR
rs: INR, PKR, LKR, NPR, MUR
"₨": INR, PKR, LKR, NPR, MUR
"¥": JPY, CNY
"￥": JPY, CNY
円: JPY
yen: JPY
元: CNY, TWD, HKD
"₩": KRW
원: KRW
won: KRW
"₺": TRY
tl: TRY
"₽": RUB
руб: RUB, BYN
р: RUB, BYN
"₴": UAH
грн: UAH
лв: BGN
"₸": KZT
"₱": PHP
"฿": THB
บาท: THB
baht: THB
"₫": VND
đ: VND
"₪": ILS
"₦": NGN
"৳": BDT
tk: BDT
rp: IDR
rm: MYR
r: ZAR
ksh: KES
kr: DKK, SEK, NOK, ISK
fr: CHF
zł: PLN
kč: CZK
ft: HUF
lei: RON, MDL
dh: MAD, AED
dhs: AED, MAD
sr: SAR
qr: QAR
kd: KWD
bd: BHD
jd: JOD
le: EGP
د.إ: AED
درهم: AED, MAD
ر.س: SAR
ريال: SAR, QAR, OMR, YER
د.ك: KWD
دينار: KWD, JOD, BHD, IQD, TND, DZD, LYD
ج.م: EGP
جنيه: EGP
"₡": CRC
"₲": PYG
"₭": LAK
"₮": MNT
"₵": GHS
gh₵: GHS
"₼": AZN
"₾": GEL
"֏": AMD
"؋": AFN
"៛": KHR
"﷼": SAR, IRR, QAR, OMR, YER
rd$: DOP
