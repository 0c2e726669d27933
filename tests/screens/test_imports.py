"""No screen imports itself by way of others, even for its types, and the title imports little."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import game.screens

FOLDER = Path(game.screens.__file__).parent


def module_name(path: Path) -> str:
    return ".".join(("game", "screens", *path.relative_to(FOLDER).with_suffix("").parts))


def imports_of(path: Path) -> set[str]:
    found = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            # What is imported from a package may be a module.
            found |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return found


def test_the_screens_have_no_import_cycles():
    imports = {module_name(path): imports_of(path) for path in FOLDER.rglob("*.py")}
    assert "game.screens.app" in imports["game.screens.screen"]
    # This raises CycleError, which names the modules.
    TopologicalSorter(imports).prepare()


def test_the_titles_menu_waits_for_no_round_and_no_map_reader():
    program = "import sys, game.loop, game.screens.opening; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "game.screens.title" in loaded
    assert not {"game.view.scene", "game.tiled.loading", "pytmx"}.intersection(loaded)
