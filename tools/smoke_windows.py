"""Runs the game under Windows' own Python, natively or in Wine. See docs/windows.md.

python -m tools.smoke_windows [CHECK]...
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
GAME = [sys.executable, "-m", "game"]
POST = "Карл: бью Курдюка"
PATIENCE = 120
# A console of the process's own, so that the one which runs this keeps its size and code page.
HIDDEN_CONSOLE = 0x08000000


class Skipped(Exception):
    pass


def game(*words: str | Path, stdin: bytes = b"", status: int = 0) -> str:
    """What it printed, which must be UTF-8."""
    done = subprocess.run([*GAME, *words], input=stdin, capture_output=True, timeout=PATIENCE)
    assert done.returncode == status, f"status {done.returncode}: {done.stderr.decode(errors='replace')}"
    return (done.stderr if status else done.stdout).decode().replace("\r\n", "\n")


def copy_folder(name: str, into: Path) -> None:
    shutil.copytree(ROOT / name, into / name, copy_function=shutil.copyfile)  # Wine 8 lacks what copy2 calls


def open_table(name: str = "t") -> None:
    game("table", "open", name, ROOT / "examples" / "gate.toml", "--seed", "1")


def play(ui: str, root: Path = ROOT) -> list[int]:
    """A round and then Esc. Returns the size that the game found."""
    report = Path("report.json").resolve()
    done = None
    with suppress(subprocess.TimeoutExpired):
        argv = [sys.executable, "-m", "tools.windows_probe", ui, str(report)]
        done = subprocess.run(argv, cwd=root, creationflags=HIDDEN_CONSOLE, timeout=PATIENCE / 2)
    assert report.exists(), f"nothing was drawn: {done}"
    seen = json.loads(report.read_text(encoding="utf-8"))
    assert not seen["awaited"], f"waited for {seen['awaited']!r} on\n{seen['picture']}"
    assert done and done.returncode == 0, done
    return list(seen["size"])


def readme_commands() -> None:
    copy_folder("examples", Path())
    for readme in ROOT.glob("README*.md"):
        Path("house.toml").unlink(missing_ok=True)
        lines = re.findall(r'(?m)^(?:echo "(.*)" \| )?uv run landsknecht ([a-z].*)', readme.read_text(encoding="utf-8"))
        assert lines
        for piped, command in lines:
            assert game(*shlex.split(command), stdin=piped.encode())


def redirected_output() -> None:
    open_table()
    printed = game("table", "show", "t", "--lang", "ru")
    assert "Хан Курдюк" in printed, printed
    game("table", "show", "t", "--lang", "ru", "--out", "раунд.txt")
    assert Path("раунд.txt").read_text(encoding="utf-8") == printed


def pipe_from_cmd() -> None:
    open_table()
    clean = game("table", "read", "t", stdin=POST.encode())
    read = "python -m game table read t --out read.txt"
    for line, given in ((f"echo {POST}| {read}", ""), (read, POST)):  # Wine's cmd passes a file for a pipe
        argv = f"cmd /c chcp 866 & {line}"
        done = subprocess.run(argv, input=given.encode("cp866"), capture_output=True, creationflags=HIDDEN_CONSOLE)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        assert Path("read.txt").read_text(encoding="utf-8") == clean
        Path("read.txt").unlink()


def lost_letters() -> None:
    open_table()
    assert "$OutputEncoding" in game("table", "round", "t", stdin=POST.encode("ascii", "replace"), status=2)


def like_names() -> None:
    names = ["Friday", "friday", "Game?", "Game*", "con"]
    for name in names:
        open_table(name)
    assert len([*Path("home/tables").glob("*.json")]) == len(names)


def two_drives() -> None:
    if Path.cwd().drive == ROOT.drive:
        raise Skipped("set TMP to a folder on another drive")
    game("rules", ROOT / "examples" / "scythes.toml", "--starter", "starter.toml")
    assert "scythe" in game("rules", "starter.toml", "--list", "weapon")


def text_mode() -> None:
    assert "Раунд 2" in game("--ui", "text", "--lang", "ru", "play", "duel", "--seed", "1", stdin="защита\n".encode())


def small_console() -> None:
    assert (size := play("terminal")) == [80, 24], size


def window_from_a_cyrillic_folder() -> None:
    copy = Path("Игры 游戏").resolve()  # no ANSI code page of a Western or Russian Windows has all of it
    for folder in ("game", "assets", "tools"):
        copy_folder(folder, copy)
    play("window", copy)


CHECKS: list[Callable[[], None]] = [
    readme_commands,
    redirected_output,
    pipe_from_cmd,
    lost_letters,
    like_names,
    two_drives,
    text_mode,
    small_console,
    window_from_a_cyrillic_folder,
]


def passes(check: Callable[[], None]) -> bool:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        os.environ["LANDSKNECHT_HOME"] = str(Path(folder, "home"))
        try:
            check()
            verdict = "ok"
        except Skipped as reason:
            verdict = f"skipped: {reason}"
        except (AssertionError, OSError, UnicodeError, subprocess.SubprocessError) as error:
            verdict = f"FAILED: {type(error).__name__}: {error}"
    print(f"{check.__name__:32}{verdict.encode('ascii', 'backslashreplace').decode()}", flush=True)
    return not verdict.startswith("FAILED")


def main(names: list[str]) -> int | str:
    known = {check.__name__: check for check in CHECKS}
    if os.name != "nt":
        return "This needs Windows' own Python. docs/windows.md tells how to run that in Wine."
    if unknown := set(names) - set(known):
        return f"No check is called {', '.join(unknown)}. There are: {', '.join(known)}."
    os.environ["PYTHONPATH"] = str(ROOT)
    os.environ["PATH"] = f"{Path(sys.executable).parent};{os.environ['PATH']}"
    for name in ("PYTHONUTF8", "PYTHONIOENCODING"):  # they would hide what is being checked
        os.environ.pop(name, None)
    return int(sum(not passes(known[name]) for name in names or known) > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
