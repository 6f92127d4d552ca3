import click

from game.cli.command import Command, complete_scene, rules_option, seed_option, ui_option
from game.cli.launch import launch
from game.content.reader import within
from game.content.rulebook import DEFAULT_RULES, load_rules
from game.content.scenes import load_scene
from game.content.sides import side_warnings
from game.content.skirmish import SIDES, quick_fight, with_leaders
from game.model.errors import BadInput
from game.records.match import Match
from game.ui.app import App, fresh_seed
from game.ui.screens.rivals import Rivals, player_name
from game.ui.screens.setup import SkirmishSetup, new_companies
from game.ui.screens.single_fight import SingleFight


@click.command("play", cls=Command)
@click.argument("scene_name", metavar="[SCENE]", required=False, shell_complete=complete_scene)
@rules_option
@seed_option
@click.option("--hotseat", is_flag=True)
@click.option("--player", "players", multiple=True, metavar="NAME")
@click.option("--clock", type=click.IntRange(0, 3600), default=0, metavar="SECONDS")
@ui_option
def command(
    scene_name: str | None,
    rules: str | None,
    seed: int | None,
    hotseat: bool,
    players: tuple[str, ...],
    clock: int,
    ui: str,
) -> None:
    with within("--player"):
        rivals = Rivals(dict(enumerate(map(player_name, players), 1)))
    hotseat = hotseat or bool(players)

    def open_first(app: App) -> None:
        scene = load_scene(scene_name, rules) if scene_name else None
        chosen = next(n for n in (seed, scene.seed if scene else None, fresh_seed()) if n is not None)
        if len(players) > (most := len(scene.sides if scene else SIDES)):
            raise BadInput("hotseat-too-many", most=most).at("--player")
        if scene is None and hotseat:
            setup = SkirmishSetup(app, load_rules(rules or DEFAULT_RULES), hotseat=True)
            setup.seed, setup.clock, setup.rivals = chosen, clock, rivals
            return app.push(setup)
        scene = scene or quick_fight(load_rules(rules or DEFAULT_RULES), chosen, app.settings.opponent)
        with within(scene_name or scene.name):
            match = Match.begin(with_leaders(scene, dict.fromkeys(scene.sides, "")) if hotseat else scene, chosen)
        SingleFight(app, match, clock, rivals, regroup=new_companies).start()
        if warnings := side_warnings(scene):
            app.tell(" ".join(map(app.say.error, warnings)))
        return None

    launch(ui, open_first)
