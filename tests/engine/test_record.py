import random

from grouping.engine.record import KEPT_DAYS, RESULTS, Record, Result

WON, LOST = Result(1), Result(4)


def test_the_first_result_of_a_day_stands():
    assert Record().with_daily(3, LOST).with_daily(3, Result(0)).days == {3: LOST}


def test_totals():
    record = Record({1: Result(0), 2: Result(0, hinted=True), 3: WON, 4: LOST})
    assert (record.played, record.wins, record.perfect_games) == (4, 3, 1)
    assert [record.with_mistakes(n) for n in range(5)] == [2, 1, 0, 0, 1]


def test_streaks_break_on_a_loss_or_a_gap_but_wait_for_today():
    record = Record({1: WON, 2: WON, 3: WON, 4: LOST, 5: WON, 7: WON, 8: WON})
    assert record.best_streak == 3
    assert [record.streak(today) for today in (8, 9, 10)] == [2, 2, 0]
    assert record.with_daily(9, LOST).streak(9) == 0


def test_merging_keeps_both_and_can_be_repeated():
    mine, theirs = Record({1: WON, 2: LOST}, 3, 1), Record({2: WON, 3: WON}, 5, 2)
    merged = mine.merged(theirs)
    assert merged == Record({1: WON, 2: LOST, 3: WON}, 5, 2) == merged.merged(theirs)


def test_totals_and_streaks_outlive_the_kept_days():
    dice = random.Random(1)
    days = {day: dice.choice(RESULTS) for day in range(1, 20)}
    days |= dict.fromkeys(range(20, KEPT_DAYS + 40), WON)
    last = max(days)
    record = Record({day: days[day] for day in range(1, KEPT_DAYS)})
    for day in range(KEPT_DAYS, last + 1):
        record = record.with_daily(day, days[day])
    whole = Record(days)
    assert len(record.days) == KEPT_DAYS
    assert record.counts == whole.counts
    assert (record.streak(last), record.best_streak) == (whole.streak(last), whole.best_streak)
