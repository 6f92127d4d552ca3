"""Plays seeded fights and saves what the window would show in docs/images.

python -m tools.screenshots
"""

from pathlib import Path

from PIL import Image
from tcod.console import Console

from game.content.scenes import load_scene
from game.records.match import Match
from game.records.settings import Settings
from game.text.language import LANGUAGES, Language
from game.ui.app import App
from game.ui.bout import Bout
from game.ui.drivers.font import picture
from game.ui.program import BACKGROUND, Key

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SIZE = (100, 30)

# A name, a shipped scene, a seed and the keys pressed.
SHOTS = (
    ("fight", "ford", 3, "a a a a enter " * 3 + "a"),
    ("magic", "mage_duel", 1, "c enter a c down down enter"),
)


def shoot(language: str, scene: str, seed: int, keys: str) -> Image.Image:
    app = App(Settings(animation="off"), Language(language))
    Bout(app, Match.begin(load_scene(scene), seed)).start()
    for name in keys.split():
        _let_the_computer_move(app)
        app.handle(Key(name))
    _let_the_computer_move(app)
    app.notice = None
    console = Console(*SIZE)
    console.clear(bg=BACKGROUND)
    app.draw(console)
    return Image.fromarray(picture(console)).convert("RGB")


def _let_the_computer_move(app: App) -> None:
    while app.patience is not None:
        app.tick(0)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, scene, seed, keys in SHOTS:
        for language in LANGUAGES:
            path = FOLDER / f"{name}-{language}.png"
            shoot(language, scene, seed, keys).save(path, optimize=True)
            print(path)


if __name__ == "__main__":
    main()
