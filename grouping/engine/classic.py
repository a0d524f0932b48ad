"""The classic puzzle: four spelling rules, played under strict rules."""

from grouping.engine.puzzle import Group, Puzzle

CLASSIC = Puzzle(
    groups=(
        Group("starts with SUN", ("SUNBEAM", "SUNBIRD", "SUNDEW", "SUNRISE"), "spelling"),
        Group("ends with LIGHT", ("DAYLIGHT", "GASLIGHT", "SKYLIGHT", "TWILIGHT"), "spelling"),
        Group(
            "two identical letters side by side",
            ("BALLOON", "COFFEE", "KITTEN", "RABBIT"),
            "spelling",
        ),
        Group("reads the same reversed", ("CIVIC", "LEVEL", "RADAR", "ROTOR"), "spelling"),
    ),
    layout=(
        *("KITTEN", "SUNRISE", "LEVEL", "GASLIGHT"),
        *("RADAR", "TWILIGHT", "COFFEE", "SUNBIRD"),
        *("SUNDEW", "BALLOON", "SKYLIGHT", "CIVIC"),
        *("DAYLIGHT", "ROTOR", "SUNBEAM", "RABBIT"),
    ),
    rules="strict",
    proved=True,
)
