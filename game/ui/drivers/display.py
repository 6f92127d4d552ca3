"""Opening a window that somebody can see."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import tcod.context
from tcod import ffi, lib
from tcod.sdl.video import screen_saver_allowed
from tcod.tileset import Tileset

from game.model.errors import BadInput

# With no desktop SDL may settle for one of these, and the game would wait for keys that never come.
_UNSEEN = (b"offscreen", b"dummy", b"evdev", b"kmsdrm")
_TITLE_BAR = 40  # pixels


@contextmanager
def opened(title: str, width: int, height: int, tileset: Tileset) -> Iterator[tcod.context.Context]:
    logging.getLogger("tcod").setLevel(logging.ERROR)
    with ExitStack() as stack:
        with _hushed():
            if not lib.SDL_InitSubSystem(lib.SDL_INIT_VIDEO):
                raise BadInput("driver-no-display")
            stack.callback(lib.SDL_QuitSubSystem, lib.SDL_INIT_VIDEO)
            if ffi.string(lib.SDL_GetCurrentVideoDriver()) in _UNSEEN:
                raise BadInput("driver-no-display")
            room = ffi.new("SDL_Rect*")
            if lib.SDL_GetDisplayUsableBounds(lib.SDL_GetPrimaryDisplay(), room):
                width, height = min(width, room.w), min(height, room.h - _TITLE_BAR)
            try:
                # Given no argv, libtcod would act on our command line.
                context = tcod.context.new(width=width, height=height, tileset=tileset, title=title, argv=())
            except RuntimeError as error:
                raise BadInput("driver-no-display") from error
            stack.enter_context(context)
        screen_saver_allowed(True)
        if window := context.sdl_window:
            window.start_text_input(autocorrect=False)
        yield context


@contextmanager
def _hushed() -> Iterator[None]:
    """The Wayland, X11 and OpenGL libraries complain straight to descriptor 2 while SDL tries them in turn."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
