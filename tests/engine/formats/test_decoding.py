import pytest

from grouping.engine import InputError
from grouping.engine.formats.decoding import decode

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
        ("mac_roman", "Big: CAT’S CRADLE, EL NIÑO"),
        ("cp1250", "Zwierzęta: żółw, łoś, wąż, źrebię"),
        ("cp1250", "Zvířata: kůň, ježek, včela, šťika"),
        ("cp1254", "Hayvanlar: kuş, ayı, kurbağa, köpek"),
        ("cp1251", RUSSIAN),
        ("cp866", RUSSIAN),
        ("koi8_r", RUSSIAN),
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


def test_lines_from_two_programs():
    assert decode("Café\n".encode() + "Crème".encode("cp1252")) == "Café\nCrème"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Quiz\n" + "สัตว์: แมว, หมา, ช้าง, ม้า".encode("cp874"), "Line 2 is not UTF-8"),
        ("Quiz".encode("utf-16")[:-1], "UTF-16 text is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or password-protected"),
        (b"ab\x00cd", "not a text file"),
    ],
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=message):
        decode(data)
