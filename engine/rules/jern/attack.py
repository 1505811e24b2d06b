"""Attacks on the table, with Aim and clearing a jam."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event, Roll, Strike
from engine.battle.odds import percent
from engine.battle.preview import Headline, Preview, signed
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import Unit
from engine.board.geometry import bearing, dot, heading, inches, resized, sub
from engine.board.sight import Sight
from engine.rules.jern import rolls
from engine.rules.jern.book import AIMED, jammed, pilot_id, shots
from engine.rules.jern.collisions import Crash, launch
from engine.rules.jern.cover import cover_of, sight_of
from engine.rules.jern.intent import Act, unaimed
from engine.rules.jern.rounds import name_of
from engine.rules.jern.strike import STANDING, Circumstances, Odds, after_soak, check_range, damage_on_a_hit, modifiers
from engine.rules.jern.wounds import clear_up, sum_told, wounded


def headlines(odds: Odds) -> tuple[Headline, ...]:
    figures = odds.figures()
    return (
        Headline(percent(figures["hit"]), "to hit", "good"),
        Headline(f"{figures['mean_damage']:.1f}", "mean damage"),
        Headline(percent(figures["destroy"]), "to destroy", "harm"),
    )


class WithWeapon(Act):
    takes_action = True

    def choose_weapon(self) -> None:
        for weapon in self.sheet.weapons:
            if weapon.name == self.command.item:
                self.weapon = weapon
                return
        raise Refusal("no-weapon", f"{self.unit.name} has no {self.command.item}")


class Attack(WithWeapon):
    def ready(self) -> None:
        self.choose_weapon()
        weapon, unit = self.weapon, self.unit
        self.draw = weapon.draw
        if jammed(weapon) in unit.conditions:
            raise Refusal("jammed", "Jammed")
        if weapon.shots and unit.meters[shots(weapon)] < 1:
            raise Refusal("no-shots", "No shots left")
        if f"attack {weapon.name}" in unit.used and not weapon.rapid:
            raise Refusal("weapon-used", "Has attacked this activation")
        super().ready()

    def spends(self) -> dict[str, float]:
        return super().spends() | ({shots(self.weapon): 1} if self.weapon.shots else {})

    def aim(self) -> None:
        unit, state = self.unit, self.state
        target = self.target = self.enemy()
        self.distance = unit.gap_to(target)
        check_range(self.weapon, self.distance, self.house, target.name)
        self.spotter, seen = self._view()
        reach = self.house.attacks.melee_reach
        given = Circumstances(
            self.distance,
            *cover_of(seen, self.house),
            aimed=AIMED in unit.conditions,
            target_flew=target.meters["flew"],
            from_rear=dot(heading(target.facing), resized(sub(unit.at, target.at), 1)) < -1e-3,
            above_by=unit.elevation - target.elevation,
            engaged=any(unit.gap_to(enemy) <= reach for enemy in state.enemies(unit.side)),
        )
        self.modifiers = modifiers(self.crewed, self.weapon, given)
        self.score = rolls.score_of(self.modifiers)

    def _view(self) -> tuple[Unit, Sight]:
        unit, state, target = self.unit, self.state, self.target
        own = sight_of(state, unit, target)
        if not own.blocked:
            return unit, own
        if not self.weapon.indirect:
            raise Refusal("no-sight", f"{target.name} is hidden behind {name_of(own.behind)}")
        team = state.side(unit.side).team
        views = [
            (each, sight_of(state, each, target)) for each in state.standing() if state.side(each.side).team == team
        ]
        spotter, seen = min(views, key=lambda view: (view[1].hidden, view[1].screen is not None))
        if seen.blocked:
            raise Refusal("no-sight", f"No friend can see {target.name}")
        return spotter, seen

    @cached_property
    def caught(self) -> list[Unit]:
        """The target, then everyone in the blast."""
        target, blast = self.target, self.weapon.blast
        near = (each for each in self.state.standing() if each is not target and each.gap_to(target) <= blast)
        return [target, *near] if blast else [target]

    @cached_property
    def knock(self) -> Crash | None:
        if not self.weapon.knockback:
            return None
        launches = {
            each.id: resized(
                sub(each.at, (self.unit if each is self.target else self.target).at), self.weapon.knockback
            )
            for each in self.caught
        }
        return Crash(self.book, self.state, launch(self.book, self.state, launches))

    def _soak(self, unit: Unit) -> int:
        return self.book.crewed(self.state, unit).soak(self.weapon.pierce)

    def harm(self) -> Mapping[str, float]:
        hit = float(rolls.chance(self.score))
        direct = {
            each.id: hit * float(damage_on_a_hit(self.weapon, self.book.crewed(self.state, each), self.score).mean)
            for each in self.caught
        }
        return self.knock.harm(hit, direct) if self.knock else direct

    def preview(self) -> Preview:
        target, weapon, knock = self.target, self.weapon, self.knock
        damage = damage_on_a_hit(weapon, self.book.crewed(self.state, target), self.score)
        if knock:
            damage += knock.damage_to(target)
        notes = [f"Damage {weapon.dice} − {self._soak(target)} soak. {target.name} has {target.life:g} Health."]
        if self.spotter is not self.unit:
            notes.append(f"{self.spotter.name} spots for it.")
        if knock:
            notes.append(f"A hit knocks back {inches(weapon.knockback)}.")
        if others := self.caught[1:]:
            notes.append(f"The blast also hits {', '.join(each.name for each in others)}.")
        return Preview(
            f"{weapon.name} → {target.name}",
            headlines(Odds(self.modifiers, damage, target.life)),
            rolls.rows(self.modifiers),
            rolls.total_row(self.modifiers),
            (*notes, *(knock.notes() if knock else ())),
            damage,
            target.life,
            self.spends(),
            (self.unit.at, target.at, inches(self.distance)),
            knock.ghosts() if knock else (),
            knock.impacts() if knock else (),
            (target.at, target.radius + weapon.blast) if weapon.blast else None,
            STANDING,
        )

    def resolve(self, scene: Scene) -> Steps:
        unit, target, weapon, rules = self.unit, self.target, self.weapon, self.house.attacks
        roll = yield from rolls.roll_against(weapon.name, unit.side, self.modifiers)
        natural = sum(roll.faces) if rules.criticals else None
        jams = natural == rolls.WORST and weapon.style != "fist"
        change = Change(
            self.paid(),
            facing=bearing(sub(target.at, unit.at)),
            conditions=unaimed(unit) + (jammed(weapon),) * jams,
            used=(*unit.used, f"attack {weapon.name}"),
        )
        title = f"{unit.name} {'hits' if roll.passed else 'misses'} {target.name}"
        detail = f"{weapon.name} · {rolls.told(roll)}{': it jams' * jams}"
        blast = target.radius + weapon.blast if weapon.blast else 0
        strike = Strike(weapon.style, unit.at, target.at, bool(roll.passed), blast)
        scene.emit(replace(self.event("attack", title, detail, change), rolls=(roll,), strike=strike))
        if roll.passed:
            yield from self._hit(scene, critical=natural == rolls.BEST)

    def _hit(self, scene: Scene, critical: bool) -> Steps:
        dice, rules, side = self.weapon.dice, self.house.attacks, self.unit.side
        roll = yield from rolls.roll_damage("Damage", side, 0 if critical else dice.count)
        rolled = dice.most if critical else sum(roll.faces) + dice.plus
        lead = "critical: " if critical else f"{dice}: "
        for each in self.caught:
            soak = self._soak(each)
            lost = after_soak(rolled, soak, rules.least_damage)
            self._wound(scene, each, lost, lead + sum_told(rolled, soak, lost), roll if each is self.target else None)
        pilot = scene.state.units.get(pilot_id(self.target.id))
        if critical and pilot and rules.critical_pilot_dice:
            roll = yield from rolls.roll_damage("Pilot", side, rules.critical_pilot_dice)
            self._wound(scene, pilot, sum(roll.faces), f"the critical reaches {self.target.name}'s cockpit", roll)
        if self.knock:
            yield from self.knock.resolve(scene, "Knock-back")
        clear_up(self.book, scene)

    def _wound(self, scene: Scene, unit: Unit, lost: int, detail: str, roll: Roll | None) -> None:
        damage = {unit.id: lost}
        scene.emit(
            Event(
                "damage",
                f"{unit.name} takes {lost}",
                detail,
                unit.side,
                self.unit.id,
                (roll,) if roll and roll.faces else (),
                damage=damage,
                units=wounded(scene.state, damage),
            )
        )


class TakeAim(Act):
    takes_action = True

    def ready(self) -> None:
        if AIMED in self.unit.conditions:
            raise Refusal("aimed", "Already aimed")
        super().ready()

    @property
    def gain(self) -> str:
        return f"{signed(self.house.attacks.aimed)} on the next attack"

    def preview(self) -> Preview:
        return Preview(
            f"{self.unit.name} aims",
            notes=(f"Takes an action: {self.gain}, even in a later round.", "Moving loses it."),
            spends=self.spends(),
            standing="Aim is a house rule.",
        )

    def events(self) -> list[Event]:
        change = Change(self.paid(), conditions=(*self.unit.conditions, AIMED))
        return [self.event("aim", f"{self.unit.name} aims", self.gain, change)]


class Unjam(WithWeapon):
    def ready(self) -> None:
        self.choose_weapon()
        if jammed(self.weapon) not in self.unit.conditions:
            raise Refusal("not-jammed", f"{self.weapon.name} is not jammed")
        super().ready()

    def preview(self) -> Preview:
        notes = ("A natural 18 jammed it. Clearing it takes an action.",)
        title = f"Clear the {self.weapon.name}"
        return Preview(title, notes=notes, spends=self.spends(), standing="Jams are a house rule.")

    def events(self) -> list[Event]:
        conditions = tuple(each for each in self.unit.conditions if each != jammed(self.weapon))
        title = f"{self.unit.name} clears its {self.weapon.name}"
        return [self.event("unjam", title, "", Change(self.paid(), conditions=conditions))]
