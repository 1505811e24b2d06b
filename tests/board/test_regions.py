from engine.board.ground import ground_of
from engine.board.regions import is_walled_in
from tests.support import block, table

ZONE = block(0, 0, 12, 48).outline
WALLS = [block(*rect, "wall") for rect in ((2, 10, 8, 0.3), (2, 18, 8, 0.3), (2, 10, 0.3, 8))]


def test_a_base_is_walled_in_only_where_no_gap_or_unlocked_door_lets_it_out():
    def walled(at, *more):
        return is_walled_in(ground_of(table(*WALLS, *more)), ZONE, at, 1)

    fourth = (10, 10, 0.3, 8.3)
    assert walled((6, 14), block(*fourth, "wall")) and walled((6, 14), block(*fourth, "door", locked=True))
    assert not walled((6, 30), block(*fourth, "wall"))
    assert not walled((6, 14)) and not walled((6, 14), block(*fourth, "door"))
