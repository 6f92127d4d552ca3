"""Records the golden replays again. Run it after a deliberate change of the rules: python -m tools.golden"""

from pathlib import Path

from game.content.scenes import load_scene
from game.records.fights import pack
from game.records.games import Game, title_of
from game.records.match import Match
from game.records.saves import encode

GOLDEN = Path(__file__).parent.parent / "tests" / "records" / "golden"


def record(scene_file: Path) -> bytes:
    scene = load_scene(str(scene_file))
    match = Match.begin(scene, scene.seed or 0)
    match.play_out()
    return encode("replay", title_of(match), Game(pack(match)))


def main() -> None:
    for scene_file in sorted(GOLDEN.glob("*.toml")):
        replay = scene_file.with_suffix(".json")
        replay.write_bytes(record(scene_file))
        print(replay)


if __name__ == "__main__":
    main()
