"""Inside the extension, Python has no threads and no ONNX Runtime. JavaScript does their work."""

import importlib
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lisible.rating.batches import Later
from lisible.rating.network import Session

IN_BROWSER = sys.platform == "emscripten"


def host() -> Any:
    """What extension/engine/python-worker.js offers."""
    return importlib.import_module("lisible_host")


def open_browser_session(network: Path) -> Session:
    """Returns at once. The network loads on another thread, while Python reads the rest of its folder."""
    from pyodide.ffi import to_js

    host().openNetwork(str(network))

    def start(ids: NDArray[np.int64], mask: NDArray[np.int64]) -> Later[NDArray[np.float32]]:
        running = host().runNetwork(
            str(network), to_js(ids.tobytes()), to_js(mask.tobytes()), to_js(list(ids.shape))
        )

        async def outputs() -> NDArray[np.float32]:
            tensor = await running
            return np.frombuffer(tensor.data.to_bytes(), np.float32).reshape(tensor.dims.to_py())

        return outputs

    return start
