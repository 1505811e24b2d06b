"""The benchmark's figures as Markdown. A result is a part's figures, by column and then by row."""

from tests.bench.timing import Figure

LISTED = 12
"""Of the figures that grow most."""


def number(value):
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}" if value >= 3 or not value else f"{value:.2f}"


def markdown(heads, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows)) + "\n"


def cell(figure):
    judged = f"**{number(figure.judged)}**" if figure.gap > 1 else number(figure.judged)
    return f"{number(figure.median)} / " * figure.spread + judged + f" ({figure.aside})" * bool(figure.aside)


def table(title, result):
    """A row's targets are given in the order of its columns: the usual one, and then that at ten times."""
    rows = []
    for row in dict.fromkeys(row for figures in result.values() for row in figures):
        found = [figures[row] for figures in result.values() if row in figures]
        targets = dict.fromkeys(f"{each.target:g}{' or more' * each.least}" for each in found if each.target)
        cells = (cell(figures[row]) if row in figures else "" for figures in result.values())
        rows.append([f"{row}, {found[0].unit}", *cells, "; ".join(targets)])
    return f"## {title}\n\n" + markdown(["", *result, "Target"], rows)


def growth(part, result):
    """Each figure at ten times the size over its usual self, as a row, a column and a figure of its own."""
    for column in part.columns:
        usual, large = result.get(column.ten_times, {}), result.get(column.name, {})
        for row in (row for row in large if row in usual and usual[row].median):
            factor = large[row].median / usual[row].median
            yield row, column.name, Figure([1 / factor if large[row].least else factor], "×", 10)


def summary(results):
    """`results` are by part."""
    grown = [(part.title, *each) for part, result in results.items() for each in growth(part, result)]
    every = [
        (part.title, row, column, figure)
        for part, result in results.items()
        for column, figures in result.items()
        for row, figure in figures.items()
    ]
    every += [(title, f"{row}: its growth", column, figure) for title, row, column, figure in grown]
    misses = [
        [*names, f"{number(figure.judged)} {figure.unit}", f"{figure.target:g}", f"{figure.gap:.2f}"]
        for *names, figure in sorted(every, key=lambda each: -each[3].gap)
        if figure.gap > 1
    ]
    most = [[*names, number(figure.judged)] for *names, figure in sorted(grown, key=lambda each: -each[3].gap)]
    where = ["Table", "Row", "Column"]
    return "\n".join(
        (
            "## Misses, the worst first\n",
            markdown([*where, "Figure", "Target", "Gap"], misses) if misses else "None.\n",
            "## What grows most at ten times the size\n",
            markdown([*where, "Times the usual median"], most[:LISTED]) if most else "Nothing was run at both sizes.\n",
        )
    )
