"""Made-up StarDict and Yomitan dictionaries."""

import gzip
import io
import json
import struct
import tarfile
import zipfile


def stardict_files(articles, types="h", title="Le Petit Test", synonyms=None, wide=False):
    index = data = b""
    for word, article in articles.items():
        content = article.encode() if isinstance(article, str) else article
        index += word.encode() + b"\0" + struct.pack(">QI" if wide else ">II", len(data), len(content))
        data += content
    about = ["StarDict's dict ifo file", "version=3.0.0", f"bookname={title}", f"idxfilesize={len(index)}"]
    about += [f"sametypesequence={types}"] * bool(types) + ["idxoffsetbits=64"] * wide
    files = {"d.ifo": "\r\n".join(about).encode(), "d.idx": index, "d.dict.dz": gzip.compress(data)}
    if synonyms:
        numbers = {word: struct.pack(">I", list(articles).index(head)) for word, head in synonyms.items()}
        files["d.syn"] = b"".join(word.encode() + b"\0" + number for word, number in numbers.items())
    return files


def yomitan_files(terms, **index):
    """`terms` holds (term, tags, glossary)."""
    rows = [[term, "", tags, "", 0, glossary, 0, ""] for term, tags, glossary in terms]
    about = {"title": "Mots", "format": 3, "revision": "1", **index}
    return {"index.json": json.dumps(about).encode(), "term_bank_1.json": json.dumps(rows).encode()}


def zipped(files, folder=""):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(folder + name, data)
    return content.getvalue()


def tarred(files, compression):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode=f"w:{compression}") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"a folder/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return content.getvalue()
