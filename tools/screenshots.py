"""Plays seeded games and saves what the window would show in docs/images.

python -m tools.screenshots
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from tcod.console import Console

from game.content.rulebook import DEFAULT_RULES, load_rules
from game.content.scenes import load_scene
from game.records.match import Match
from game.records.settings import Settings
from game.text.language import LANGUAGES, Language
from game.ui.app import App
from game.ui.drivers.font import picture
from game.ui.drivers.window import COLUMNS, ROWS
from game.ui.program import BACKGROUND, Key
from game.ui.road.start import RoadSetup
from game.ui.screens.single_fight import SingleFight

FOLDER = Path(__file__).parent.parent / "docs" / "images"
LARGE, SMALL = (COLUMNS, ROWS), (80, 24)
_FRAME_MS, _KEY_MS, _LAST_MS = 100, 700, 3000
_ROUND = "a a a a enter "


def fight(language: str, scene: str, seed: int, keys: str) -> App:
    app = App(Settings(animation="off", hints=False), Language(language))
    SingleFight(app, Match.begin(load_scene(scene), seed)).start()
    return press(app, keys)


def road(language: str) -> App:
    app = App(Settings(), Language(language))
    RoadSetup(app, load_rules(DEFAULT_RULES), seed=5).start()
    return press(app, "")


def press(app: App, keys: str) -> App:
    for name in keys.split():
        while app.screens[-1].busy:
            app.tick(0)
        app.handle(Key(name))
    _wait(app)
    app.notice = None
    return app


def _wait(app: App) -> None:
    """Until the computer has moved and the odds are in."""
    app.tick(0)
    app.draw(Console(*LARGE))  # a picture asks for the odds that it shows
    while (patience := app.patience) is not None:
        app.tick(patience)


def shoot(app: App, size: tuple[int, int]) -> Image.Image:
    console = Console(*size)
    console.clear(bg=BACKGROUND)
    app.draw(console)
    return Image.fromarray(picture(console)).convert("RGB")


def film_a_round(path: Path) -> None:
    app = fight("en", "ford", 3, _ROUND)
    frames = [(shoot(app, LARGE), 2 * _KEY_MS)]
    frames += [(shoot(press(app, key), LARGE), _KEY_MS) for key in _ROUND.split()[:-1]]
    app.settings.animation = "slow"
    app.handle(Key("enter"))
    while app.screens[-1].busy:
        app.tick(_FRAME_MS / 1000)
        frames.append((shoot(app, LARGE), _FRAME_MS))
    frames.append((shoot(press(app, ""), LARGE), _LAST_MS))
    pictures, times = [frame for frame, _ in frames], [time for _, time in frames]
    pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=times, loop=0)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["LANDSKNECHT_HOME"] = home  # these games save themselves too
        for language in LANGUAGES:
            shots = {
                "fight": shoot(fight(language, "ford", 3, _ROUND * 2 + "a"), LARGE),
                "abilities": shoot(fight(language, "hags_pool", 4, "a a " + _ROUND + "s down"), LARGE),
                "magic": shoot(fight(language, "mage_duel", 1, "c enter a c down down enter"), LARGE),
                "road": shoot(road(language), SMALL),
            }
            for name, shot in shots.items():
                shot.save(FOLDER / f"{name}-{language}.png", optimize=True)
        film_a_round(FOLDER / "round.gif")
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
