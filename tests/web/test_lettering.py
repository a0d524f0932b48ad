import pytest

from grouping.web.lettering import lettering


@pytest.mark.parametrize(
    ("word", "columns", "drawn"),
    [
        ("twilight", 4, "TWILIGHT"),
        ("wheelbarrow", 4, "WHEEL-BARROW"),
        ("wheelbarrow", 3, "WHEELBARROW"),
        ("photosynthesis", 4, "PHOTO-SYNTHESIS"),
        ("hummingbird", 5, "HUM-MING-BIRD"),
        ("red snapdragon", 4, "RED SNAP-DRAGON"),
        ("東京国際空港第一ターミナル", 4, "東京国際空港第一ターミナル"),
    ],
)
def test_a_long_word_may_break_only_at_a_hyphen(word, columns, drawn):
    assert lettering(word, columns=columns).start.replace("\xad", "-") == drawn


@pytest.mark.parametrize("emoji", ["🐙", "👨‍👩‍👧‍👦", "1️⃣", "👍🏽", "🇯🇵🇫🇷", "🩷", "‼️", "👩🏽‍❤️‍💋‍👨🏿"])
def test_an_emoji_is_one_picture_however_it_is_built(emoji):
    assert lettering(emoji).fit == "picture"
