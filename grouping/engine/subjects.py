"""The subjects that a draft can start from. A form can list them and load no lexicon."""

from grouping.engine.translation import gettext_noop

SUBJECTS = {
    "biology": gettext_noop("Biology"),
    "science": gettext_noop("Chemistry, physics and space"),
    "english": gettext_noop("English"),
    "film": gettext_noop("Film and television"),
    "food": gettext_noop("Food"),
    "geography": gettext_noop("Geography"),
    "maths": gettext_noop("Maths"),
    "music": gettext_noop("Music"),
    "sport": gettext_noop("Sport and games"),
}
