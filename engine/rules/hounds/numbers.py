"""The game's figures and lists. All are published, unless marked."""

POWER, LEAST_POWER, MOST_POWER = 18, 2, 8
"""At creation: in all, and in each Time Frame."""
PURCHASE_POINTS, COMPANION_LEVEL = 30, 2
TO_START = 2
"""The Power that it takes to start a scene or a conflict."""
SIDES = 4
SHIFTS = {1: -1, 2: 0, 3: 1, 4: 1}
"""What each face does to its roller's Power."""
DRAWS = 4
SACRIFICE, SACRIFICE_BONUS = 1, 3
SET_COST = 1
AMUN_CARD, SET_CARD = "Amun", "Power of Set"

RETURNS_WITH = 1
"""House."""
HIGHEST_POWER = 999
"""Only so that a record has a limit."""

CAMPS = {"hound": "Hounds", "jackal": "Jackals"}
SKILLS = {
    "Time Frame Information": "Knowing each age: its customs, its rulers and what is to come.",
    "Martial Arts": "Fighting, in any body.",
    "Blend Socially": "Passing as one who belongs.",
}
SHARE_POWER = "Share Power"
BLESSINGS = {
    "Invulnerability": "Mortal weapons do no harm.",
    "Mask Self": "Going unnoticed by other Personas.",
    **{
        f"Summon {what}": f"Calling up {words}."
        for what, words in (
            ("Fire", "flame"),
            ("Air", "the wind"),
            ("Water", "the flood"),
            ("Earth", "sand and stone"),
            ("Beast", "an animal"),
            ("Shadow", "the dark"),
        )
    },
    "Sacred Weapon": "A weapon of the gods.",
    "Track": "Following the trail of the other side.",
    "Leech Power": "Draining another Persona.",
    "Summon Hound": "Calling a Hound whose name is known.",
    "Summon Jackal": "Calling a Jackal whose name is known.",
    SHARE_POWER: "Lending Power to another.",
}
"""The names are published; the words are ours."""
LISTS = {"skills": ("skill", SKILLS), "blessings": ("Blessing", BLESSINGS)}
"""By their key in a file."""
