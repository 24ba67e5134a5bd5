// Lists a file's nodes by javac's parser. index.mjs describes the nodes.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

class Nodes extends TreeScanner<Void, Tree> {
  final StringJoiner nodes = new StringJoiner(",", "[", "]");
  CompilationUnitTree file;
  SourcePositions positions;
  String owner = "";
  boolean inFunction;

  void add(String kind, Tree tree, String more) {
    long start = positions.getStartPosition(file, tree), end = positions.getEndPosition(file, tree);
    if (start >= 0 && end > start) nodes.add("{\"kind\":\"%s\",\"start\":%d,\"end\":%d%s}".formatted(kind, start, end, more));
  }

  String named(Object name) {
    return ",\"name\":\"%s\",\"owner\":\"%s\"".formatted(name, owner);
  }

  static boolean stops(Tree tree) {
    if (tree instanceof BlockTree block) return block.getStatements().stream().anyMatch(Nodes::stops);
    return tree instanceof ReturnTree || tree instanceof ThrowTree;
  }

  void describe(Tree tree, Tree parent) {
    if (tree instanceof StatementTree && (parent instanceof BlockTree || parent instanceof CaseTree)) {
      boolean simple = tree instanceof ExpressionStatementTree || tree instanceof VariableTree || (!(tree instanceof BlockTree) && stops(tree));
      boolean guard = tree instanceof IfTree test && test.getElseStatement() == null && stops(test.getThenStatement());
      add("statement", tree, ",\"simple\":%b,\"guard\":%b".formatted(simple, guard));
    }
    if (tree instanceof IfTree test) {
      add("condition", ((ParenthesizedTree) test.getCondition()).getExpression(), ",\"scopeEnd\":" + positions.getEndPosition(file, tree));
    } else if (tree instanceof VariableTree variable) {
      add("binding", tree, named(variable.getName()));
      if (parent instanceof MethodTree) add("parameter", tree, "");
      boolean constant = variable.getModifiers().getFlags().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL));
      if (constant && variable.getInitializer() != null) add("constant", variable.getInitializer(), named(variable.getName()));
    } else if (tree instanceof MethodInvocationTree call && call.getMethodSelect() instanceof IdentifierTree name) {
      add("call", tree, named(name.getName()) + ",\"self\":true");
    } else if (tree instanceof AnnotationTree) {
      add("decorator", tree, "");
    } else if (tree instanceof IdentifierTree name) {
      add("name", tree, named(name.getName()));
    } else if (tree instanceof LiteralTree literal) {
      Object value = literal.getValue();
      add(value instanceof String ? "string" : value instanceof Number ? "number" : "verbatim", tree, "");
    }
  }

  @Override
  public Void scan(Tree tree, Tree parent) {
    if (tree == null) return null;
    String outerOwner = owner;
    boolean wasInFunction = inFunction;
    describe(tree, parent);
    if (tree instanceof ClassTree type) owner += "." + type.getSimpleName();
    if (tree instanceof MethodTree method && method.getBody() != null && !inFunction) {
      boolean constructor = method.getReturnType() == null;
      add("function", tree, named(constructor ? owner.substring(owner.lastIndexOf('.') + 1) : method.getName()));
      inFunction = true;
    }
    tree.accept(this, tree);
    owner = outerOwner;
    inFunction = wasInFunction;
    return null;
  }

  public static void main(String[] arguments) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = compiler.getStandardFileManager(null, null, null);
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = lines.readLine()) != null; ) {
      String text = new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8);
      JavaFileObject source = new SimpleJavaFileObject(URI.create("text:///A.java"), JavaFileObject.Kind.SOURCE) {
        @Override
        public CharSequence getCharContent(boolean lenient) {
          return text;
        }
      };
      DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
      JavacTask task = (JavacTask) compiler.getTask(null, files, errors, List.of("-XDallowStringFolding=false"), null, List.of(source));
      Nodes scanner = new Nodes();
      scanner.file = task.parse().iterator().next();
      scanner.positions = Trees.instance(task).getSourcePositions();
      scanner.scan(scanner.file, null);
      System.out.println(errors.getDiagnostics().isEmpty() ? scanner.nodes : "null");
    }
  }
}
