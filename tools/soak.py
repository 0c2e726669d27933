"""A long search for crashes, hangs, stuck runners and replays that diverge.

    python -m tools.soak [--rounds 10000] [--minutes 60] [--seed N] [--patient]

The tests run a short one.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.couch import Couch
from tools.soak_faults import fault_in_round
from tools.soak_pads import mash


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--patient", action="store_true", help="press nothing while a screen loads")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.rounds)
    with TemporaryDirectory() as home:
        os.environ["RUNAWAY_HOME"] = home
        with ProcessPoolExecutor() as pool:
            faults = list(filter(None, pool.map(fault_in_round, seeds, chunksize=50)))
        print(f"{options.rounds} rounds, {len(faults)} faults", *faults, sep="\n")
        couch = Couch(Path(home))
        visits = mash(couch, options.minutes * 60, options.seed, patient=options.patient)
        couch.close()
    print(f"{options.minutes:g} minutes of random input, in seconds: {dict(visits.most_common())}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
