"""`runaway map pack`."""

from argparse import Namespace
from pathlib import Path

from game.commands.map_check import check_maps
from game.errors import BadInputError
from game.packs.contents import read_contents
from game.packs.making import bundle, is_our_pack
from game.packs.opening import PACK_SUFFIX, is_pack
from game.packs.pack import pack_of
from game.storage.files import write_atomically


def run(options: Namespace) -> None:
    folder: Path = options.folder
    out: Path = options.out
    if not folder.is_dir():
        raise BadInputError(f"{folder}: no such folder; name the one that your maps are in")
    if not is_pack(out):
        raise BadInputError(f"{out}: a pack's name must end in {PACK_SUFFIX}")
    if out.exists() and not is_our_pack(out):
        raise BadInputError(f"{out}: it exists, and is not a pack that this command made")
    contents = read_contents(folder, out.stem)
    if reports := check_maps(list(dict.fromkeys(contents.maps))):
        raise BadInputError("\n".join([*reports, f"{out} was not written"]))
    pack = pack_of(folder, contents)
    data = bundle(folder, contents, out)
    write_atomically(out, data)
    print(f'{out}: "{pack.title}", {len(data) / 1_000_000:.1f} MB')
    for number, level in enumerate(pack.cup, 1):
        print(f"{number:>3}. {level.name}")
