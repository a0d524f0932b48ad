import pytest

from grouping.web.lettering import lettering


@pytest.mark.parametrize(
    ("word", "columns", "drawn"),
    [
        ("twilight", 4, "TWILIGHT"),
        ("wheelbarrow", 4, "WHEEL-BARROW"),
        ("wheelbarrow", 3, "WHEELBARROW"),
        ("photosynthesis", 4, "PHOTO-SYNTHESIS"),
        ("skyscraper", 4, "SKY-SCRAPER"),
        ("yellowstone", 4, "YELLOW-STONE"),
        ("chopsticks", 4, "CHOP-STICKS"),
        ("snowflake", 4, "SNOW-FLAKE"),
        ("headteacher", 4, "HEAD-TEACHER"),
        ("strengths", 5, "STRENGTHS"),
        ("hummingbird", 5, "HUM-MING-BIRD"),
        ("red snapdragon", 4, "RED SNAP-DRAGON"),
        ("東京国際空港第一ターミナル", 4, "東京国際空港第一ターミナル"),
    ],
)
def test_a_long_word_may_break_only_at_a_hyphen(word, columns, drawn):
    assert lettering(word, columns=columns).start.replace("\xad", "-") == drawn


@pytest.mark.parametrize(
    ("word", "language", "drawn"),
    [
        ("Staubsauger", "de", "STAUB-SAUGER"),
        ("ferrocarril", "es-MX", "FERRO-CARRIL"),
        ("lentokonesuihku", "fi", "LENTOKONESUIHKU"),
    ],
)
def test_a_word_breaks_by_its_own_language_or_not_at_all(word, language, drawn):
    assert lettering(word, language=language).start.replace("\xad", "-") == drawn


@pytest.mark.parametrize("emoji", ["🐙", "👨‍👩‍👧‍👦", "1️⃣", "👍🏽", "🇯🇵🇫🇷", "🩷", "‼️", "👩🏽‍❤️‍💋‍👨🏿"])
def test_an_emoji_is_one_picture_however_it_is_built(emoji):
    assert lettering(emoji).fit == "picture"
