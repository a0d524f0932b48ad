"""What the pictures' tiles say. Each set of looks has words of its own."""

from typing import NamedTuple


class TileTexts(NamedTuple):
    words: list[str]
    phrases: list[str]  # most take two lines
    oddities: list[str]  # digits, punctuation, single letters and strings that are no word


def _texts(words: str, phrases: str, oddities: str) -> TileTexts:
    return TileTexts(words.split(), phrases.split(", "), oddities.split(", "))


TUNING_TEXTS = _texts(
    "anchor badger candle dolphin ember falcon ginger hollow igloo jigsaw kettle lantern mitten "
    "nutmeg otter pillow quiver ribbon saddle tulip umpire velvet walrus xylophone yogurt zipper "
    "ill oil lid ivy owl cob fig jam wax zoo ox pi go hi mill lilac idol iron loop coco swiss "
    "minimum willow vowel quick fjord rhythm llama illinois iowa oslo cocoa scissors wow "
    "thermometer grasshopper marshmallow caterpillar wheelbarrow championship breastplate "
    "butterfly newspaper limousine aluminum billiards quarterback spaghetti harmonica "
    "corn burn modern clip dip flint fifth office waffle taffy avatar tatty vault yawn",
    "ice cream, hot dog, paper clip, fire drill, new york, polar bear, rocking chair, "
    "big top, a la mode, tug of war, grand central station, cup of tea, swiss army knife, "
    "las vegas, air mail, top hat, roller coaster, jelly roll, go on, vitamin c, pay day",
    "x-ray, t-shirt, yo-yo, r&b, o'clock, 007, 1984, 7up, mp3, c, q, i, dr. no, café, piñata, "
    "merry-go-round, ac/dc, 50%, wd-40, nth, zzz, it's, u.s.a., yahoo!, h2o",
)
HELD_OUT_TEXTS = _texts(
    "acorn bishop cactus dagger easel fiddle goblet hammock island jockey kayak ladle magnet "
    "needle oyster parrot quilt rocket shovel trumpet urchin violet wizard yacht zebra "
    "ink eel elm orb ski cog jet vow wig axe up ma so if lily silo idle lion pool solo moss "
    "mummy wallow swivel quartz gecko sphinx lloyd india ohio idaho voodoo success mom "
    "kaleidoscope rattlesnake strawberry firefighter screwdriver encyclopedia hummingbird "
    "pineapple submarine chandelier millennium labyrinth saxophone porcupine turquoise "
    "barn fern learn clog dog flip fifty muffin truffle jiffy lava kitty wavy yolk",
    "hot tub, sea lion, tennis ball, time zone, san diego, teddy bear, shopping cart, "
    "pit stop, rule of thumb, jack of clubs, great barrier reef, bed of roses, "
    "hot air balloon, el paso, fly ball, tin can, traffic light, lily pad, log in, plan b",
    "u-turn, hi-fi, ping-pong, q&a, o'hare, 101, 2001, 3d, b12, k, z, o, mr. big, cliché, "
    "jalapeño, mother-in-law, 24/7, $5, r2-d2, psst, brr, let's, p.s., wham!, co2",
)
