"""Opens a model folder's ONNX network."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lisible.rating.batches import Later
from lisible.rating.network import Session, TextNetwork
from lisible.runtime.browser import IN_BROWSER, open_browser_session
from lisible.runtime.encoders import load_encoder
from lisible.runtime.model_folder import NETWORK_FILE, read_settings, reading
from lisible.runtime.threads import beside, blocking


def open_session(folder: Path) -> Session:
    """Thread-safe. Each call uses one core and releases the GIL while the network runs."""
    if IN_BROWSER:
        return open_browser_session(folder / NETWORK_FILE)
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # Shapes change with every batch, so a plan kept for each would only hold memory.
    options.enable_mem_pattern = False
    session = onnxruntime.InferenceSession(
        str(folder / NETWORK_FILE), options, providers=["CPUExecutionProvider"]
    )

    def start(ids: NDArray[np.int64], mask: NDArray[np.int64]) -> Later[NDArray[np.float32]]:
        return beside(lambda: session.run(None, {"input_ids": ids, "attention_mask": mask})[0])

    return start


class Network:
    """A folder's network with its encoder. On a computer it is run once, so that damage shows at once."""

    def __init__(self, folder: Path) -> None:
        self.settings = settings = read_settings(folder)
        with reading(folder):
            self.for_core = TextNetwork(
                open_session(folder),
                load_encoder(folder, settings),
                settings.max_tokens,
                settings.padding_id,
                takes_batches=settings.fixed_scales,
            )
            self.encode = self.for_core.encode
            self.run = blocking(self.for_core.run)
            if not IN_BROWSER:
                self.run(["a"])
