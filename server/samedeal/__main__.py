"""`python -m samedeal` is the same as `samedeal`."""

from samedeal.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
