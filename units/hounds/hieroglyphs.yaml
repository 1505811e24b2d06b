# The deck. Only Amun and Power of Set are published; the counts and the other cards are house rules.
# A pack adds cards, or changes these: see docs/story.md.
kind: pack
hieroglyphs:
  - name: Amun
    count: 8
    text: Take the scene with no roll. Only another Amun can answer it, and then the contest is rolled.
  - name: Power of Set
    count: 4
    text: Change one Avatar, for 1 Power. Nothing else can.
  - {name: Ankh, count: 6, power: 1}
  - {name: Eye of Horus, count: 6, bonus: 2}
