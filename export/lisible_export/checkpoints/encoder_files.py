"""Writes a transformers tokenizer in a form that the server reads without transformers."""

from pathlib import Path
from typing import Any, Literal

from lisible.runtime.encoders import MOSES_FILE, TOKENIZER_FILE
from lisible.runtime.moses_encoder import MosesVocabulary


def write_encoder(tokenizer: Any, folder: Path) -> Literal["tokenizers", "moses"]:
    if tokenizer.is_fast:
        tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        return "tokenizers"
    first_id, last_id = tokenizer.build_inputs_with_special_tokens([])
    vocabulary = MosesVocabulary(
        pieces=tokenizer.encoder,
        merges=sorted(tokenizer.bpe_ranks, key=tokenizer.bpe_ranks.get),
        lowercase=tokenizer.do_lowercase,
        first_id=first_id,
        last_id=last_id,
        unknown_id=tokenizer.unk_token_id,
    )
    (folder / MOSES_FILE).write_text(vocabulary.model_dump_json(), encoding="utf-8")
    return "moses"
