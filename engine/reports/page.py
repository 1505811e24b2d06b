"""The after-action report as one HTML file, and a chart as an SVG one. Neither loads or runs anything."""

import base64
from collections.abc import Iterable
from html import escape

from engine.battle.record import Record
from engine.battle.tally import Standings
from engine.draw import theme
from engine.draw.picture import png_of, scenery
from engine.draw.svg import hex_of
from engine.reports import charts
from engine.reports.after_action import AfterAction
from engine.reports.html_head import head
from engine.reports.log import log_lines
from engine.reports.svg import drawn

WIDTH = 540


_STYLE = f"""
body {{ margin: 0 auto; padding: 24px; max-width: 1200px; background: {hex_of(theme.NIGHT)};
  color: {hex_of(theme.TEXT)}; font: 15px Inter, system-ui, sans-serif; overflow-wrap: anywhere }}
main {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)); gap: 16px }}
section, details {{ background: {hex_of(theme.PANEL)}; border-radius: 10px; padding: 16px }}
details {{ margin-top: 16px }}
h1 {{ margin: 0 }} h2 {{ margin: 0 0 12px; font-size: 16px }} p {{ color: {hex_of(theme.SOFT)} }}
svg {{ width: 100%; height: auto }} pre {{ white-space: pre-wrap; font: inherit; font-size: 13px; line-height: 1.5 }}
"""


def _section(title: str, height: float, shapes: Iterable[charts.Shape], under: str = "", width: float = WIDTH) -> str:
    picture = f'<svg viewBox="0 0 {width:.0f} {height:.0f}" role="img" aria-label="{escape(title)}">'
    return f"<section><h2>{escape(title)}</h2>{picture}{under}{''.join(map(drawn, shapes))}</svg></section>"


def standings_svg(standings: Standings, title: str) -> bytes:
    rates = [(name, standings.overall[name]) for name in standings.ranked()]
    tall = charts.AXIS + charts.RATE_ROW * len(rates)
    shapes = (
        charts.Bar(-16, -44, WIDTH + 32, tall + 80, theme.PANEL, 10),
        charts.Words(title, (0, -20), WIDTH, theme.TEXT, 15),
        *charts.rate_chart(rates, WIDTH),
        charts.Words("Share of battles won, with its 95% interval. The pale band is fair.", (0, tall + 18), WIDTH),
    )
    box = f'viewBox="-16 -44 {WIDTH + 32} {tall + 80}" width="{WIDTH + 32}" height="{tall + 80}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {box} font-family="Inter, system-ui, sans-serif">'
    return "\n".join((opening, *map(drawn, shapes), "</svg>\n")).encode()


def page_for(record: Record, report: AfterAction) -> bytes:
    log, tall = log_lines(record.history, record.setup.packs), charts.life_height(report, 28)
    state, table = report.state, report.state.table
    per_inch = WIDTH / max(table.width, table.depth)
    across, down = table.width * per_inch, table.depth * per_inch
    source = base64.b64encode(png_of(scenery(state), 2 * WIDTH)).decode()
    picture = f'<image width="{across:.0f}" height="{down:.0f}" opacity="0.6" href="data:image/png;base64,{source}"/>'
    sections = (
        _section(f"{report.life_label} over time", tall, charts.life_chart(report, WIDTH, tall)),
        _section("Luck, against the exact odds", charts.LUCK_ROW * len(report.luck), charts.luck_chart(report, WIDTH)),
        _section("Where they went", down, charts.trail_chart(report, per_inch), picture, across),
        _section(
            "Damage dealt, by unit and weapon",
            charts.DAMAGE_ROW * len(report.units),
            charts.damage_chart(report, WIDTH),
        ),
    )
    lines = (
        head(f"{state.title}: after-action report", _STYLE, pictures=True),
        f"<h1>{escape(state.title)}</h1><p>{escape(report.headline)}</p><p>{record.notice}</p>",
        f"<main>{''.join(sections)}</main>",
        "<details><summary>The whole log</summary><pre>",
        *map(escape, log),
        "</pre></details><p>Made by Jern Table, an unofficial aid.</p></html>\n",
    )
    return "\n".join(lines).encode()
