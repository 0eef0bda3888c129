import pytest
import torch

from tests.export import tiny


@pytest.fixture(autouse=True, scope="session")
def _one_thread():
    """Networks this small only wait for their threads."""
    torch.set_num_threads(1)


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """A French classifier's model folder, named `mine`. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("exported")
    tiny.checkpoint(folder / "checkpoint")
    tiny.export(folder / "checkpoint", "--lang", "fr", "--name", "mine", "--output", folder / "model")
    return folder / "model"
