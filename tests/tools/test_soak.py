import pytest

from tools.soak import fault_in_round, mash

pytestmark = pytest.mark.slow


def test_bot_rounds_of_every_kind_end_and_replay():
    assert list(filter(None, map(fault_in_round, range(60)))) == []


def test_a_minute_of_mashed_pads_gets_about_without_a_crash(couch):
    assert len(mash(couch, seconds=60, seed=1)) > 2
