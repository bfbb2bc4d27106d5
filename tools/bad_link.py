#!/usr/bin/env python3
"""A UDP proxy for one guest, with delay, jitter and loss. Join with `--address` and the address that it prints."""
import argparse
import heapq
import random
import select
import socket
import time


def address(text):
    host, port = text.rsplit(":", 1)
    return socket.gethostbyname(host), int(port)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("listen", type=address)
parser.add_argument("target", type=address)
parser.add_argument("--round-trip", type=float, default=150, metavar="MS")
parser.add_argument("--jitter", type=float, default=30, metavar="MS", help="the spread of each direction's delay")
parser.add_argument("--loss", type=float, default=5, metavar="PERCENT", help="in each direction")
parser.add_argument("--seconds", type=float, default=3600, help="stop after this long")
options = parser.parse_args()

proxy = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
proxy.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
proxy.bind(options.listen)
print("%s:%d" % proxy.getsockname(), flush=True)
guest, held, end = None, [], time.monotonic() + options.seconds
while (now := time.monotonic()) < end:
    while held and held[0][0] <= now:
        proxy.sendto(*heapq.heappop(held)[1:])
    if not select.select([proxy], [], [], (held[0][0] if held else end) - now)[0]:
        continue
    data, sender = proxy.recvfrom(65536)
    if sender != options.target:
        guest = sender
    if guest and random.uniform(0, 100) >= options.loss:
        delay = (options.round_trip + random.uniform(-options.jitter, options.jitter)) / 2000
        heapq.heappush(held, (time.monotonic() + delay, data, guest if sender == options.target else options.target))
