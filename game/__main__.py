import sys


def main() -> None:
    try:
        from game.cli import main as run  # here, so that Ctrl-C is quiet while the libraries load too

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
