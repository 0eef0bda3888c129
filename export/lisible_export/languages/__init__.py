"""What training needs to know of each language. docs/languages.md says how to add one."""

from lisible.languages import Lang
from lisible_export.languages import english, french
from lisible_export.languages.facts import Training

TRAINING: dict[Lang, Training] = {french.LANG: french.TRAINING, english.LANG: english.TRAINING}
