"""Run the benchmarks, and print the tables of docs/speed.md: python -m benchmarks DATA

DATA is the folder that docs/data.md describes, with saved web pages in `pages/`. Each benchmark is also
a command of its own. Leave the computer idle meanwhile.
"""

import subprocess
import sys
from pathlib import Path

from benchmarks.measuring import THIS, parser_with_baseline


def main() -> None:
    parser = parser_with_baseline(__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--spacy", metavar="PYTHON", help="the interpreter of an environment that has spaCy")
    parser.add_argument(
        "--tenfold", action="store_true", help="also time features at ten times the usual size"
    )
    parser.add_argument("--under-limits", action="store_true", help="also rate files just under the limits")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="such as: speed features")
    options = parser.parse_args()
    data, pages = options.data, options.data / "pages"
    french, english = (
        data / f"unlabelled/{name}.txt.gz" for name in ("fr-wikipedia", "en-state-of-the-union")
    )
    baseline = [f"--baseline={checkout.root}" for checkout in options.checkouts[1:]]
    arguments = {
        "speed": [french, english, *baseline],
        "beside_spacy": [options.spacy, french, english],
        "known_words": [french, english],
        "readability": [english, *baseline],
        "footprint": [french, english, *baseline],
        "features": [data, *baseline, *["--tenfold"] * options.tenfold],
        "limits": [data, *["--under"] * options.under_limits],
        "pages": [pages, *baseline],
        "card": [french, *baseline],
        "browser_features": [french],
        "long_pages": [],
        "captions": [],
        "editing": [french, english],
        "engine": [pages],
    }
    lacking = {
        "beside_spacy": not options.spacy and "give --spacy",
        "engine": not (THIS.root / "dist").exists() and "run `npm run package` first",
    }
    if unknown := set(options.only or ()) - arguments.keys():
        parser.error(f"There is no benchmark {unknown.pop()}. Choose among: {', '.join(arguments)}.")
    failed = []
    for name in options.only or arguments:
        if advice := lacking.get(name):
            print(f"\nSkipped {name}: {advice}.", flush=True)
        elif subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments[name]]):
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
