import pytest

from grouping.engine import InputError
from grouping.engine.formats.decoding import decode, decode_with_warning

WESTERN = "Café orders: LATTE, CAFÉ AU LAIT, crème brûlée\nGrößen: Maß, Übergröße"
RUSSIAN = "Деревья: дуб, сосна, берёза, клён\nЦвета: красный, синий, белый, зелёный"


@pytest.mark.parametrize(
    "encoding",
    [
        *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"),
        *("utf-32-be", "cp1252", "mac_roman", "cp850"),
    ],
)
def test_western_text(encoding):
    assert decode(WESTERN.encode(encoding)) == WESTERN


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Symbols of “salty” elements – CAT’S CRADLE, 5 €"),
        ("mac_roman", "Symbols of “salty” elements: CAT’S CRADLE"),
        ("mac_roman", "Café orders: LATTE, CAFÉ AU LAIT"),
        ("cp1250", "Zwierzęta: żółw, łoś, wąż, źrebię"),
        ("cp1250", "Zvířata: kůň, ježek, včela, šťika"),
        ("cp1254", "Hayvanlar: kuş, ayı, kurbağa, köpek\nRenkler: kırmızı, yeşil, sarı, mavi"),
        ("cp1251", RUSSIAN),
        ("cp866", RUSSIAN),
        ("cp1253", "Δέντρα: πεύκο, έλατο, ελιά, πλάτανος\nΧρώματα: κόκκινο, πράσινο"),
        ("cp1255", "עצים: אלון, אורן, ברוש, זית\nצבעים: אדום, כחול, ירוק, לבן"),
        ("cp1256", "ألوان: أحمر, أزرق, أخضر, أبيض\nحيوانات: أسد, نمر, فيل, جمل"),
        ("cp932", "くだもの: りんご, みかん, バナナ, 桃\n動物: 犬, 猫, 馬, 牛"),
        ("gbk", "水果: 苹果, 香蕉, 梨, 桃\n动物: 狗, 猫, 马, 牛"),
        ("cp950", "水果: 蘋果, 香蕉, 梨, 桃\n動物: 狗, 貓, 馬, 牛"),
        ("cp949", "과일: 사과, 바나나, 배, 복숭아\n동물: 개, 고양이, 말, 소"),
    ],
)
def test_code_pages(encoding, text):
    assert decode(text.encode(encoding)) == text


def test_a_code_page_is_named_with_a_word_as_it_was_read():
    assert "cp1252, which gives “Café”" in decode_with_warning(WESTERN.encode("cp1252"))[1]
    assert decode_with_warning(WESTERN.encode("utf-16"))[1] == ""
    assert decode_with_warning(b"Trees: OAK")[1] == ""


def test_an_accent_far_into_a_file_counts():
    text = "Trees: OAK, ELM, ASH, PINE\n" * 10_000 + WESTERN
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Quiz".encode("utf-16")[:-1], "UTF-16 text is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or password-protected"),
        (b"ab\x00cd", "not a text file"),
    ],
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=message):
        decode(data)
