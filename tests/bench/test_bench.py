import gc

import pytest

from tests.bench.parts import PARTS, Part, pair
from tests.bench.tables import summary, table
from tests.bench.timing import Figure, Run, Skipped


@pytest.mark.parametrize("name", PARTS)
def test_each_part_runs_at_a_tiny_size(name, tmp_path):
    part = PARTS[name]
    try:
        figures = part.measure(Run(tmp_path, 1, tiny=True), part.columns[0])
    except Skipped as why:
        pytest.skip(str(why))
    finally:
        gc.unfreeze()
    assert len(figures) >= 3 and all(figure.median > 0 for figure in figures.values())
    assert table(part.title, {"Tiny": figures}).count("\n|") == len(figures) + 2


def test_misses_are_bold_and_listed_worst_first_with_what_outgrows_the_job():
    part = Part("Trial", "", pair("Usual", "Large"))
    result = {
        "Usual": {"Frame": Figure([1, 2, 12], target=8, spread=True), "Rate": Figure([1], "×", 2, least=True)},
        "Large": {"Frame": Figure([60], target=100, spread=True)},
    }
    assert "| Frame, ms | 2.00 / **12.0** | 60 / 60 | 8; 100 |" in table("Trial", result)
    assert summary({part: result}).splitlines()[4:8] == [
        "| Trial | Frame: its growth | Large | 30 × | 10 | 3.00 |",
        "| Trial | Rate | Usual | 1.00 × | 2 | 2.00 |",
        "| Trial | Frame | Usual | 12.0 ms | 8 | 1.50 |",
        "",
    ]
