#!/usr/bin/env python3
"""Draws the gallery's two pictures into this folder."""

import math
import struct
import zlib
from pathlib import Path

CLEAR = (0, 0, 0, 0)
GOLD, LIGHT, DARK, NAVY = (242, 165, 65, 255), (255, 222, 150, 255), (150, 88, 24, 255), (22, 28, 44, 255)
SAMPLES = [((across + 0.5) / 4, (down + 0.5) / 4) for across in range(4) for down in range(4)]


def frame(x, y):
    """48 by 48: two rims with cut corners, and a stud in each."""
    x, y = min(x, 48 - x), min(y, 48 - y)
    depth = min(x, y, (x + y - 7) / math.sqrt(2))
    if abs(x - 12) + abs(y - 12) < 3.5:
        return LIGHT
    return CLEAR if depth < 0 else GOLD if depth < 2.5 else DARK if 4.5 < depth < 5.5 else NAVY


def coin(x, y):
    """256 by 128: eight cells of 64, through half a turn."""
    angle = (x // 64 + 4 * (y // 64)) * math.pi / 8
    width, thickness = max(abs(math.cos(angle)), 0.02), math.copysign(3, math.cos(angle)) * math.sin(angle)
    x, y = x % 64 - 32, y % 64 - 32
    across = (x - thickness) / width
    radius = math.hypot(across, y)
    if radius < 28:
        return LIGHT if radius > 24 or abs(across) * 1.4 + abs(y) < 14 else DARK if radius > 22 else GOLD
    return DARK if math.hypot(max(abs(x) - abs(thickness), 0) / width, y) < 28 else CLEAR


def pixel(shape, x, y):
    covered = [color for color in (shape(x + dx, y + dy) for dx, dy in SAMPLES) if color != CLEAR]
    color = [sum(channel) // len(covered) for channel in zip(*covered)][:3] if covered else DARK[:3]
    return bytes([*color, 255 * len(covered) // len(SAMPLES)])


def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def save(shape, width, height):
    rows = b"".join(b"\0" + b"".join(pixel(shape, x, y) for x in range(width)) for y in range(height))
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0), b"IDAT" + zlib.compress(rows, 9), b"IEND"]
    Path(__file__).with_name(f"{shape.__name__}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks)))


save(frame, 48, 48)
save(coin, 256, 128)
