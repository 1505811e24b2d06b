"""Draws what the stage is in the middle of."""

from pygame import FRect

from engine.battle.events import Event
from engine.board.geometry import add
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.dice import paint_dice, row_width
from engine.draw.effects import paint_burst, paint_strike
from engine.draw.labels import least_covered
from engine.draw.pen import Pen
from engine.draw.stage import Stage

TUMBLE = 0.55


def paint_trails(pen: Pen, camera: Camera, stage: Stage) -> None:
    if stage.beat()[0] == "motion":
        now, places = stage.flight_time(), {unit.id: unit for unit in stage.units()}
        for motion in stage.event.motions:
            if motion.style != "walk":
                unit = places[motion.unit]
                trail = [*(at for time, at in motion.track if time <= now), unit.at]
                pen.path(
                    camera.all_to_screen(trail),
                    theme.side_colour(stage.state, unit.side),
                    camera.zoom * unit.radius / 4,
                )
                if motion.anchor and now < motion.anchor[0]:
                    pen.path(camera.all_to_screen((unit.at, motion.anchor[1])), theme.GOLD, 2)


def paint_effects(pen: Pen, camera: Camera, stage: Stage) -> None:
    if not stage.queue:
        return
    event, state, (beat, share) = stage.event, stage.state, stage.beat()
    if beat == "strike" and event.strike:
        paint_strike(pen, camera, event.strike, share)
    elif beat == "motion":
        for time, at in event.impacts:
            paint_burst(pen, camera.to_screen(at), camera.zoom * 1.8, (stage.flight_time() - time) / 0.4)
    elif beat == "wreck":
        for _, at in event.impacts:
            paint_burst(pen, camera.to_screen(at), camera.zoom * 3.6, share)
    elif beat == "damage":
        for call in event.calls:
            pen.tag(call.words, add(camera.to_screen(call.at), (0, -20 - 26 * share)), theme.TONES[call.tone], 16)
        for name, lost in event.damage.items():
            unit = state.units.get(state.units[name].carrier, state.units[name])
            at = add(camera.to_screen(unit.at), (0, -camera.zoom * unit.radius - 26 * share))
            pen.tag(f"−{lost}" if lost else "soaked", at, theme.ALARM if lost else theme.SOFT, 18)
    if rolled := (event if event.rolls else stage.last_roll):
        _paint_tray(
            pen, camera, stage, rolled, min(1, share / TUMBLE) if beat == "dice" and not rolled.rolls[0].typed else 1
        )


def _paint_tray(pen: Pen, camera: Camera, stage: Stage, event: Event, landed: float) -> None:
    roll = event.rolls[0]
    size = min(38, 330 / max(1, len(roll.faces)))
    tray = FRect(0, 0, row_width(len(roll.faces), size) + 190, 62)
    view, reach = FRect(camera.view).inflate(-16, -24), camera.zoom * 4
    places = [tray.move_to(**{edge: getattr(view, edge)}) for edge in ("midtop", "midbottom", "topleft", "topright")]
    units = camera.all_to_screen(unit.at for unit in stage.state.standing())
    tray = least_covered(places, [FRect(x - reach / 2, y - reach / 2, reach, reach) for x, y in units])
    pen.box(tray, theme.PANEL, 12, theme.side_colour(stage.state, event.side))
    faces = (
        roll.faces if landed == 1 else [(face + int(landed * 9) * (n + 2)) % 6 + 1 for n, face in enumerate(roll.faces)]
    )
    ink = theme.GOLD if roll.score is None else theme.TEXT
    paint_dice(pen, faces, (tray.x + 14, tray.centery), size, ink, (1 - landed) ** 2, roll.blank)
    x, total = tray.right - 164, roll.total
    pen.text(roll.label, (x, tray.y + 20), 12, theme.SOFT, width=154)
    if roll.score is None:
        words, colour = str(total) if landed == 1 else "…", theme.GOLD
    elif landed < 1:
        words, colour = f"needs {roll.score} or less", theme.TEXT
    elif roll.verdict:
        words, colour = f"{total}: {roll.verdict}", theme.GOLD
    else:
        words = f"{total} vs {roll.score}: {'success' if roll.passed else 'fails'}"
        colour = theme.GOOD if roll.passed else theme.ALARM
    pen.text(words, (x, tray.y + 41), 16, colour, "Bold", width=158)
