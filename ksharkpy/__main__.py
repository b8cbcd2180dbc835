"""`python -m ksharkpy`."""

from ksharkpy.cli import main

main()
