cli-examples = Examples
cli-option-lang = The language of messages.
cli-option-help = Show this help.
cli-option-version = Show the version.
cli-option-ui = Where to play.
cli-option-rules = d100, d6, combined, or a rules file.
cli-option-seed = The same seed gives the same dice.
cli-option-json = Print JSON, one object a line.
cli-option-format = The markup of the output.
cli-landsknecht = A text combat game and a playtest lab. With no command, opens the title menu.
cli-landsknecht-examples = landsknecht
    landsknecht --ui window --lang ru
    landsknecht play duel
cli-play = Play one fight.
    SCENE is a file or a shipped scene's name; without it, a quick fight.
cli-play-hotseat = Humans lead every side.
cli-play-clock = Time for a side's orders; 0 is no clock.
cli-play-examples = landsknecht play duel
    landsknecht play --rules d6 --seed 7
    landsknecht play duel --hotseat --clock 30
cli-resolve = Run the rounds written in scenes.
    Checks each scene's [expect], and exits with 1 if one isn't met.
cli-resolve-examples = landsknecht resolve fight.toml
    landsknecht resolve fight.toml --format bbcode --lang ru
    landsknecht resolve cases/*.toml --json
cli-unmet = { $file }: { $path } is { $found }, but [expect] says { $expected }.
cli-check = Check scenes, rules files, characters and settings.
cli-check-examples = landsknecht check fight.toml house.toml
cli-checked = { $file }: { $kind ->
        [scene] a sound scene
        [rules] a sound rules file
        [character] a sound character
       *[settings] sound settings
    }.
