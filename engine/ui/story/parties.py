"""The sides of a contest as they are chosen: who rolls, with what, and their Princes."""

from collections.abc import Callable
from functools import partial

from engine.battle.story import FRAMES, GM, LARGEST_SPECIAL, Frame, Party, Prince
from engine.battle.telling import MORTALS, abilities_of, called, cast_of, power_of
from engine.battle.wording import signed
from engine.board.values import replace
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.story.desk import StoryDesk
from engine.ui.story.frames import colour_of

GIFT = "1 Power for +3"


class PartiesDesk(StoryDesk):
    """One list of choices is open at a time, so that every side stays in view."""

    parties: list[Party]
    open = ""

    def frame_of(self, side: int) -> Frame:
        raise NotImplementedError

    def fresh(self, who: str, side: int) -> Party:
        """With its Avatar's skill, which is the likeliest to be wanted."""
        frame = self.frame_of(side)
        skill = FRAMES[frame].avatar
        return (
            Party(who, skill * (skill in abilities_of(self.state.units[who], frame))) if who else Party(GM, special=3)
        )

    def free(self, side: int) -> list[str]:
        """Those who have no part yet, and are not in limbo."""
        taken = {name for party in self.parties for name in party.members}
        return [unit.id for unit in cast_of(self.state) if unit.id not in taken and power_of(unit, self.frame_of(side))]

    def rival(self, side: int, of: str) -> str:
        """The other side's, if it has anyone free."""
        ours = self.state.units[of].side if of else ""
        return min(self.free(side), key=lambda name: self.state.units[name].side == ours, default=GM)

    def change(self, side: int, party: Party, then: str = "") -> None:
        self.parties[side], self.open = party, then

    def seat(self, side: int, who: str) -> None:
        """One who rolls for another side changes places. A Prince gives up that part."""
        old = self.parties[side]
        for number, party in enumerate(self.parties):
            party = self.fresh(old.unit, number) if party.unit == who and number != side else party
            self.parties[number] = replace(party, princes=tuple(each for each in party.princes if each.unit != who))
        kept = self.parties[side]
        new = kept if who == old.unit else replace(self.fresh(who, side), princes=kept.princes * bool(who))
        self.change(side, new, f"uses {side}" * bool(who))

    def toggle(self, label: str, name: str, colour: theme.Colour = theme.SKY) -> Pill:
        return Pill(
            f"{label}  ›",
            lambda: setattr(self, "open", "" if self.open == name else name),
            self.open == name,
            name,
            colour,
            not name.startswith("princes"),
        )

    def fill_roller(self, column: Column, side: int, fixed: bool) -> None:
        party, unit = self.parties[side], self.state.units.get(self.parties[side].unit)
        name, colour = called(self.state, party.unit), colour_of(self.state, party.unit)
        pills = [] if fixed else [self.toggle(name, f"who {side}", colour)]
        if unit:
            level = abilities_of(unit, self.frame_of(side)).get(party.uses)
            pills.append(self.toggle(f"{party.uses} {level}" if level else "No skill", f"uses {side}"))
        column.pills(pills)
        if self.open == f"who {side}":
            mortals = Pill(MORTALS, partial(self.seat, side, GM), not unit, "pick mortals")
            column.opened([*self.personas("pick", party.unit, partial(self.seat, side)), mortals])
        elif self.open == f"uses {side}" and unit:
            self._fill_abilities(column, side, unit.id, party.uses, "No skill", lambda uses: replace(party, uses=uses))

    def _fill_abilities(
        self, column: Column, side: int, who: str, now: str, none: str, party_with: Callable[[str], Party]
    ) -> None:
        levels = abilities_of(self.state.units[who], self.frame_of(side))
        labels = {**{name: f"{name} {level}" for name, level in levels.items()}, "": none}
        column.opened(
            Pill(label, partial(self.change, side, party_with(name)), name == now, f"use {name or 'none'}", theme.GOLD)
            for name, label in labels.items()
        )

    def fill_help(self, column: Column, side: int, paid: tuple[Prince, ...] = (), more: tuple[Pill, ...] = ()) -> None:
        """Its special modifier and its Princes. The `paid` ones cannot be changed."""
        party = self.parties[side]

        def step(by: int) -> None:
            self.change(side, replace(party, special=max(-LARGEST_SPECIAL, min(LARGEST_SPECIAL, party.special + by))))

        label = "Special modifier" if party.unit else "Their skill"
        column.stepper(label, signed(party.special) if party.special else "0", step, name=f"special {side}")
        for prince in party.princes:
            if prince in paid:
                column.note(f"Prince {called(self.state, prince.unit)} has given {GIFT}.")
            else:
                self._fill_prince(column, side, prince)
        column.pills([*[self.toggle("Add a Prince", f"princes {side}")] * bool(party.unit and self.free(side)), *more])
        if self.open == f"princes {side}":
            free = (self.state.units[name] for name in self.free(side))
            column.opened(self.personas("prince", None, partial(self.add_prince, side), free))

    def add_prince(self, side: int, who: str) -> None:
        party = self.parties[side]
        self.change(
            side, replace(party, princes=(*party.princes, Prince(who, self.fresh(who, side).uses))), f"help {who}"
        )

    def _fill_prince(self, column: Column, side: int, prince: Prince) -> None:
        party, unit = self.parties[side], self.state.units[prince.unit]

        def party_with(uses: str | None) -> Party:
            princes = (each if each != prince else Prince(unit.id, uses or "") for each in party.princes)
            return replace(party, princes=tuple(each for each in princes if uses is not None or each.unit != unit.id))

        level = abilities_of(unit, self.frame_of(side)).get(prince.uses)
        label = f"Prince {unit.name}: {f'{prince.uses} {level}' if level else GIFT}"
        drop = Pill("×", partial(self.change, side, party_with(None)), name=f"drop {unit.id}")
        column.pills([self.toggle(label, f"help {unit.id}"), drop])
        if self.open == f"help {unit.id}":
            self._fill_abilities(column, side, unit.id, prince.uses, f"No relevant skill: {GIFT}", party_with)
