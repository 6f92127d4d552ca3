"""An attack on an ally is made against its maker. It can't wait for the end of the step, so the attack asks for it."""

from game.systems.part import Part


class Intercept(Part):
    key = "intercept"
