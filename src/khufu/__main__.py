"""`python -m khufu`."""

from khufu.cli import main

if __name__ == "__main__":
    main()
