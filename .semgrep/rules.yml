rules:
  - id: shell-command
    languages: [typescript]
    severity: ERROR
    message: A command run through a shell can be changed by a path or a reason. Pass its arguments as a list.
    pattern-either:
      - pattern: execSync(...)
      - pattern: "$RUN(..., { ..., shell: true, ... })"
  - id: code-from-text
    languages: [typescript]
    severity: ERROR
    message: This runs text as code or as HTML.
    pattern-either:
      - pattern: eval(...)
      - pattern: new Function(...)
      - pattern: $ELEMENT.innerHTML = ...
  - id: built-pattern
    languages: [typescript]
    severity: ERROR
    message: A pattern built at run time can backtrack without end if a user's text reaches it. Use RE2 for theirs.
    patterns:
      - pattern: new RegExp($TEXT, ...)
      - pattern-not: new RegExp("...", ...)
