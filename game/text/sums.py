"""The arithmetic that follows each sentence of the log. Every line of it adds up."""

from game.model import events as e
from game.model.values import Dice
from game.text.language import Language


def rolled(faces: e.Faces) -> str:
    return f"({'+'.join(map(str, faces))})" if len(faces) > 1 else str(sum(faces))


def _terms(say: Language, first: str, *terms: tuple[int, str]) -> str:
    signed = (
        f"{'+' if n > 0 else '−'} {abs(n)} {say(f'sum-{name}') if name else ''}".rstrip() for n, name in terms if n
    )
    return " ".join((first, *signed))


def pool(say: Language, roll: e.Pool) -> str:
    if not roll.faces:
        return say("sum-no-dice")
    written = _terms(say, "+".join(map(str, roll.faces)), (roll.extra, ""), (roll.bonus, "bonus"))
    return written if written == str(roll.total) else f"{written} = {roll.total}"


def _share(terms: str, percent: int) -> str:
    """Rounded down."""
    return terms if percent == 100 else f"{f'({terms})' if ' ' in terms else terms} × {percent}%"


def _struck(say: Language, blow: e.Struck) -> str:
    first = rolled(blow.faces) if blow.faces else str(blow.flat)
    whole = _terms(say, first, (blow.flat if blow.faces else 0, ""), (blow.bonus, "bonus"), (blow.charge, "charge"))
    terms = _terms(
        say, _share(whole, blow.percent),
        (-blow.cover, "cover"), (-blow.guard, "guard"), (-blow.halved, "halved"), (-blow.body, "body"),
        (-blow.helmet, "helmet"), (-blow.soaked, "soaked"),
    )  # fmt: skip
    if sum(blow.faces) + blow.flat + blow.bonus + blow.charge < 0:
        return say("sum-no-damage", sum=terms)
    return say("sum-hp", sum=f"{terms} = {blow.damage}" if terms != str(blow.damage) else terms)


def _guarded(say: Language, guard: e.Guarded) -> str:
    terms = _terms(say, rolled(guard.faces), (guard.shield, "shield"), (guard.bonus, "bonus"), (-guard.load, "load"))
    if sum(guard.faces) + guard.shield + guard.bonus - guard.load < 0:
        return say("sum-no-guard", sum=terms)
    return say("sum-guard-total", sum=f"{terms} = {guard.total}" if terms != str(guard.total) else terms)


def _attacked(say: Language, attack: e.Attacked) -> str:
    if attack.against is None:
        return pool(say, attack.roll)
    contest = say(
        "sum-contest" if attack.against.faces else "sum-unopposed",
        attack=pool(say, attack.roll),
        defence=say.word(attack.defence),
        against=pool(say, attack.against),
    )
    damage = f"{attack.strength} + {attack.second}" if attack.second else str(attack.strength)
    if attack.times > 1:
        damage = f"{f'({damage})' if attack.second else damage} × {attack.times}"
    damage = _terms(say, _share(damage, attack.percent), (-attack.soaked, "soaked"))
    damage += f" = {attack.damage}" if damage != str(attack.damage) else ""
    return f"{contest}; {say('sum-hp', sum=damage)}" if attack.hit else contest


def _healed(say: Language, healed: e.Healed) -> str:
    whole = sum(healed.faces) + healed.bonus
    first, bonus = (rolled(healed.faces), healed.bonus) if healed.faces else (str(healed.bonus), 0)
    terms = _terms(say, first, (bonus, "bonus"), (healed.gained - whole, "over"))
    return say("sum-healed", sum=f"{terms} = {healed.gained}" if terms != first else terms) if whole > 0 else ""


def _focused(say: Language, focus: e.Focused) -> str:
    roll = focus.roll
    if not roll.faces:
        return say("sum-no-dice")
    lost = (focus.psi - roll.total, "ones")
    terms = _terms(say, "+".join(map(str, roll.faces)), (roll.extra, ""), (roll.bonus, "bonus"), lost)
    return say("sum-focus", sum=f"{terms} = {focus.psi}" if terms != str(focus.psi) else terms)


def arithmetic(say: Language, event: e.Event) -> str:
    match event:
        case e.Struck():
            return _struck(say, event)
        case e.Guarded():
            return _guarded(say, event)
        case e.Attacked():
            return _attacked(say, event)
        case e.Healed():
            return _healed(say, event)
        case e.Fumbled():
            if event.faces:
                return say("sum-fumble-low", roll=rolled(event.faces))
            if event.more:
                return say("sum-fumble-all", dice=Dice(event.sides, 0, event.more))
            return say("sum-fumble", sides=str(event.sides))
        case e.DiceRolled():
            terms = _terms(say, "+".join(map(str, event.faces)), (event.dice.flat, ""))
            if sum(event.faces) + event.dice.flat < 0:
                return say("sum-no-damage", sum=terms)
            return f"{terms} = {event.total}" if terms != str(event.total) else terms
        case e.RolledTwice():
            return say("sum-twice", kept=rolled(event.kept), dropped=rolled(event.dropped))
        case e.Triggered() if event.face:
            return say("sum-chance", face=event.face)
        case e.Hurt():
            return say("sum-hp", sum=str(event.damage))
        case e.Moved() if event.faces:
            return say("sum-steps", roll=rolled(event.faces), steps=event.steps)
        case e.InitiativeRolled():
            return pool(say, event.roll)
        case e.Tested() | e.Saved():
            told = say("sum-test", roll=pool(say, event.roll), difficulty=event.difficulty)
            extreme = "botch" if event.roll.botch else "crit" if event.roll.crit else ""
            return f"{told}; {say(f'sum-{extreme}')}" if extreme else told
        case e.Focused():
            return _focused(say, event)
        case e.SpellCast():
            price = say("sum-cast", cost=event.cost, ones=event.ones, psi=event.psi)
            return f"{pool(say, event.roll)}; {price}" if event.roll else price
        case e.Resisted() if event.roll.faces:
            return say("sum-resist", roll=pool(say, event.roll), against=event.against)
        case e.FateRolled():
            return say("sum-test", roll=str(event.face), difficulty=event.needs)
    return ""
