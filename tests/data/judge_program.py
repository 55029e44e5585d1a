"""A program for POJ 3322, with the fault that its argument names, if any."""

import sys
import time
from collections import deque

FAULT = sys.argv[1] if len(sys.argv) > 1 else ""


def shortest(rows: list[str]) -> int | None:
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "X"]
    start = (cells[0], cells[0] if FAULT == "always-upright" else cells[-1])
    seen, queue = {start: 0}, deque([start])
    while queue:
        (a, b), (c, d) = block = queue.popleft()
        if (a, b) == (c, d) and rows[a][b] == "O":
            return seen[block]
        tall, wide = (2, 2) if (a, b) == (c, d) else (1, 1)
        for step in (((a - tall, b), (a - 1, d)), ((c + 1, b), (c + tall, d)), ((a, b - wide), (c, b - 1)), ((a, d + 1), (c, d + wide))):
            marks = [rows[r][k] if 0 <= r < len(rows) and 0 <= k < len(rows[0]) else "#" for r, k in step]
            if step not in seen and "#" not in marks and (FAULT == "stands-on-fragile" or step[0] != step[1] or marks[0] != "E"):
                seen[step] = seen[block] + 1
                queue.append(step)
    return None


words = sys.stdin.read().split()
while words[0] != "0":
    length = shortest(words[2:2 + int(words[0])])
    if length is None and FAULT == "hangs":
        time.sleep(600)
    if FAULT == "raises":
        print("debugging\n" * 200_000, file=sys.stderr)
        raise ValueError("no \x1b[31mroom")
    while FAULT == "floods":
        print("9" * 999)
    print(length if length is not None else -1 if FAULT == "minus-one" else "Impossible")
    words = ["0"] if FAULT == "one-case" else words[2 + int(words[0]):]
