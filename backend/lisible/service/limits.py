"""What Lisible takes on. Each limit is well above what a page or a caption track brings."""

MAX_BODY_BYTES = 5 * 1024 * 1024
# Routes that take a whole file raise their own limit, up to this.
MAX_UPLOAD_BYTES = 64 * 1024 * 1024
# Wiktionary's monolingual Yomitan files are over 100 MB.
MAX_DICTIONARY_BYTES = 256 * 1024 * 1024
MAX_ITEMS = 2000
# Requests above this size take turns, and only so many may wait.
LARGE_BODY_BYTES = 256 * 1024
MAX_LARGE_REQUESTS = 16
