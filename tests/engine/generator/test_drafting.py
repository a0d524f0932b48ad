from grouping.engine.generator.stock import plain_themes
from grouping.engine.generator.trapping import may_overlap


def test_a_blank_lends_a_red_herring_only_if_it_makes_one_word():
    themes = {theme.label: theme for theme in plain_themes()}
    assert may_overlap("sweet", themes["___ heart"], themes["tastes"])
    assert not may_overlap("monkey", themes["spider ___"], themes["primates"])
