"""A long recording, made of a real one played several times."""

import struct

import numpy as np

ABSOLUTE, DISCARDED = 31, 29


def _absolute_stamps(pages):
    """The page and word of each absolute stamp. All pages are walked in step."""
    words = pages.view("<u4")
    page = np.arange(len(words))
    at, end = np.full(len(words), 4), 4 + (words[:, 2] % 2**27 // 4).astype(int)
    found = [np.empty((2, 0), int)]
    while len(page := page[at[page] < end[page]]):
        kind = words[page, at[page]] % 32
        found.append(np.array([page, at[page]])[:, kind == ABSOLUTE])
        length = words[page, np.minimum(at[page] + 1, words.shape[1] - 1)].astype(int)
        at[page] += 1 + np.select(
            [kind > DISCARDED, (kind == 0) | (kind == DISCARDED)], [1, -(-length // 4)], kind
        )
    return np.concatenate(found, axis=1)


def _shift(pages, absolutes, duration):
    pages[:, 0] += np.uint64(duration)
    words, (page, at) = pages.view("<u4"), absolutes
    stamps = (words[page, at + 1].astype(np.int64) << 27 | words[page, at] >> 5) + duration
    words[page, at], words[page, at + 1] = stamps % 2**27 << 5 | ABSOLUTE, stamps >> 27


def write_repeated(source, path, times):
    """`source` is a plain little-endian version 6 file of a 64-bit kernel, with one buffer."""
    data = source.read_bytes()
    if not data.startswith(b"\x17\x08\x44tracing6\0\0\x08"):
        raise ValueError(f"{source} is not a plain little-endian version 6 file")
    page_size, table = struct.unpack_from("<I", data, 14)[0], data.index(b"flyrecord\0") + 10
    cpu_count = struct.unpack_from("<I", data, data.index(b"options  \0") - 4)[0]
    extents = list(struct.iter_unpack("<QQ", data[table : table + 16 * cpu_count]))
    cpus = [
        np.frombuffer(data, "<u8", size // 8, start).reshape(-1, page_size // 8)
        for start, size in extents
    ]
    stamps = np.concatenate([pages[:, 0] for pages in cpus])
    duration = int(stamps.max() - stamps.min()) + 10**9
    with path.open("wb") as file:
        file.write(data[: min(start for start, size in extents if size)])
        entries = b""
        for original in cpus:
            entries += struct.pack("<QQ", file.tell(), times * original.nbytes)
            pages, absolutes = original.copy(), _absolute_stamps(original)
            for _ in range(times):
                file.write(pages)
                _shift(pages, absolutes, duration)
        file.seek(table)
        file.write(entries)
    return path
