rules:
  - id: sql-injection
    message: Request data reaches an SQL statement. Pass it as a parameter instead.
    languages: [python]
    severity: ERROR
    metadata:
      cwe: "CWE-89: SQL injection"
      confidence: HIGH
      security-severity: "8.5"
    mode: taint
    pattern-sources:
      - pattern: flask.request.args
    pattern-sinks:
      - patterns:
          - pattern: $DB.execute($QUERY, ...)
          - focus-metavariable: $QUERY

  - id: shell-command
    message: This command runs through a shell. Pass a list of arguments instead.
    languages: [python]
    severity: ERROR
    metadata:
      cwe: "CWE-78: OS command injection"
      confidence: MEDIUM
    pattern: subprocess.$RUN(..., shell=True, ...)

  - id: unverified-tls
    message: The server's certificate is not checked.
    languages: [python]
    severity: ERROR
    metadata:
      cwe: "CWE-295: Improper certificate validation"
      confidence: HIGH
    pattern: requests.$METHOD(..., verify=False, ...)

  - id: hard-coded-secret
    message: A secret is written in the source. Read it from the environment instead.
    languages: [python]
    severity: ERROR
    metadata:
      cwe: "CWE-798: Use of hard-coded credentials"
      confidence: MEDIUM
    patterns:
      - pattern: $NAME = "..."
      - metavariable-regex:
          metavariable: $NAME
          regex: (?i).*(api_key|password|token)$

  - id: weak-hash
    message: MD5 and SHA-1 have known collisions.
    languages: [python]
    severity: WARNING
    metadata:
      cwe: "CWE-328: Use of weak hash"
      confidence: HIGH
    pattern-either:
      - pattern: hashlib.md5(...)
      - pattern: hashlib.sha1(...)

  - id: predictable-random
    message: The random module is predictable. Use secrets if this value must be hard to guess.
    languages: [python]
    severity: WARNING
    metadata:
      cwe: "CWE-338: Use of a weak pseudo-random number generator"
      confidence: LOW
    pattern: random.$FUNCTION(...)
