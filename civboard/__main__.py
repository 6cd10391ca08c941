"""`python -m civboard` is the same as `civboard`."""

from civboard.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
