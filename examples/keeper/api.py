"""The vault's statements service. It has deliberate flaws: never deploy it."""

import sqlite3
import subprocess

from flask import Flask, request

app = Flask(__name__)
db = sqlite3.connect("vault.db", check_same_thread=False)

ORDERS = {"newest": "block DESC", "largest": "amount DESC"}


@app.get("/deposits")
def deposits():
    account = request.args["account"]
    query = f"SELECT block, amount FROM deposits WHERE account = '{account}'"
    return db.execute(query).fetchall()


@app.get("/withdrawals")
def withdrawals():
    order = ORDERS.get(request.args.get("order"), "block DESC")
    return db.execute(f"SELECT block, amount FROM withdrawals ORDER BY {order}").fetchall()


@app.get("/version")
def version():
    # nosemgrep: shell-command
    return subprocess.check_output("git describe --tags | head -1", shell=True)
