"""Everything that the learner has stored, as one file."""

from pydantic import BaseModel

from lisible.service.limits import MAX_UPLOAD_BYTES
from lisible.service.request import Request
from lisible.service.table import File, Routes

routes = Routes("/v1/learner/backup")


class RestoreQuery(BaseModel):
    restore_deleted: bool = False
    undoable: bool = True


@routes.get("")
def back_up(request: Request) -> object:
    from lisible.learner.backup import export_everything

    return File(export_everything(), "lisible-backup.json", "application/json")


@routes.post("", most_bytes=MAX_UPLOAD_BYTES)
def restore(request: Request) -> object:
    from lisible.learner.backup import import_everything

    query = request.query(RestoreQuery)
    return import_everything(request.data, query.restore_deleted, query.undoable)


@routes.post("/undo")
def undo_last_restore(request: Request) -> object:
    from lisible.learner.backup import undo_restore

    return {"undone": undo_restore(next(iter(request.values("id")), None))}
