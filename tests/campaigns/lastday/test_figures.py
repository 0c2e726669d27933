"""The two policies whose figures are known. `python -m tools.lastday_figures` plays more games."""

import pytest

from tools.lastday_figures import POLICIES


@pytest.mark.slow
@pytest.mark.parametrize("policy", POLICIES.values(), ids=POLICIES)
def test_the_exact_figures_hold(policy):
    escapes, scenes = policy.measured(8_000)
    assert escapes == pytest.approx(policy.escapes, abs=0.012)
    assert scenes == pytest.approx(policy.scenes, abs=0.08)
