from itertools import product

from engine.bots.stakes import stakes


def test_a_point_counts_most_when_it_would_decide_the_last_round():
    deciding = stakes(3, 3, 0, 0, 0).point
    assert deciding > stakes(3, 3, 0, 0, 5).point > 0
    assert stakes(3, 3, -8, 0, 0).point == stakes(3, 3, 8, 0, 0).point == 0


def test_the_side_that_leads_fears_a_loss_more_than_it_wants_a_kill():
    assert stakes(1, 3, 8, 0, 1).loss > 1 > stakes(3, 1, -8, 0, 1).loss


def test_no_force_or_lead_makes_a_point_or_a_loss_count_against_it():
    for case in product((1, 2, 6, 30), (1, 3, 30), (-50, -2, 0, 1, 50), (-3, 0, 1.4), (0, 1, 40)):
        point, loss = stakes(*case)
        assert point >= 0 and loss > 0, case
