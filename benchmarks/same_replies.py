"""Check that a change alters no reply: python -m benchmarks.same_replies OTHER_CHECKOUT FOLDER_OF_TEXTS

This checkout's server and the other's get the same paragraphs of each .txt.gz file in the folder,
as written, in capitals and in lower case.
"""

import argparse
import sys
from itertools import islice
from pathlib import Path

from benchmarks.measuring import THIS, Checkout, read_paragraphs, running_server

PARAGRAPHS_OF_EACH = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Checkout.at)
    parser.add_argument("texts", type=Path)
    arguments = parser.parse_args()
    sentences = differences = 0
    with running_server(THIS) as ours, running_server(arguments.other) as theirs:
        for path in sorted(arguments.texts.glob("*.txt.gz")):
            blocks = list(islice(read_paragraphs(path), PARAGRAPHS_OF_EACH))
            blocks += [change(block) for block in blocks[:2] for change in (str.upper, str.lower)]
            new, old = (server.post("/v1/text", blocks=blocks).json() for server in (ours, theirs))
            sentences += sum(len(block["sentences"]) for block in new["blocks"])
            parts = [[*reply["blocks"], reply["summary"]] for reply in (new, old)]
            for text, one, other in zip([*blocks, "the summary"], *parts, strict=True):
                if one != other:
                    differences += 1
                    print(f"{path.name}: {text}")
    print(f"{sentences:,} sentences; {differences} paragraphs or summaries differ")
    sys.exit(differences > 0)


if __name__ == "__main__":
    main()
