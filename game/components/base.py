"""What all components have in common."""

from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct


class Component(Struct, tag_field="is", tag=True, omit_defaults=True, gc=False):
    """Fields hold only values that never change in place, so a shallow copy forks a component."""

    secret: ClassVar[bool] = False  # left out of every view

    if TYPE_CHECKING:  # msgspec has it, in C, and its stubs leave it out

        def __copy__(self) -> Self: ...
