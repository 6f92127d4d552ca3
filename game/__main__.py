import gc
import os
import sys


def main() -> None:
    # The arrays are small, so numpy's threads would only spin, and take the processor from the game as it starts.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        gc.disable()  # imports leave next to no garbage, and looking for it takes a tenth of their time
        from game.cli import main as run  # here, so that Ctrl-C is quiet while the libraries load too

        gc.freeze()
        gc.enable()
        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
