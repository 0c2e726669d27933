"""`runaway map`, whose jobs have a module each."""

from argparse import Namespace
from importlib import import_module


def run(options: Namespace) -> None:
    import_module(f"{__name__}_{options.job}").run(options)
