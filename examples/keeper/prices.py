"""Fetches prices, and keeps them on disk."""

import hashlib
import random
import time
from pathlib import Path

import requests

FEED = "https://prices.example.com/latest"


def cache_file(pair):
    return Path("cache") / hashlib.md5(pair.encode()).hexdigest()


def refresh(pair):
    time.sleep(random.uniform(0, 2))
    reply = requests.get(FEED, params={"pair": pair}, timeout=10, verify=False)
    cache_file(pair).write_text(reply.text)
