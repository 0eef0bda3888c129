"""A local server that answers as the MediaWiki API is documented to. Point LISIBLE_WIKIPEDIA_API at `api`."""

import json
import threading
from dataclasses import dataclass

from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

SITE_INFO = {
    "namespaces": {"-1": {"id": -1, "name": "Especial"}, "2": {"id": 2, "name": "Usuario"}},
    "namespacealiases": [{"id": 2, "alias": "Usuaria"}],
    "specialpagealiases": [
        {"realname": "Diff", "aliases": ["Diferencias", "Diff"]},
        {"realname": "PermanentLink", "aliases": ["Enlace_permanente", "PermanentLink"]},
        {"realname": "Log", "aliases": ["Registro", "Log"]},
    ],
}


@dataclass
class Stored:
    lang: str
    title: str
    id: int
    html: str
    ns: int = 0
    redirect_to: str = ""
    disambiguation: bool = False
    hidden: bool = False


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class StandIn:
    def __init__(self):
        self.revisions = []
        self.requests = []
        # Each is given out once, before any ordinary reply: a Response, or a function that makes one.
        self.next_replies = []
        self._server = make_server("127.0.0.1", 0, self._answer, threaded=True, request_handler=_Quiet)
        self.api = f"http://127.0.0.1:{self._server.port}/{{lang}}/w/api.php"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def add(self, lang, title, revision_id, html, **facts):
        """A title's last revision is its current one."""
        self.revisions.append(Stored(lang, title, revision_id, html, **facts))

    def _answer(self, environ, start_response):
        request = Request(environ)
        self.requests.append(request)
        if self.next_replies:
            reply = self.next_replies.pop(0)
            return (reply if isinstance(reply, Response) else reply())(environ, start_response)
        wiki = [each for each in self.revisions if each.lang == request.path.split("/")[1]]
        answer = _parse if request.args["action"] == "parse" else _query
        return Response(json.dumps(answer(wiki, request.args)), mimetype="application/json")(
            environ, start_response
        )


def _query(wiki, args):
    if args.get("meta") == "siteinfo":
        return {"query": SITE_INFO}
    if "revids" in args:
        found = [each for each in wiki if str(each.id) == args["revids"]]
        if not found:
            return {"query": {"badrevids": {args["revids"]: {"revid": int(args["revids"]), "missing": True}}}}
    else:
        found = [each for each in wiki if each.title == args["titles"]]
        if not found:
            return {"query": {"pages": [{"ns": 0, "title": args["titles"], "missing": True}]}}
    asked = found[-1]
    history = [each for each in wiki if each.title == asked.title]
    wikitext = f"#REDIRECTION [[{asked.redirect_to}]]" if asked.redirect_to else "Wikitext."
    revision = {
        "revid": asked.id,
        "parentid": [0, *(each.id for each in history)][history.index(asked)],
        "slots": {"main": {"texthidden": True} if asked.hidden else {"content": wikitext}},
    }
    today = history[-1]
    page = {"pageid": 1, "ns": today.ns, "title": today.title, "lastrevid": today.id, "revisions": [revision]}
    if today.redirect_to:
        page["redirect"] = True
    if today.disambiguation:
        page["pageprops"] = {"disambiguation": ""}
    return {"query": {"pages": [page]}}


def _parse(wiki, args):
    asked = next((each for each in wiki if str(each.id) == args["oldid"]), None)
    if asked is None or asked.hidden:
        return {"error": {"code": "permissiondenied" if asked else "nosuchrevid", "info": "No."}}
    text = f'<div class="mw-parser-output">{asked.html}</div>'
    properties = {"disambiguation": ""} if asked.disambiguation else {}
    return {"parse": {"title": asked.title, "pageid": 1, "text": text, "properties": properties}}
