"""The rules in brief, for the help and the printed sheet."""

from collections.abc import Sequence

from engine.battle.advice import Rule
from engine.battle.telling import Card
from engine.battle.wording import listed
from engine.rules.hounds import numbers as n

PUBLISHED = {
    "Power": f"A Persona starts with {n.POWER}, spread over the Past, the Present and the Future: {n.LEAST_POWER} to "
    f"{n.MOST_POWER} in each. With only 1 in a Time Frame, it cannot start a scene or a conflict there.",
    "Purchase points": f"{n.PURCHASE_POINTS}, unless the GM says otherwise. They buy a skill for each Avatar, Persona "
    f"skills, Blessings, and the Companion's level, which starts at {n.COMPANION_LEVEL}. A skill point costs 1.",
    "Horus Companion": f"It has one form in every age, and can hold any skill or Blessing. {n.SHARE_POWER} on it "
    "needs the same on its Persona.",
    "Contest": "Each side rolls a d4, and adds a skill or a Blessing and any special modifier. The highest wins. Those "
    "tied for highest roll again. An extended contest takes several rolls.",
    "Every d4": "Re-rolls too. On a 1, lose 1 Power in this Time Frame. A 2 does nothing. On a 3, gain 1. On a 4, gain "
    "1 and draw a Hieroglyph.",
    "Pharaoh and Princes": "Only the Pharaoh rolls. Each Prince adds a relevant skill or, with none, gives up "
    f"{n.SACRIFICE} Power for +{n.SACRIFICE_BONUS} that lasts the contest.",
    "Taking a scene": "Move to another Time Frame, declare a conflict and set the scene. It may cut into an extended "
    "contest, but not into a roll. If it is contested, the thief adds Power in the new Time Frame, and the other "
    "side Power in the current one. Either may have Princes.",
    "Limbo": "At 0 Power in a Time Frame, a Persona is in limbo there until another, friend or foe, summons it. At 0 "
    "in all three it is lost, and its Companion turns mundane.",
}
HOUSE = {
    "Prices": "A level of a Blessing, or of the Companion, costs 1 point.",
    "Summoning": f"It takes no roll and no Blessing, only a summoner with Power in that Time Frame. The Persona "
    f"returns with {n.RETURNS_WITH}.",
    "Falling in mid-contest": "The die that sends a Persona into limbo still counts, but it rolls no more: it loses a "
    "tie, and drops out of an extended contest. A scene that it held passes to the GM.",
    "Extended contests": "The first side to win an agreed number of rolls takes it. It waits while the scene is in "
    "another Time Frame. Skills and Princes may change between rolls, and a side may yield.",
    "A contested scene's dice": "Each moves the Power that it was added to, so a re-roll adds the new figure. A Prince "
    "helps in its Pharaoh's Time Frame.",
    "The GM's scenes": "The GM may set a new scene at any time, in any Time Frame, with no roll.",
    "Mortals": "They roll a d4 and add what the GM says. They have no Power to gain or lose.",
    "Blessings": "Each is a level to add to a roll. Whatever else one does is for the table to tell, and for the "
    "referee to enter.",
    "On the board": "The GM may settle a conflict with a battle. Its winner is entered in the story, and no Power "
    "moves.",
}


def glossary(deck: Sequence[Card]) -> list[Rule]:
    counts = listed(f"{card.count} {card.name}" for card in deck)
    cards = f"{counts}. A card that is played goes back in, as does the hand of one who is lost."
    return [
        *(Rule(topic, text, "published") for topic, text in PUBLISHED.items()),
        *(Rule(card.name, card.text, "published") for card in deck if card.published),
        *(Rule(topic, text, "house") for topic, text in HOUSE.items()),
        Rule("The deck", f"{cards} {n.SET_CARD} is paid for in its Avatar's Time Frame.", "house"),
        *(Rule(card.name, card.text, "house") for card in deck if not card.published),
    ]
