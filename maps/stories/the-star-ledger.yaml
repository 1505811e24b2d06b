name: The Star Ledger
kind: story
about: >-
  A priest once wrote down where the Accusers would come from, and when. The Jackals want that scroll gone from every
  age. The Hounds need it read aloud on Narmer before the last district falls.
cast: [Nefret, Djedi, Tiaa, Menna, Paneb, Isfet]
scenes:
  - name: The House of Life
    frame: past
    conflict: Can the Hounds get the Star Ledger out of the burning library?
    setting: >-
      Thebes, on a night with no moon. Smoke is rolling out of the temple library, and its doors have been barred from
      outside. Paneb stands in the court with twenty workmen and no buckets. Somewhere inside is the only copy of the
      Star Ledger.
  - name: Lot 114
    frame: present
    conflict: Who leaves the auction with the scorched half of the scroll?
    setting: >-
      Chicago, in February. A scorched papyrus has turned up in a dead collector's attic, and tonight it is Lot 114.
      Paneb owns the auction house. The bidding starts in ten minutes, and the fire exits have new locks.
  - name: The last transmitter
    frame: future
    conflict: Does the warning go out before the Accusers take the mast?
    setting: >-
      Narmer, under a brown sky. One transmitter in the district still has power, and a few militia hold the plaza round
      it. Isfet is walking up the avenue with a Matriarch at her side. The screaming has already started.
