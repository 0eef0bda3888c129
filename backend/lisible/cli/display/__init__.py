"""Reports, rankings and progress, as a terminal shows them."""

# A text of up to this many sentences is shown in full.
SHOWN_WHOLE = 40
