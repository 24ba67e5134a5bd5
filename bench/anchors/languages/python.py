"""Lists a file's nodes by CPython's parser, or formats it with black. index.mjs describes the nodes."""

import ast
import base64
import itertools
import json
import sys
import warnings

import black

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def nodes_of(source):
    starts = [0, *itertools.accumulate(len(line) + 1 for line in source.split(b"\n"))]
    nodes = []

    def start(node):
        return starts[node.lineno - 1] + node.col_offset

    def end(node):
        return starts[node.end_lineno - 1] + node.end_col_offset

    def add(kind, node, **more):
        nodes.append({"kind": kind, "start": start(node), "end": end(node), **more})

    def visit(node, parent, owner, in_function):
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            marks = [source.rindex(b"@", 0, start(each)) for each in node.decorator_list]
            for mark, decorator in zip(marks, node.decorator_list):
                add("decorator", decorator, start=mark)
            add("binding", node, name=node.name)
            if isinstance(node, ast.ClassDef):
                owner = f"{owner}.{node.name}"
            elif not in_function:
                add("function", node, name=node.name, owner=owner, start=min([*marks, start(node)]))
                in_function = True
        elif isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str):
            first = isinstance(parent, (*FUNCTIONS, ast.ClassDef, ast.Module)) and parent.body[0] is node
            return add("docstring" if first else "verbatim", node)
        elif isinstance(node, ast.stmt) and not source.startswith(b"elif", start(node)):
            stops = isinstance(node, ast.If) and not node.orelse and isinstance(node.body[-1], (ast.Raise, ast.Return))
            add("statement", node, simple=not hasattr(node, "body"), guard=stops or isinstance(node, ast.Assert))

        if isinstance(node, (ast.If, ast.While)):
            add("condition", node.test, scopeEnd=end(node))
        elif isinstance(node, ast.Assign) and isinstance(parent, ast.Module) and isinstance(node.targets[0], ast.Name):
            add("constant", node.value, name=node.targets[0].id, owner="")
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            add("call", node, name=node.func.id)
        elif isinstance(node, ast.Call) and getattr(getattr(node.func, "value", None), "id", None) == "self":
            add("call", node, name=getattr(node.func, "attr", None), self=True)
        elif isinstance(node, ast.arg):
            add("parameter", node)
            add("binding", node, name=node.arg)
        elif isinstance(node, ast.Name):
            add("name" if isinstance(node.ctx, ast.Load) else "binding", node, name=node.id)
        elif isinstance(node, ast.JoinedStr):
            return add("string", node)
        elif isinstance(node, ast.Constant) and type(node.value) in (str, bytes, int, float):
            add("string" if type(node.value) in (str, bytes) else "number", node)

        for child in ast.iter_child_nodes(node):
            visit(child, node, owner, in_function)

    try:
        visit(ast.parse(source), None, "", False)
    except SyntaxError:
        return None
    return nodes


warnings.simplefilter("ignore")
for line in sys.stdin:
    encoded, request = line.rstrip("\n").split(" ")
    source = base64.b64decode(encoded)
    if request == "parse":
        answer = nodes_of(source)
    else:
        answer = black.format_str(source.decode(), mode=black.Mode(line_length=int(request)))
    print(json.dumps(answer), flush=True)
