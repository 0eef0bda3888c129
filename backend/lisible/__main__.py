"""`python -m lisible`, for when the `lisible` script is not on the path."""

from lisible.cli import main

main(prog_name="lisible")
