/** Scripts in which a word is found inside a longer run of letters. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** The source of a pattern for any of these words, the longest first. */
export function anyOf(words: Iterable<string>): string {
  const patterns = [...new Set(words)]
    .sort((a, b) => b.length - a.length)
    .map((word) => {
      const letters = word
        .normalize("NFKC")
        .replace(/[$()+?[\\\]^{|}]/g, "\\$&")
        .replaceAll(".", "\\.?")
        .replaceAll("*", "[\\p{L}\\p{M}]*");
      return { letters, isSpaced: !UNSPACED.test(word) && /\p{L}/u.test(word) };
    });
  const either = (isSpaced: boolean): string =>
    patterns
      .filter((each) => each.isSpaced === isSpaced)
      .map(({ letters }) => letters)
      .join("|") || "(?!)";
  // Arabic joins its article to a word.
  return `(?:(?<![\\p{L}\\p{M}])(?:ال)?(?:${either(true)})(?![\\p{L}\\p{M}])|${either(false)})`;
}

/** A star stands for any ending. */
function listed(words: string): string {
  return anyOf(words.trim().split(/\s+/));
}

export const FEE =
  listed(`fee fees charge charges cost costs price deliveryfee deliverycharge frais prix tarif* costo coste precio preu preço
  taxa taxă custo prezzo spese gebühr* liefergebühr* lieferkosten versandkosten kosten preis bezorgkosten prijs avgift leveransavgift gebyr
  leveringsgebyr pris maksu toimitusmaksu hinta tasu hind opłata koszt cena cijena díj ára ücret* qiymət* haqqı çmimi caj bayaran harga phí giá
  kuɗi* стоимость цена плата такса төлбөр үнэ κόστος χρέωση τιμή արժեք* ფასი საფასური رسوم رسم سعر أجرة اجرة تكلفة هزینه کرایه فیس शुल्क चार्ज
  চার্জ ফি ค่าส่ง ค่าจัดส่ง ຄ່າສົ່ງ ថ្លៃដឹក 送料 配達料 配送料 料金 配送费 配送費 运费 運費 外送費 배달비 배달료 배달팁 배송비`);

export const DELIVERY =
  listed(`deliver* shipping livraison envío envio enviament entrega domicilio reparto lliurament consegna lieferung versand
  bezorging levering leverans toimitus kuljetus kohaletoimetamine tarne dostaw* dostav* livrare* szállítás* kiszállítás* teslimat çatdırılma
  dërgesa transporti gihandin penghantaran isarwa giao hàng доставк* хүргэлт* παράδοση* διανομή առաքում მიწოდება მიტანა توصيل ارسال ڈیلیوری ترسیل
  डिलीवरी ডেলিভারি จัดส่ง ส่ง ສົ່ງ ដឹកជញ្ជូន 配達 配送 外送 배달 배송`);

export const FREE =
  listed(`free gratis grátis gratuit* gratuït* offert* kostenlos* kostenfrei* frei ilmainen tasuta darmow* bezpłatn* besplatn*
  ingyen* ücretsiz bedava pulsuz falas belaş percuma kyauta miễn бесплатн* безплатн* үнэгүй δωρεάν անվճար უფასო مجان* رایگان مفت मुफ़्त मुफ्त
  निःशुल्क ফ্রি বিনামূল্যে ฟรี ຟຣີ ឥតគិតថ្លៃ 無料 免费 免費 免 무료`);

export const MINIMUM =
  listed(`min minim* mínim* mín mindest* mbw minst* vähim* miinimum* asgari najmanj* thiểu мин миним* доод ελάχιστ* նվազագույն
  მინიმ* أدنى ادنى أقل اقل حداقل न्यूनतम সর্বনিম্ন ন্যূনতম ขั้นต่ำ ຂັ້ນຕ່ຳ អប្បបរមា 最低 起送 低消 최소`);

/** An amount beside one of these is a threshold, a rate or a discount. */
export const CONDITION =
  listed(`order orders spend over above under below from upto max maximum per each extra additional plus surcharge off discount
  if after before was commande* dès partir delà par pedido* comanda comandă desde más acima mais por ordin* oltre sopra bestell* ab über pro vanaf
  boven över fra från yli alates üle zamówieni* od powyżej iznad peste felett rendelés* sipariş* üzeri* üstü sifariş* mbi pesanan melebihi đơn trên
  từ заказ* от свыше за поръчка над дээш άνω από طلب* فوق أكثر اكثر من لكل خصم سفارش بالای آرڈر زائد ऑर्डर ऊपर अधिक অর্ডার বেশি ขึ้นไป ครบ 以上 注文 满 滿 每
  이상 주문 + half ونصف ونص`);

/** Of distance and time. */
export const UNIT =
  listed(`km kms kilomet* mi mile miles m meter* metre* min mins minut* h hr hrs hour* heure* hora* std dk dakika км мин минут* час*
  كم كيلو* دقيقة دقائق دقیقه ساعة ساعت منٹ किमी मिनट কিমি মিনিট กม นาที phút 分 公里 キロ 분 %`);

/** As in "Rp 10 rb", where the digits are not the whole amount. */
export const THOUSAND = listed("k rb ribu mil bin тыс* ألف الف آلاف هزار nghìn ngàn 千 万 천 만");

/** These join the words of a label, as in "frais de livraison". */
export const FILLER = listed("of is the de di da del la le za за :");

/** What people write for a currency, beyond its names and signs in the Unicode data. */
export const CURRENCY_WORDS: Readonly<Record<string, readonly string[]>> = {
  KWD: ["k.d.", "دنانير"],
  BHD: ["b.d.", "دنانير"],
  JOD: ["j.d.", "دنانير"],
  SAR: ["s.r.", "﷼"],
  QAR: ["q.r."],
  OMR: ["r.o."],
  AED: ["dh", "dhs", "دراهم"],
  MAD: ["dh", "dhs"],
  EGP: ["l.e.", "ج"],
  CHF: ["fr.", "sfr."],
  INR: ["rs.", "रु."],
  PKR: ["rs."],
  BDT: ["tk."],
  TRY: ["tl"],
  RUB: ["руб.", "р."],
  UAH: ["грн."],
  VND: ["đ"],
  CNY: ["元", "块", "rmb"],
  TWD: ["元"],
  THB: ["บาท"],
  LAK: ["ກີບ"],
  KHR: ["រៀល"],
  KRW: ["원"],
};

export const FILS = ["fils", "فلس", "فلسا", "baisa", "بيسة"];
export const CENTS = ["cent", "cents", "¢", "pence"];
