import gzip
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

SEARCH_FILES = re.compile(r"search_index|workers/search|iframe-worker")


def gzipped_size(urls):
    """The bytes that a server would send for these file addresses, search aside."""
    files = {Path(url2pathname(urlparse(url).path)) for url in urls if not SEARCH_FILES.search(url)}
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files)
