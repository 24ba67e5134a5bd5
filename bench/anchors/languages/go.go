// Lists a file's nodes by go/parser. index.mjs describes the nodes.
package main

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
)

type fields = map[string]any

func nodesOf(source []byte) []fields {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		return nil
	}
	nodes := []fields{}
	add := func(kind string, node ast.Node, more fields) {
		more["kind"], more["start"], more["end"] = kind, node.Pos()-1, node.End()-1
		nodes = append(nodes, more)
	}
	addStatements := func(list []ast.Stmt) {
		for _, statement := range list {
			simple, guard := false, false
			switch it := statement.(type) {
			case *ast.CaseClause, *ast.CommClause:
				continue
			case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.DeclStmt, *ast.DeferStmt, *ast.IncDecStmt:
				simple = true
			case *ast.IfStmt:
				if body := it.Body.List; it.Else == nil && len(body) > 0 {
					_, guard = body[len(body)-1].(*ast.ReturnStmt)
				}
			}
			add("statement", statement, fields{"simple": simple, "guard": guard})
		}
	}
	receiver, outermostEnd := "", token.NoPos
	ast.Inspect(file, func(node ast.Node) bool {
		switch it := node.(type) {
		case *ast.FuncDecl:
			owner := ""
			receiver, outermostEnd = "", it.End()
			if it.Recv != nil {
				owner = types.ExprString(it.Recv.List[0].Type)
				for _, name := range it.Recv.List[0].Names {
					receiver = name.Name
				}
			}
			add("function", it, fields{"name": it.Name.Name, "owner": owner})
			for _, parameter := range it.Type.Params.List {
				add("parameter", parameter, fields{})
			}
		case *ast.FuncLit:
			if it.Pos() > outermostEnd {
				outermostEnd = it.End()
				add("function", it, fields{"name": nil, "owner": ""})
			}
		case *ast.GenDecl:
			for _, spec := range it.Specs {
				if value, ok := spec.(*ast.ValueSpec); ok && it.Tok == token.CONST && it.Pos() > outermostEnd && len(value.Values) == 1 {
					add("constant", value.Values[0], fields{"name": value.Names[0].Name, "owner": ""})
				}
			}
		case *ast.BlockStmt:
			addStatements(it.List)
		case *ast.CaseClause:
			addStatements(it.Body)
		case *ast.IfStmt:
			add("condition", it.Cond, fields{"scopeEnd": it.End() - 1})
		case *ast.CallExpr:
			if name, ok := it.Fun.(*ast.Ident); ok {
				add("call", it, fields{"name": name.Name})
			} else if method, ok := it.Fun.(*ast.SelectorExpr); ok && types.ExprString(method.X) == receiver {
				add("call", it, fields{"name": method.Sel.Name, "self": true})
			}
		case *ast.Ident:
			if it.Obj != nil && it.Obj.Pos() == it.Pos() {
				add("binding", it, fields{"name": it.Name})
			} else if it.Obj != nil {
				add("name", it, fields{"name": it.Name})
			}
		case *ast.BasicLit:
			kinds := map[token.Token]string{token.STRING: "string", token.CHAR: "verbatim"}
			if kind, ok := kinds[it.Kind]; ok {
				add(kind, it, fields{})
			} else {
				add("number", it, fields{})
			}
		}
		return true
	})
	return nodes
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<26)
	for lines.Scan() {
		source, err := base64.StdEncoding.DecodeString(lines.Text())
		if err == nil {
			err = json.NewEncoder(os.Stdout).Encode(nodesOf(source))
		}
		if err != nil {
			panic(err)
		}
	}
}
