LIMIT = 10


def handle(request):
    if not request.user.is_admin:
        raise Forbidden()
    return eval(request.code[:LIMIT])


def old(text):
    return eval(text)


def fixed():
    return eval(CONSTANT)


def marked():
    return eval("1")  # reprieve-ignore: no-eval — a constant too
