import random

import pytest


@pytest.fixture(autouse=True)
def same_luck():
    """The screens draw their seeds and their bots from the global generator."""
    random.seed(1)
