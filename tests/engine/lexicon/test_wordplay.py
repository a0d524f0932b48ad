import pytest

from grouping.engine.lexicon.wordplay import ALL_DEVICES, DEVICES, wordplay_among

EXAMPLES = {
    "start": ("starting with colors", "REDUCE TANGENT GREENHOUSE PINKIE", "REDuce, TANgent"),
    "end": ("ending with body parts", "ALARM SHEAR TULIP MISTLETOE", "alARM, shEAR"),
    "homophone": ("homophones of animals", "BARE DEAR HOARSE WAIL", "BARE (BEAR), DEAR (DEER)"),
    "anagram": ("anagrams of fruits", "CHEAP MILE REAP LUMP", "CHEAP (PEACH), MILE (LIME)"),
    "add-first": ("body parts plus a first letter", "FARM PEAR WHIP CLIP", "fARM, pEAR"),
    "add-last": ("body parts plus a last letter", "ARMY EARN HANDY CHINA", "ARMy, EARn"),
    "drop-first": ("colors minus the first letter", "INK LACK RANGE RAY", "INK (PINK)"),
    "drop-last": ("fruits minus the last letter", "PEA GRAP LIM PLU", "PEA (PEAR)"),
}


@pytest.mark.parametrize("device", DEVICES, ids=lambda device: device.name)
def test_each_device_is_found_and_spelled_out(device):
    label, words, note = EXAMPLES[device.name]
    found = {play.label: play for play in wordplay_among([*words.split(), "ZZZ"])}
    assert found[label].device is device
    assert found[label].words == tuple(words.split())
    assert found[label].note.startswith(note)


UNDEALT = {
    "first-word": ("red herring", "red", "RED herring"),
    "last-word": ("doghouse", "house", "dogHOUSE"),
    "inside": ("music atlas", "cat", "MUSIC ATLAS (CAT)"),
    "first-sound": ("barefoot", "bear", "BAREFOOT (BEAR)"),
    "last-sound": ("threadbare", "bear", "THREADBARE (BEAR)"),
    "reversal": ("reed", "deer", "REED (DEER)"),
    "add-any": ("coat", "cat", "COAT (CAT)"),
    "drop-any": ("hose", "horse", "HOSE (HORSE)"),
    "change-first": ("house", "mouse", "HOUSE (MOUSE)"),
    "change-any": ("house", "horse", "HOUSE (HORSE)"),
    "beginning": ("germ", "germany", "GERM (GERMANY)"),
}


@pytest.mark.parametrize("device", [d for d in ALL_DEVICES if not d.searched], ids=lambda d: d.name)
def test_devices_that_are_not_dealt_find_their_roots_in_words_and_phrases(device):
    phrase, root, note = UNDEALT[device.name]
    assert root in device.roots_in(phrase)
    assert device.spell_out(phrase, root) == note


def labels(words, **options):
    return [play.label for play in wordplay_among(words.split(), **options)]


def test_one_root_four_times_is_no_wordplay():
    assert "starting with colors" not in labels("reduce redeem redo redirect")


def test_a_member_is_no_disguise_of_itself():
    assert not [label for label in labels("red blue green pink") if "colors" in label]


def test_minimum():
    assert "anagrams of fruits" not in labels("cheap mile reap")
    assert "anagrams of fruits" in labels("cheap mile reap", minimum=3)


def test_odd_tiles_are_no_trouble():
    assert wordplay_among(["", "😀", "42", "a b"], minimum=2) == []
