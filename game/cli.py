"""The command line. Each command's module is imported only when it runs, to start quickly."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.commands.arguments import Parser, round_count, seed_number, usable_path
from game.commands.output import OutputError, guarded_output
from game.errors import BadInputError

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    status = 0
    with guarded_output():
        try:
            try:
                status = _run(arguments)
            finally:
                # Also after --help, which leaves by SystemExit.
                sys.stdout.flush()
        except OutputError as error:
            # A reader who has had enough, such as `head`, is no fault.
            if not error.reader_left:
                status = _refuse(str(error))
    return status


def _run(arguments: Sequence[str] | None) -> int:
    try:
        options = _parser().parse_args(arguments)
        if options.phones is not None and options.module != "title":
            raise BadInputError("--phones: it opens the title screen, so give no command with it")
        import_module(f"game.commands.{options.module}").run(options)
    except BadInputError as error:
        return _refuse(str(error))
    except OSError as error:
        # One that names no file is more likely our fault than the user's.
        if error.filename is None:
            raise
        return _refuse(f"{error.filename}: {error.strerror}")
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return BAD_INPUT


def _parser() -> Parser:
    parser = Parser(prog="runaway", description="Runaway. With no command, opens the title screen.")
    parser.set_defaults(module="title")
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="let phones be pads, and print the address that they open (default: this computer's"
        " on the local network)",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> Parser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=name)
        return added

    play = command("play", "go straight into a round")
    _add_round(play, seats="human,normal,normal,normal")

    play.add_argument(
        "--watch", action="store_true", help="restart whenever the map or its world is saved"
    )

    _add_record(play)

    simulate = command("simulate", "play rounds with no window and report on their balance")
    _add_round(simulate, seats="normal,normal,normal,normal")
    simulate.add_argument("--rounds", type=round_count, default=1, metavar="N", help="default: 1")
    simulate.add_argument("--json", action="store_true", help="print a line for each round")

    _add_record(simulate)
    simulate.add_argument(
        "--campaign", metavar="NAME", help="lastday, hunted or heist, played whole"
    )
    simulate.add_argument("--style", metavar="STYLE", help="arcade (the default) or table")
    simulate.add_argument("--difficulty", metavar="D", help="easy, normal (the default) or hard")
    simulate.add_argument("--deck", type=usable_path, metavar="FILE", help="a Heist deck")
    simulate.add_argument("--tour", action="store_true", help="one seat tries each Tour event")
    simulate.add_argument(
        "--event", action="append", default=[], metavar="TITLE", help="only this; may be repeated"
    )

    replay = command("replay", "show a replay")
    replay.add_argument("file", type=usable_path, metavar="FILE")
    replay.add_argument("--verify", action="store_true", help="rerun it with no window instead")
    replay.add_argument("--json", action="store_true", help="verify it, and print its result")

    rules = command("rules", "print the match-up table, weapons and mode figures")
    _add_variants(rules)
    rules.add_argument("--json", action="store_true", help="print them as JSON")

    _add_map_commands(command("map", "make, check, pack and list maps"))
    return parser


def _add_map_commands(parser: Parser) -> None:
    jobs = parser.add_subparsers(title="commands", metavar="COMMAND", dest="job", required=True)
    new = jobs.add_parser("new", help="write a playable starter map")
    new.add_argument("file", type=usable_path, metavar="FILE")
    new.add_mode_option()
    _add_world(new)
    new.add_argument("--chunk", action="store_true", help="a piece for random courses")
    new.add_argument("--lanes", metavar="N", help="a race's width, from 3 to 8")
    new.add_argument("--size", metavar="WxH", help="an arena's size, from 5x5 to 10x10")
    world = jobs.add_parser("world", help="start a world of your own: backdrop, chaser and music")
    world.add_argument("folder", type=usable_path, metavar="FOLDER")
    world.add_argument("--from", dest="base", metavar="NAME", help="copy one of ours to paint over")
    example = jobs.add_parser("example", help="copy the example pack, to edit")
    example.add_argument("folder", type=usable_path, metavar="FOLDER")
    check = jobs.add_parser("check", help="report every problem in each map")
    # Each is judged in its turn, so that one bad name hides nothing about the others.
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    check.add_argument(
        "--heatmap", type=usable_path, metavar="OUT.png", help="draw where bots go out"
    )
    edit = jobs.add_parser("edit", help="open a map in Tiled")
    edit.add_argument("file", type=usable_path, metavar="FILE")
    pack = jobs.add_parser("pack", help="check a folder's maps, and zip them with all they use")
    pack.add_argument("folder", type=usable_path, metavar="FOLDER")
    pack.add_argument("out", type=usable_path, metavar="OUT.zip")
    listing = jobs.add_parser("list", help="list our maps and yours")
    listing.add_argument("--json", action="store_true", help="print them as JSON")


def _add_round(parser: Parser, seats: str) -> None:
    parser.set_defaults(usual_seats=seats)
    parser.add_mode_option()
    _add_world(parser)
    parser.add_argument(
        "--map", type=usable_path, metavar="FILE", help="a Tiled map, or a pack to play in turn"
    )
    parser.add_argument(
        "--seed", type=seed_number, metavar="N", help="the same seed gives the same round"
    )
    parser.add_argument(
        "--seats",
        default=seats,
        metavar="LIST",
        help="up to four of human, easy, normal, hard, idle and a player script's FILE.py"
        " (default: %(default)s)",
    )
    _add_variants(parser)


def _add_world(parser: Parser) -> None:
    summary = "one of ours (`runaway map list` shows them), or the folder of yours"
    parser.add_argument("--world", metavar="NAME", help=summary)


def _add_record(parser: Parser) -> None:
    parser.add_argument(
        "--record", type=usable_path, metavar="FILE", help="save one round as a replay"
    )


def _add_variants(parser: Parser) -> None:
    summary = "change the rules; may be repeated (`runaway rules` lists them)"
    parser.add_argument("--variant", action="append", default=[], metavar="NAME", help=summary)
