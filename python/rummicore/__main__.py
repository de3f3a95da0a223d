"""`python -m rummicore`."""

import sys

from rummicore._cli import main

if __name__ == "__main__":
    sys.exit(main())
