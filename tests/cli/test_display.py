import io

import pytest
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from lisible.cli.display.style import LabelledLines


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (80, ["A1  Il pleut beaucoup.", "–   Anticonstitutionnel"]),
        (16, ["A1  Il pleut", "    beaucoup.", "–   Anticonstitu", "    tionnel"]),
    ],
)
def test_a_text_is_wrapped_beside_its_label_and_loses_nothing(width, lines):
    rows = [(Text("A1  "), Text("Il pleut beaucoup.")), (Text("–   "), Text("Anticonstitutionnel"))]
    console = Console(file=io.StringIO(), width=width)
    console.print(Padding(LabelledLines(rows), 0, expand=False))
    assert [line.rstrip() for line in console.file.getvalue().splitlines()] == lines
